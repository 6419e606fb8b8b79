import type { PaymentMethod } from '@shared/payment-methods'
import type { Stamp } from '../engine/context'

/** `unassigned` holds money known to be received, but not where: paid according to a file, or to a carrier. */
export const ACCOUNT_TYPES = ['cash', 'bank', 'unassigned'] as const
export type AccountType = (typeof ACCOUNT_TYPES)[number]

/** One row of the money ledger. Money out, and a reversal of money in, are negative. */
export interface MoneyEntry extends Stamp {
  id: string
  account_id: string
  /** A `payment` lowers what is collected on delivery; `cod` is that collection; a `refund` follows it. */
  kind: 'payment' | 'cod' | 'refund'
  method: PaymentMethod | null
  amount: number
  document_id: string
}

export interface MoneyTables {
  money_accounts: { id: string; type: AccountType; balance: number }
  money_entries: MoneyEntry
}
