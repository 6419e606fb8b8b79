export const lots = {
  errors: {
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
