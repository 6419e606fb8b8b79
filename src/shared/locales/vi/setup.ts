export const setup = {
  demo: {
    about: 'tạo một shop quần áo mẫu trong thư mục trống',
    orders: 'số đơn hàng (mặc định: 700)',
    seed: 'đổi số này để có khách và đơn khác (mặc định: 1)',
    makingProducts: 'Đang lên kệ sản phẩm',
    makingOrders: 'Đang chốt đơn, đóng gói và giao hàng',
    done_one: 'Đã tạo “{{name}}” với {{products}} sản phẩm và 1 đơn hàng trong {{folder}}',
    done_other:
      'Đã tạo “{{name}}” với {{products}} sản phẩm và {{count, quantity}} đơn hàng trong {{folder}}',
  },
}
