import type { Day } from '@shared/dates'
import { OrderStatus } from '@shared/order-status'
import type { LineAmounts } from '@shared/order-totals'

/** A return document takes the order statuses of the same meaning. */
export const ReturnStatus = {
  Expected: OrderStatus.Returning,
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
}

export interface ReturnItem extends LineAmounts {
  id: string
  return_id: string
  position: number
  order_item_id: string | null
  variation_id: string
  name: string
  quantity_milli: number
  price: number
}

export interface ReturnWithItems {
  document: Return
  items: ReturnItem[]
}

export interface ReturnTables {
  returns: Return
  return_items: ReturnItem
}

export const RETURN_TABLE_CLASSES = {
  returns: 'shared',
  return_items: 'shared',
} as const
