export const lots = {
  errors: {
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
