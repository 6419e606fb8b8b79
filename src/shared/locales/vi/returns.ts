export const returns = {
  display: {
    draft: 'Đơn nháp',
    abandoned: 'Bỏ dở giỏ hàng',
    delivered_returned: 'Đã nhận, có đổi trả',
    returned_to_change: 'Đã hoàn để đổi',
    part_returned_to_change: 'Hoàn một phần để đổi',
    returned_with_fee: 'Đã hoàn, có thu phí',
    return_order: 'Đổi hàng, chờ hàng về',
    returned_order: 'Đổi hàng, đã về',
    part_exchange: 'Đổi một phần',
  },
}
