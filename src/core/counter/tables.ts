import type { AccountKind } from '@shared/payments/accounts'
import type { Generated } from 'kysely'
import type { Stamp } from '../engine/context'

/** One station's drawer from its float to its count. The last four figures are null while it is open. */
export interface CounterShift {
  id: string
  station_id: string
  opened_by: string
  opened_at: number
  opening_float: number
  note: string
  closed_by: string | null
  closed_at: number | null
  expected: number | null
  counted: number | null
}

/** Each time that the drawer was opened for something other than a sale. */
export interface DrawerEvent extends Stamp {
  id: string
  shift_id: string | null
  kind: 'cash_in' | 'cash_out' | 'no_sale'
  /** Negative when cash was taken out. */
  amount: number
  reason: string
}

export interface CounterTables {
  payment_accounts: {
    id: string
    kind: AccountKind
    bank_bin: string
    number: string
    holder: string
    is_default: number
  }
  /** `id` is the order source. */
  payment_account_by_source: { id: string; account_id: string }
  counter_shifts: CounterShift
  drawer_events: DrawerEvent
  /** `id` is the order's, and `tenders` a JSON list of `Tender`. */
  counter_sales: { id: string; shift_id: string | null; tenders: string; change: number }
  /** Sales not yet paid for. `content` is a `Cart` as JSON; `display_id` is set once a buyer has seen it. */
  counter_carts: {
    id: string
    content: string
    display_id: Generated<string | null>
    is_held: number
    changed_at: number
  }
}

export const COUNTER_TABLE_CLASSES = {
  payment_accounts: 'shared',
  payment_account_by_source: 'shared',
  counter_shifts: 'shared',
  drawer_events: 'shared',
  counter_sales: 'shared',
  counter_carts: 'local',
} as const
