export const setup = {
  title: 'Tạo cửa hàng của bạn',
  tagline: 'Đơn từ tin nhắn, sàn và tại quầy, gom về một chỗ.',
  promises: {
    packing: 'Quét mã, đóng hàng, tem tự in',
    figures: 'Tồn kho, doanh thu khớp từng đồng, xuất được Excel',
    offline: 'Dữ liệu nằm trên máy này, mất mạng vẫn chạy',
  },
  choose: 'Chọn…',
  twoDecimals: 'Dùng 2 số thập phân',
  fixedLater: 'Quốc gia, tiền tệ, số thập phân và múi giờ không đổi được sau khi tạo.',
  create: 'Tạo cửa hàng',
  demo: {
    title: 'Muốn xem thử trước?',
    hint: 'Một shop quần áo với ba tháng đơn hàng giả lập, luôn tính bằng đồng và theo giờ Việt Nam.',
    open: 'Mở cửa hàng mẫu',
    making: 'Đang dựng cửa hàng mẫu',
    afterwards: 'Khi muốn bán thật, hãy xem mục “Bắt đầu cửa hàng mới” trong Cài đặt.',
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
