export const lots = {
  title: 'Lô hàng',
  lot: 'Lô',
  code: 'Mã lô',
  expiry: 'Hạn dùng',
  noExpiry: 'Không có hạn',
  daysLeft: 'Còn {{days}} ngày',
  lastDay: 'Hết hạn hôm nay',
  within: 'Sắp hết hạn: trong {{days}} ngày',
  tabs: {
    held: 'Còn hàng',
    expiring: 'Sắp hết hạn',
    expired: 'Quá hạn',
    empty: 'Đã hết hàng',
  },
  search: 'Mã lô, tên hoặc mã sản phẩm',
  empty: 'Chưa có lô nào',
  emptyHint:
    'Ghi mã lô và hạn dùng khi nhập hàng, hoặc xếp hàng đang có vào lô. Lô nào hết hạn trước sẽ xuất trước.',
  assign: 'Xếp hàng vào lô',
  assigned: 'Xếp vào lô',
  release: 'Bỏ khỏi lô',
  releaseHint: 'Hàng vẫn ở trong kho, chỉ không còn thuộc lô này.',
  editExpiry: 'Sửa hạn dùng',
  choose: 'Chọn lô và hạn dùng',
  lineHint: 'Để trống khi xuất: lô hết hạn trước đi trước.',
  looseCount: 'Chưa xếp lô: {{quantity, quantity}}',
  buyers: 'Đơn đã bán hàng của lô này ({{orders, quantity}})',
  more: 'Xem thêm',
  expiredHere: '{{pieces, quantity}} quá hạn: lô {{lots}}',
  errors: {
    expired:
      '{{name}} chỉ còn bán được {{available, quantity}}, không đủ {{wanted, quantity}}: trên kệ có {{expired, quantity}} đã quá hạn.',
    notFound: 'Không tìm thấy lô này.',
    moreThanLoose: 'Kho này chỉ còn {{available, quantity}} chưa xếp lô',
    moreThanHeld: 'Lô này chỉ còn {{available, quantity}} ở kho này.',
    notADay: 'Hãy nhập {{dayOrder}}, ví dụ {{sampleDay}}',
    noProduct: 'Hãy chọn hoặc quét sản phẩm trước.',
    notEnough:
      'Lô {{lot}} của {{name}} chỉ còn {{available, quantity}} ở kho này, không đủ {{wanted, quantity}}.',
    otherExpiry:
      'Lô {{lot}} đã có hạn dùng {{day, day}}. Hãy nhập đúng hạn đó, hoặc sửa hạn ở trang Lô hàng.',
  },
  check: {
    level: 'Tồn của lô {{subject}} không khớp với sổ lô',
    withinStock: 'Tồn theo lô của {{subject}} không khớp với tồn kho',
    withinMovement: 'Sổ lô của chứng từ {{subject}} không khớp với sổ kho',
  },
}
