export const backups = {
  title: 'Sao lưu',
  now: 'Sao lưu ngay',
  saveAs: 'Lưu bản sao ra tệp…',
  made: 'Đã sao lưu và kiểm tra xong.',
  kind: 'Bản sao lưu Sampan',
  anyFile: 'Mọi tệp',
  megabytes: '{{size, quantity}} MB',
  state: {
    none: 'Chưa có bản sao lưu nào.',
    last: 'Bản sao lưu đã kiểm tra gần nhất: {{time}}.',
    current: 'Từ đó chưa có gì thay đổi.',
    failed: 'Lần sao lưu lúc {{time}} không thành công.',
  },
  plan: {
    title: 'Tự động sao lưu',
    folder: 'Thư mục',
    choose: 'Chọn…',
    sameDisk:
      'Thư mục này nằm cùng ổ đĩa với cửa hàng. Hãy chọn USB, thư mục mạng hoặc thư mục đám mây để máy hỏng vẫn còn bản sao lưu.',
    every: 'Tần suất',
    hourly: 'Mỗi giờ',
    hours: '{{hours}} giờ một lần',
    off: 'Tắt',
    keep: 'Giữ lại',
    days: 'Mỗi ngày một bản, {{days}} ngày',
    hint: 'Chạy khi Sampan đang mở, không phải ngừng bán, gồm cả ảnh, tệp đính kèm và mẫu in. Luôn giữ {{newest}} bản mới nhất; bản bạn tự sao lưu không bao giờ bị xoá.',
  },
  list: {
    title: 'Trong thư mục',
    time: 'Thời điểm',
    shop: 'Cửa hàng',
    orders: 'Số đơn',
    size: 'Dung lượng',
    megabytes: 'Dung lượng (MB)',
    file: 'Tệp',
    how: 'Cách tạo',
    automatic: 'Tự động',
    manual: 'Thủ công',
    empty: 'Thư mục này chưa có bản sao lưu. Bấm “Sao lưu ngay” để tạo bản đầu tiên.',
  },
  restore: {
    action: 'Khôi phục',
    fromFile: 'Khôi phục từ tệp…',
    firstRun: 'Khôi phục bản sao lưu',
    title: 'Khôi phục bản sao lưu này?',
    running: 'Đang khôi phục',
    summary: '“{{shop}}” tại thời điểm {{time}}, có {{orders, quantity}} đơn.',
    replaces:
      'Những việc làm sau thời điểm đó sẽ không có trong bản này. Dữ liệu hiện tại không bị xoá mà được cất vào một thư mục riêng.',
    numbers: 'Chứng từ mới sẽ mang mã máy khác để không trùng số đã cấp.',
    done: 'Lúc {{time}} đã khôi phục bản sao lưu của {{made}}.',
    setAside: 'Dữ liệu trước khi khôi phục được cất ở {{folder}}',
  },
  steps: {
    copying: 'Đang sao chép (MB)',
    verifying: 'Đang kiểm tra (MB)',
    restoring: 'Đang đọc bản sao lưu (MB)',
  },
  whole: {
    title: 'Xuất toàn bộ cửa hàng',
    hint: 'Mọi bảng ở dạng CSV, kèm ảnh, tệp đính kèm, mẫu in và bản mô tả từng tệp. Không chứa mật khẩu hay khoá, và không dùng để khôi phục.',
    action: 'Xuất tệp .zip',
  },
  guide: {
    about:
      'Toàn bộ dữ liệu cửa hàng đã ghi trong Sampan tính đến {{time}} ({{timezone}}). Không gồm mật khẩu, khoá, nhật ký hệ thống và cài đặt máy in, máy quét.',
    files:
      '- `tables/`: mỗi bảng một tệp CSV, mã UTF-8, ngăn bằng dấu phẩy, dòng đầu là tên cột.\n- `files/`: ảnh và tệp đính kèm. Đường dẫn nằm ở cột `file` của bảng tương ứng.\n- `templates/`: mẫu in cửa hàng tự viết, dạng Liquid.\n- `datapackage.json`: cột, kiểu dữ liệu và khoá theo chuẩn Frictionless Data Package.',
    values:
      '- Tiền là số nguyên: chia cho {{divisor}} để ra {{currency}}.\n- Cột có đuôi `_milli` là số lượng nhân 1000.\n- `at` và cột có đuôi `_at` là số mili giây từ năm 1970 theo giờ UTC. `business_date` là ngày theo múi giờ của cửa hàng.\n- `is_…` là 1 hoặc 0. Ô trống là không có giá trị. Danh sách và cài đặt trong một ô ở dạng JSON hoặc các mã ngăn bằng dấu phẩy.\n- `id` là mã của dòng, `…_id` trỏ tới một dòng khác. `display_id` là số hiện trên màn hình.\n- Chữ bắt đầu bằng `=`, `+`, `-`, `@` hoặc dấu tab (kể cả sau các dấu nháy đơn) được thêm một dấu nháy đơn ở đầu để bảng tính không chạy như công thức. Hãy bỏ dấu đó khi đọc.',
    statuses: 'Trạng thái đơn',
    tables: 'Các bảng, số dòng, ý nghĩa một dòng và các cột',
  },
  errors: {
    noRoom: '{{folder}} không đủ chỗ: cần {{needed, quantity}} MB, còn trống {{free, quantity}} MB.',
    filled: 'Ổ đĩa chứa {{folder}} đã đầy. Hãy dọn bớt hoặc chọn thư mục khác.',
    noFolder: 'Không thấy thư mục {{folder}}. Nếu thư mục ở USB hoặc trên mạng, hãy kết nối lại.',
    cannotWrite:
      'Không ghi được vào {{folder}}. Hãy xem ổ còn kết nối, có cho ghi và có chứa được tệp lớn cỡ này không.',
    liveFile:
      '{{file}} là một cơ sở dữ liệu, không phải bản sao lưu cũ, nên không ghi đè. Hãy chọn tên khác.',
    isFolder: '{{file}} là thư mục. Hãy đặt tên tệp cho bản sao lưu.',
    badCopy:
      'Bản sao trong {{folder}} đọc lại không khớp với lúc ghi. Ổ đĩa đó có thể sắp hỏng, hãy chọn ổ khác.',
    noFile: 'Không đọc được tệp {{file}}.',
    isTheShop: '{{file}} chính là cửa hàng đang dùng, không phải bản sao lưu.',
    notBackup: '{{file}} không phải bản sao lưu của Sampan. Chưa có gì thay đổi.',
    damagedBackup: '{{file}} bị hỏng hoặc chép chưa xong. Chưa có gì thay đổi. Hãy thử bản sao lưu cũ hơn.',
    notRestored: 'Không đưa được bản sao lưu vào dùng; cửa hàng vẫn như cũ. Hãy xem ổ đĩa còn chỗ không.',
    unsent:
      'Máy này còn {{pending}} thao tác chưa gửi về máy chính. Hãy đồng bộ trước. Nếu máy chính đã hỏng hẳn, hãy bắt đầu lại trong phần cài đặt (dữ liệu này vẫn được giữ) rồi khôi phục.',
    notZip: '{{file}}: tên tệp phải có đuôi .zip.',
  },
  cli: {
    backup: 'Sao lưu cửa hàng và kiểm tra bản sao, không phải ngừng bán',
    restore: 'Khôi phục bản sao lưu; dữ liệu hiện tại được cất riêng, không bị xoá',
    exportAll: 'Xuất toàn bộ cửa hàng thành các tệp CSV và ảnh trong một tệp .zip',
    supportBundle: 'Lưu nhật ký lỗi và thông tin máy vào tệp .zip, không có dữ liệu cửa hàng',
    saved: 'Đã sao lưu và kiểm tra: {{file}}',
    restored: 'Đã khôi phục {{summary}}',
  },
}
