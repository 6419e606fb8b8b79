export const catalogue = {
  errors: {
    kindInUse: 'Sản phẩm đã có xuất nhập kho hoặc đơn hàng nên không đổi sang loại này được. Hãy tạo sản phẩm mới.',
  },
}
