import type { SoldLine } from '@shared/combos'
import type { Day } from '@shared/dates'
import type { CarriagePayer, DraftKind, Inspection } from '@shared/order-details'
import type { Charges, LineAmounts, LineToPrice } from '@shared/order-totals'
import type { Stamp } from '../engine/context'
import type { WithDefaults } from '../engine/tables'

/** What an order may do without. `NO_DETAILS` holds the defaults. */
export interface OrderDetails {
  /** A `ShippingAddress` as JSON; null where only the line in `full_address` is known. */
  shipping_address: string | null
  assignee_id: string | null
  marketer_id: string | null
  is_lock: number
  /** Its lines' tax rates are already in their prices. */
  tax_included: number
  /** The currency that the buyer was quoted in, with that day's rate. Every amount stays in the shop's. */
  order_currency: string | null
  currency_rate_micro: number | null
  /** The carrier. `carrier_name` keeps its name, or holds one that a file gave. */
  partner_id: number | null
  partner_account_id: string | null
  service_partner: string
  sort_code: string
  weight_grams: number
  box_count: number
  carriage_payer: CarriagePayer
  inspection: Inspection
  draft_kind: DraftKind | null
  /** What the buyer paid for a parcel that came back. */
  return_fee: number
  /** The id of a return reason. */
  returned_reason: string | null
  /** For the new goods of an exchange: the return document whose credit pays for them. */
  exchange_return_id: string | null
  /** A `Marketing` as JSON. */
  marketing: string | null
  /** The discount on the whole order in hundredths of a percent; 0 where it was given as an amount. */
  discount_rate: number
  /** The order that took over its goods and money. */
  merged_into_id: string | null
  /** The price list that was chosen for it, or `RETAIL`. It prices only the lines that are added. */
  price_list_id: string | null
  /** All of its lines are services, so nothing is packed or shipped. */
  is_service_only: number
  /** The buyer's points that `prepaid_by_point` is the worth of; 0 where a file gave that amount. */
  points_spent: number
}

export interface Order extends Charges, OrderDetails {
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
  /** What its file last said, in the form of `imports/memory.ts`; null for an order that staff typed. */
  import_hash: string | null
  created_by: string
  revision: number
  note: string
  note_print: string
}

export interface OrderItem extends SoldLine, LineToPrice, LineAmounts {
  id: string
  order_id: string
  position: number
  variation_id: string
  /** The product's name when it was sold. */
  name: string
  /** The pieces received back, while the order is partly returned. */
  returned_milli: number
  tax_rate: number
  /** What `line_discount` follows from, in hundredths of a percent; 0 where it was given as an amount. */
  discount_rate: number
  /** The name that the list which gave its price then had. */
  price_list: string | null
  /** Staff talked the buyer into it, beyond what was asked for. */
  is_upsale: number
  /** A JSON list of `LinePromotion`, or null. A gift is a line at 0 whose promotion is of that kind. */
  promotions: string | null
  promotion_discount: number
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

export interface OrderTables {
  orders: WithDefaults<Order, keyof OrderDetails>
  order_items: WithDefaults<
    OrderItem,
    'tax_rate' | 'discount_rate' | 'price_list' | 'parts' | 'is_upsale' | 'promotions' | 'promotion_discount'
  >
  /** `changes` is a JSON list of `FieldChange`. */
  order_edits: Stamp & { id: string; order_id: string; changes: string }
  tags: { id: string; name: string; is_removed: number }
  order_tags: { id: string; order_id: string; tag_id: string }
  order_status_history: StatusChange
}

export const ORDER_TABLE_CLASSES = {
  orders: 'shared',
  order_items: 'shared',
  order_status_history: 'shared',
  order_edits: 'shared',
  tags: 'shared',
  order_tags: 'shared',
} as const
