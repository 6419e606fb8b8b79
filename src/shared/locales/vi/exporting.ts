export const exporting = {
  button: 'Xuất Excel',
  selection_one: 'Xuất {{count}} đơn',
  selection_other: 'Xuất {{count, quantity}} đơn',
  title: 'Đang xuất file',
  writing: 'Đang ghi các dòng',
  saved: 'Đã lưu {{name}}',
  savedTo_one: 'Đã lưu {{count}} dòng vào {{file}}',
  savedTo_other: 'Đã lưu {{count, quantity}} dòng vào {{file}}',
  kinds: {
    xlsx: 'File Excel',
    csv: 'File CSV',
  },
  fileNames: {
    handover: 'bien-ban-ban-giao',
    overdue: 'hang-hoan-qua-han',
    customers: 'khach-hang',
    orders: 'don-hang',
    packers: 'nang-suat-dong-goi',
    products: 'san-pham',
    report: 'bao-cao',
  },
  sheets: {
    orders: 'Đơn hàng',
    products: 'Sản phẩm',
    customers: 'Khách hàng',
    totals: 'Số tổng đối chiếu',
  },
  totalsOf: 'Tổng đối chiếu của mọi dòng trong “{{sheet}}”',
  reportBy: 'Báo cáo bán hàng: {{grouping}}',
  exportedAt: '{{shop}} · xuất lúc {{at, dateTime}}',
  item: 'Mục',
  amount: 'Số tiền',
  rows: 'Số dòng',
  errors: {
    unknownKind: 'Tên file {{file}} phải có đuôi .xlsx hoặc .csv.',
    noFolder: 'Không lưu được {{file}}: không có thư mục này.',
    cannotWrite:
      'Không lưu được {{file}}. Nếu file đang mở trong Excel, hãy đóng lại; hoặc chọn tên hay thư mục khác.',
    tooManyRows:
      'Có {{rows, quantity}} dòng, mà một trang Excel chỉ chứa được {{limit, quantity}} dòng. Hãy chọn ít ngày hơn, hoặc lưu dạng .csv.',
    searchTooWide:
      'Từ khóa này khớp quá nhiều đơn nên không tìm hết được. Hãy gõ cụ thể hơn, hoặc xóa từ khóa rồi xuất theo trạng thái và ngày.',
  },
  cli: {
    about: 'xuất đơn hàng, sản phẩm, khách hàng hoặc báo cáo ra .xlsx hay .csv',
    orders: 'mỗi dòng hàng của đơn là một dòng',
    products: 'mỗi mẫu mã một dòng',
    customers: 'mỗi khách hàng một dòng',
    report: 'số liệu của lệnh “report”',
    file: 'file cần lưu, đuôi .xlsx hoặc .csv',
    status: 'chỉ các trạng thái này, ghi bằng số (mặc định: tất cả, trừ đơn đã xóa)',
  },
}
