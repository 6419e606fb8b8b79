export const customers = {
  percent: '{{rate}}%',
  summary: {
    new: 'Khách mới',
    orders_one: '{{count, quantity}} đơn',
    orders_other: '{{count, quantity}} đơn',
    outcomes: 'nhận {{delivered, quantity}}, hoàn {{returned, quantity}}',
    profile: 'Hồ sơ',
    note: 'Ghi chú: {{note}}',
    useAddress: 'Dùng địa chỉ này',
  },
  block: {
    warning: 'Khách bị chặn: {{reason}}',
  },
  errors: {
    notFound: 'Không tìm thấy khách này. Có thể khách đã được gộp hoặc xóa.',
  },
}
