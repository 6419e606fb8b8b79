export const goodsCount = {
  hint: 'Quét từng món, hoặc gõ số lượng. Enter xuống dòng, Ctrl+Enter để lưu.',
  everything: 'Đủ tất cả',
  due: 'Còn chờ',
  complete: 'Đủ',
  short: 'Thiếu {{pieces, quantity}}',
  over: 'Thừa {{pieces, quantity}}',
  sums: 'Đã đếm {{pieces, quantity}} / {{due, quantity}}',
  enough: '{{name}} đã đủ số lượng, món vừa quét không được tính',
  notDue: 'Phiếu này không chờ {{name}}',
  nothing: 'Hãy quét hoặc gõ số lượng cho ít nhất một dòng',
  unreadable: 'Số lượng phải là một số từ 0 trở lên',
  outOfRange: 'Số lượng của dòng này phải từ 0 đến {{due, quantity}}',
}
