export const faults = {
  damaged:
    'Tệp dữ liệu của cửa hàng bị hỏng nên không làm được việc này. Hãy khôi phục bản sao lưu; tệp hỏng vẫn được giữ lại.',
  cannotWrite:
    'Ổ đĩa không nhận ghi thêm nên việc này chưa được lưu. Ổ đã đầy, hết hạn mức hoặc đang hỏng. Hãy dọn bớt rồi thử lại.',
  interrupted:
    'Cơ sở dữ liệu vừa khởi động lại giữa chừng. Phần đã lưu vẫn nguyên vẹn. Hãy xem đã làm tới đâu rồi chạy lại.',
  onNetwork:
    '{{folder}} nằm trên mạng, để dữ liệu ở đó rất dễ hỏng. Hãy để cửa hàng trên máy này và chỉ đặt bản sao lưu ở đó.',
  worries: {
    damaged: 'Tệp dữ liệu của cửa hàng bị hỏng. Hãy sớm khôi phục bản sao lưu.',
    diskLow: 'Ổ đĩa của máy này sắp đầy. Khi đầy sẽ không lưu được gì nữa.',
    failing: 'Sao lưu đang bị lỗi.',
    overdue: 'Đã quá lâu cửa hàng chưa được sao lưu.',
    synced:
      'Dữ liệu cửa hàng đang nằm trong thư mục đồng bộ đám mây nên dễ hỏng. Hãy chuyển đi nơi khác và chỉ để bản sao lưu ở đó.',
    network: 'Dữ liệu cửa hàng đang nằm trên ổ mạng nên dễ hỏng. Hãy chuyển về máy này.',
    see: 'Xem sao lưu',
    tellOwner: 'Hãy báo chủ cửa hàng.',
    later: 'Để sau',
  },
  recovery: {
    title: 'Tệp dữ liệu của cửa hàng bị hỏng',
    hint: 'Chưa có gì bị xoá. Hãy khôi phục một bản sao lưu để bán tiếp. Tệp hỏng vẫn được giữ lại để còn cứu những đơn phát sinh sau đó.',
    none: 'Không thấy bản nào trong thư mục sao lưu. Nếu bạn có bản sao lưu ở USB hoặc đám mây, hãy chọn tệp đó.',
    openAnyway: 'Vẫn mở',
    anywayQuestion:
      'Một số màn hình có thể lỗi và việc làm thêm có thể mất. Chỉ nên mở để tra hoặc xuất những gì bản sao lưu còn thiếu.',
  },
  support: {
    title: 'Gói hỗ trợ',
    hint: 'Nhật ký lỗi và thông tin về máy này, để gửi kèm khi cần hỗ trợ. Không chứa khách hàng, đơn hàng, mật khẩu hay khoá.',
    action: 'Lưu gói hỗ trợ',
  },
}
