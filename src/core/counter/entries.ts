import { cartEntries } from './carts'
import { paymentAccountEntries } from './payment-accounts'
import { sell } from './sell'
import { shiftReportEntries } from './shift-report'
import { shiftEntries } from './shifts'

export const counterEntries = [
  sell,
  ...cartEntries,
  ...shiftEntries,
  ...shiftReportEntries,
  ...paymentAccountEntries,
]
