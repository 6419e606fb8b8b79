export const goodsCount = {
  hint: 'Scan each piece, or type the quantities. Enter goes down a line, Ctrl+Enter saves.',
  everything: 'Everything',
  due: 'Still due',
  complete: 'Complete',
  short: '{{pieces, quantity}} short',
  over: '{{pieces, quantity}} over',
  sums: 'Counted {{pieces, quantity}} of {{due, quantity}}',
  enough: '{{name}} is already complete, so that scan was not counted',
  notDue: 'This document is not waiting for {{name}}',
  nothing: 'Scan or type a quantity for at least one line',
  unreadable: 'A quantity must be a number, 0 or more',
  outOfRange: 'This line takes a quantity from 0 to {{due, quantity}}',
}
