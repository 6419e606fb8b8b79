import type { Caution, PayoutAmounts, PayoutVerdict, Way } from '@shared/banking'
import type { Day } from '@shared/dates'
import type { Stamp } from '../engine/context'

/** What a line was accounted for as. */
export interface Accounting {
  way: Way | null
  /** The orders, statement, party, category or transaction, in words. */
  subject: string
  caution: Caution | null
  order_id: string | null
  /** The line is open again as soon as this is cancelled, by whomever. For a link it is `link_id`. */
  transaction_id: string | null
  /** What the cash book already had for it: a transaction, or an entry that is in none. */
  link_id: string | null
}

export interface BankLine extends Accounting, Stamp {
  id: string
  account_id: string
  /** The import that first brought it. */
  statement_id: string
  statement_name: string
  /** Orders the lines of one day. */
  sequence: number
  day: Day
  /** A debit is below zero. */
  amount: number
  balance: number | null
  reference: string
  memo: string
  party_name: string
  search_text: string
}

/** What came of it, and what was let go, are the transactions that have it as their source. */
export interface Payout extends PayoutAmounts, Stamp {
  id: string
  name: string
  source: number
  day: Day
  line_count: number
}

export interface PayoutLine extends PayoutAmounts {
  id: string
  payout_id: string
  position: number
  /** The marketplace's code for the order. */
  reference: string
  note: string
  order_id: string | null
  verdict: PayoutVerdict
  /** Gross sales less what the order says. Of an order's lines, only the first has this and `fee_change`. */
  difference: number
  /** What the line added to its order's fee. */
  fee_change: number
  /** The transaction that holds the money of a line whose order is unknown. */
  advance_id: string | null
}

export interface BankingTables {
  bank_lines: BankLine
  /** Each transfer that a feed has told of, and its line. The id is made from the service's own. */
  fed_lines: { id: string; service: string; line_id: string }
  payouts: Payout
  payout_lines: PayoutLine
}

export const BANKING_TABLE_CLASSES = {
  bank_lines: 'confidential',
  fed_lines: 'confidential',
  payouts: 'shared',
  payout_lines: 'shared',
} as const
