export const unpacking = {
  title: 'Dỡ kiện',
  withCount: 'Cần dỡ kiện: {{total, quantity}}',
  waiting: 'Cần dỡ',
  none: 'Không có kiện nào cần dỡ.',
  today: 'Hôm nay đã dỡ',
  shelf: 'Kệ',
  scanParcel: 'Quét kiện cần dỡ',
  scanParcelHint: 'Đơn bị huỷ hoặc gọi lại sau khi đóng. Hoặc chọn bằng ↑↓ rồi Enter.',
  scanPieces: 'Mở kiện, bỏ tem cũ và quét từng món.',
  done: 'Đã dỡ xong. Trả hàng về kệ rồi quét kiện tiếp theo.',
  confirm: 'Đã dỡ, không quét',
  refused: {
    keep_sealed: 'Không cần dỡ',
    no_parcel: 'Quét kiện trước',
    wrong_piece: 'Không thuộc đơn',
    surplus: 'Thừa hàng',
  },
  advice: {
    keep_sealed: 'Đơn {{order}} đang ở trạng thái “{{status, status}}” và không có kiện nào cần dỡ.',
    no_parcel: 'Quét tem trên kiện rồi mới quét hàng.',
    wrong_piece: 'Đơn không có {{name}}. Nếu đơn đã sửa sau khi đóng, hãy trả hàng về kệ, bấm Esc rồi F7.',
    surplus: 'Đã quét đủ {{name}}.',
  },
  errors: {
    nothingToUnpack: 'Đơn {{order}} không còn kiện nào cần dỡ.',
  },
}
