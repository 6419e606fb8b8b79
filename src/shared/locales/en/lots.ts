export const lots = {
  title: 'Lots',
  lot: 'Lot',
  code: 'Lot code',
  expiry: 'Expiry',
  noExpiry: 'No expiry',
  daysLeft: '{{days}} d left',
  lastDay: 'Last day',
  within: 'Soon: within {{days}} days',
  tabs: {
    held: 'In stock',
    expiring: 'Expiring soon',
    expired: 'Expired',
    empty: 'Used up',
  },
  search: 'Lot code, product name or code',
  empty: 'No lots yet',
  emptyHint:
    'Name a lot and its expiry when goods come in, or put stock that you have into one. The first to expire leaves first.',
  assign: 'Put stock into a lot',
  assigned: 'Put into the lot',
  release: 'Take out of the lot',
  releaseHint: 'The goods stay in stock, without a lot.',
  editExpiry: 'Correct the expiry',
  choose: 'Choose a lot and expiry',
  lineHint: 'Left empty on goods that leave, the first to expire goes.',
  looseCount: 'Without a lot: {{quantity, quantity}}',
  buyers: 'Orders that have this lot ({{orders, quantity}})',
  more: 'Show more',
  expiredHere: '{{pieces, quantity}} expired: lot {{lots}}',
  errors: {
    expired:
      'Only {{available, quantity}} of {{name}} can be sold, not {{wanted, quantity}}: {{expired, quantity}} more on the shelf have expired.',
    notFound: 'This lot was not found.',
    moreThanLoose: 'Only {{available, quantity}} here are without a lot',
    moreThanHeld: 'This lot has only {{available, quantity}} in this warehouse.',
    notADay: 'Enter {{dayOrder}}, such as {{sampleDay}}',
    noProduct: 'Choose or scan a product first.',
    notEnough:
      'Lot {{lot}} of {{name}} has only {{available, quantity}} in this warehouse, not {{wanted, quantity}}.',
    otherExpiry:
      'Lot {{lot}} already expires on {{day, day}}. Enter that date, or correct it on the Lots page.',
  },
  check: {
    level: 'The balance of lot {{subject}} differs from its ledger',
    withinStock: 'The lots of {{subject}} do not fit its stock',
    withinMovement: 'The lots of document {{subject}} do not fit the stock ledger',
  },
}
