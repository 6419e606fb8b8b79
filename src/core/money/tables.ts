import type { PaymentMethod } from '@shared/payment-methods'
import type { Stamp } from '../engine/context'

/** `unassigned` holds money known to be received, but not where: paid according to a file, or to a carrier. */
export const ACCOUNT_TYPES = ['cash', 'bank', 'unassigned'] as const
export type AccountType = (typeof ACCOUNT_TYPES)[number]

/** A `payment` lowers what is collected on delivery; `cod` is that collection; a `refund` follows it. */
export type OrderEntryKind = 'payment' | 'cod' | 'refund'

/** The others are a drawer's: cash put in or taken out, and what a count found over or short. */
export type EntryKind = OrderEntryKind | 'cash_in' | 'cash_out' | 'cash_difference'

/** One row of the money ledger. Money out, and a reversal of money in, are negative. */
export interface MoneyEntry extends Stamp {
  id: string
  account_id: string
  kind: EntryKind
  method: PaymentMethod | null
  amount: number
  document_id: string
  /** The counter shift that was open at the station where the money changed hands. */
  shift_id: string | null
}

export interface MoneyTables {
  money_accounts: { id: string; type: AccountType; balance: number }
  money_entries: MoneyEntry
}
