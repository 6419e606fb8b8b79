import type { Stamp } from '../engine/context'

/** Both ledgers are append-only. What a party has for an order on one basis is the sum of those entries. */
export interface RewardEntry extends Stamp {
  id: string
  /** The customer who has the points, or the employee who has the commission. */
  party_id: string
  order_id: string | null
  /** For points `order`, `spent`, `referral` or `manual`; for commission, the formula's id or a `PeriodSale`'s basis. */
  basis: string
  /** JSON: the rate or formula as it was when the order first earned, so that a later change never alters it. */
  terms: string
  amount: number
  note: string
}

export type RewardLedger = 'point_entries' | 'commission_entries'

/** Append-only: what an order adds to an employee's sales in one period of a formula. */
export interface PeriodSale extends Stamp {
  id: string
  /** The formula, the period's first and last day and the employee, with a space between them. */
  basis: string
  party_id: string
  /** Empty in a row that only states the terms on which the period pays from then on. */
  order_id: string
  terms: string
  revenue: number
  quantity_milli: number
}

export interface RewardTables {
  point_entries: RewardEntry
  commission_entries: RewardEntry
  commission_sales: PeriodSale
  /** `formula` is a `CommissionFormula` without its name, as JSON. */
  commission_formulas: { id: string; name: string; formula: string; since: number }
  /** By customer. */
  referrals: { id: string; code: string | null; referrer_id: string | null }
}

export const REWARD_TABLE_CLASSES = {
  point_entries: 'shared',
  referrals: 'shared',
  // What colleagues earn is not for every station.
  commission_entries: 'confidential',
  commission_sales: 'confidential',
  commission_formulas: 'confidential',
} as const
