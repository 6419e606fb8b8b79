export const purchaseImport = {
  fields: {
    custom_id: 'Mã phiếu',
    dated_at: 'Ngày nhập',
    supplier: 'Nhà cung cấp',
    sku: 'Mã SKU',
    name: 'Tên sản phẩm',
    variation_name: 'Mẫu mã',
    quantity: 'Số lượng',
    price: 'Giá nhập',
    line_discount: 'Chiết khấu dòng',
    line_total: 'Thành tiền',
    lot: 'Số lô',
    expires_at: 'Hạn sử dụng',
    order_discount: 'Chiết khấu phiếu',
    freight: 'Phí vận chuyển',
    note: 'Ghi chú',
  },
  history: 'Phiếu cũ: chỉ ghi lại giá, không cộng tồn kho',
  wasCancelled: 'Phiếu này từng được nhập rồi bị huỷ. Muốn nhập lại, hãy đổi mã phiếu.',
  errors: {
    numberInUse:
      'Phiếu {{number}} đã mang mã “{{id}}” với nội dung khác. Hãy sửa trên phiếu đó, huỷ nó, hoặc đổi mã trong file.',
    countedSince:
      'Hàng này đã được đếm trong phiếu kiểm {{number}}, sau ngày nhập, nên cộng nữa sẽ bị trùng. Hãy nhập như phiếu cũ, không cộng tồn; nếu hàng về sau lúc đếm, hãy sửa ngày giờ nhập.',
    whichVariation: '“{{name}}” có nhiều mẫu mã. Hãy ghi mã SKU hoặc tên mẫu mã.',
    unknownCode:
      'Không có sản phẩm nào mang mã “{{code}}”. Hãy sửa mã, hoặc ghi thêm tên để tạo sản phẩm mới.',
  },
}
