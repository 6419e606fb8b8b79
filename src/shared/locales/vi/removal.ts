export const removal = {
  remove: 'Xoá',
  restore: 'Khôi phục',
  question:
    'Xoá {{things}}? Sản phẩm sẽ ngừng bán và ẩn khỏi danh sách. Đơn, phiếu kho và báo cáo giữ nguyên; có thể khôi phục ở bộ lọc “Đã xoá”.',
  hasStock: 'Tồn kho {{on_hand, quantity}} vẫn được giữ trong sổ.',
  hasOrders: '{{reserved, quantity}} đang giữ cho đơn vẫn được đóng gói bình thường.',
  removed: 'Đã xoá {{things}}',
  restored: 'Đã khôi phục {{things}}',
  isRemoved: '“{{name}}” đã bị xoá. Hãy khôi phục trước khi bán lại.',
}
