export const printing = {
  print: 'In',
  templates: { label: 'Tem giao hàng', receipt: 'Hoá đơn', test_page: 'Trang in thử' },
  queued_one: 'Đang gửi {{count}} bản tới máy in',
  queued_other: 'Đang gửi {{count, quantity}} bản tới máy in',
  errors: {
    printerNotFound: 'Máy in này không còn trong danh sách.',
    noPrinter: 'Chưa chọn máy in cho loại phiếu này. Hãy chọn ở mục Máy in.',
    host: 'Hãy nhập địa chỉ dạng 192.168.1.50, không kèm cổng',
  },
}
