import type { SoldLine } from '@shared/combos'
import type { Day } from '@shared/dates'
import { OrderStatus } from '@shared/order-status'
import type { LineAmounts } from '@shared/order-totals'
import type { Stamp } from '../engine/context'
import type { WithDefaults } from '../engine/tables'

/** A return document takes the order statuses of the same meaning. */
export const ReturnStatus = {
  Expected: OrderStatus.Returning,
  /** Some pieces came, and the rest are still expected. */
  PartlyReceived: OrderStatus.PartlyReturned,
  Received: OrderStatus.Returned,
  Canceled: OrderStatus.Canceled,
} as const

/** Goods that a buyer sends back after delivery. Quantities and amounts are positive. */
export interface Return {
  id: string
  display_id: string
  custom_id: string | null
  source: number | null
  account: string
  /** Null for an imported return that names no order. */
  order_id: string | null
  status: number
  inserted_at: number
  business_date: Day
  warehouse_id: string
  customer_id: string | null
  bill_full_name: string
  bill_phone_number: string
  total_price: number
  discount: number
  tax: number
  is_history: number
  import_hash: string | null
  created_by: string
  note: string
  reason_id: string | null
  /** Kept from the refund. */
  fee: number
  /** Paid out for this document, apart from the rest of an exchange's credit. */
  refunded: number
  /** The part of its goods' value that was paid in points, and goes back as points. */
  points_credit: number
}

export interface ReturnItem extends SoldLine, LineAmounts {
  id: string
  return_id: string
  position: number
  order_item_id: string | null
  variation_id: string
  name: string
  quantity_milli: number
  price: number
  received_milli: number
  /** Those of the received pieces that were not fit to restock. */
  damaged_milli: number
  /** Pieces that never came. They have been taken off the line's quantity and amounts. */
  missing_milli: number
}

export interface ReturnWithItems {
  document: Return
  items: ReturnItem[]
}

/** A row of the returns page: a refused parcel, whose id is its order's, or a return document. */
export interface ReturnIndexEntry {
  id: string
  kind: 'parcel' | 'document'
  order_id: string | null
  at: number
  is_expected: number
  is_exchange: number
  refund_due: number
  text: string
}

/** A parcel that was opened and graded. Its subject is a refused parcel's order, or a return document. */
interface ReturnReceipt extends Stamp {
  id: string
  subject_id: string
  display_id: string
  tracking: string | null
}

interface ReturnReceiptLine {
  id: string
  receipt_id: string
  item_id: string
  name: string
  good_milli: number
  damaged_milli: number
  swapped_milli: number
  missing_milli: number
}

export interface ReturnTables {
  returns: WithDefaults<Return, 'points_credit'>
  return_items: ReturnItem
  /** The shop's own reasons, and its changes to the default ones. */
  return_reasons: { id: string; name: string; is_removed: number }
  /** By the id of an order's line: the pieces of a refused parcel that were written off. */
  parcel_damages: { id: string; damaged_milli: number }
  return_receipts: ReturnReceipt
  return_receipt_lines: ReturnReceiptLine
  return_index: ReturnIndexEntry
}

export const RETURN_TABLE_CLASSES = {
  returns: 'shared',
  return_items: 'shared',
  return_reasons: 'shared',
  parcel_damages: 'shared',
  return_receipts: 'shared',
  return_receipt_lines: 'shared',
  return_index: 'derived',
} as const
