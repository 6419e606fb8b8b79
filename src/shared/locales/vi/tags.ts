export const tags = {
  system: {
    5: 'Gấp',
    18: 'Đổi hàng',
    21: 'Bán tại quầy',
    5000: 'Có thể trùng',
    5002: 'Khách bị chặn',
    5003: 'Đã gộp',
    5004: 'Đã tách',
  },
  notChoosable: 'Thẻ này đã bị xoá hoặc do hệ thống tự gắn',
  title: 'Thẻ',
  add: 'Thêm thẻ',
  edit: 'Sửa thẻ',
  name: 'Tên thẻ',
  remove: 'Ngừng dùng thẻ này (đơn cũ vẫn giữ thẻ)',
  turnOffSystem: 'Không tự gắn thẻ hệ thống (trùng, gộp, tách, đổi hàng…)',
}
