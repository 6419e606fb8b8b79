import type { Day } from '@shared/dates'
import type { Charges, LineAmounts, LineToPrice } from '@shared/order-totals'
import type { Stamp } from '../engine/context'

export interface Order extends Charges {
  id: string
  /** The eleven-digit number. */
  display_id: string
  /** With `source` and `account`, the order's identity outside Sampan. */
  custom_id: string | null
  source: number | null
  account: string
  status: number
  status_changed_at: number
  inserted_at: number
  business_date: Day
  warehouse_id: string
  customer_id: string | null
  bill_full_name: string
  bill_phone_number: string
  bill_email: string
  full_address: string
  received_at_shop: number
  carrier_name: string
  tracking: string | null
  /** The part of `discount` that the marketplace pays back. */
  marketplace_voucher: number
  fee_marketplace: number
  diff_shipping_fee: number
  cod: number
  /** Imported for the record: it never moves stock, and collects no money. */
  is_history: number
  /** It took more than could be sold when it was recorded. */
  is_short: number
  needs_unpacking: number
  /** Of what its file last said; null for an order that staff typed. */
  import_hash: string | null
  created_by: string
  revision: number
  note: string
  note_print: string
}

export interface OrderItem extends LineToPrice, LineAmounts {
  id: string
  order_id: string
  position: number
  variation_id: string
  /** The product's name when it was sold. */
  name: string
  /** The pieces received back, while the order is partly returned. */
  returned_milli: number
}

export interface OrderWithItems {
  order: Order
  items: OrderItem[]
}

export interface StatusChange extends Stamp {
  id: string
  order_id: string
  from_status: number | null
  to_status: number
  reason: string
}

export interface OrderIndexEntry {
  key: number
  order_id: string
  status: number
  business_date: Day
  inserted_at: number
  text: string
}

export interface OrderTables {
  orders: Order
  order_items: OrderItem
  order_status_history: StatusChange
  order_index: OrderIndexEntry
  order_trigrams: { rowid: number; text: string }
  order_counts: { business_date: Day; status: number; count: number }
}
