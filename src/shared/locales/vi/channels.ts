export const channels = {
  warnings: {
    draftOrderedToo:
      'Khách vừa tự đặt lại đơn {{order}} trên web. Hãy huỷ một trong hai đơn để không gửi hàng hai lần.',
  },
}
