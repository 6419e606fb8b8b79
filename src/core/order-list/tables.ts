import type { Day } from '@shared/dates'

export interface OrderIndexEntry {
  key: number
  order_id: string
  status: number
  business_date: Day
  inserted_at: number
  text: string
  /** A JSON list of the facets under which its bit is set. */
  facets: string
}

export interface OrderListTables {
  order_index: OrderIndexEntry
  order_trigrams: { rowid: number; text: string }
  order_counts: { business_date: Day; status: number; count: number }
  /** One bit for each key of a block of `order_index`, set where the order has this value. */
  order_facets: { kind: string; value: string; block: number; bits: Uint8Array }
  /** Each variation's attributes as the facets know them, which tells their change from any other. */
  indexed_attributes: { id: string; attributes: string }
  /** `layout` is a `ViewLayout` as JSON. */
  order_views: { id: string; name: string; layout: string }
  /** By user: the lowest turn has waited longest for an order. */
  assignment_turns: { id: string; turn: number }
}

export const ORDER_LIST_TABLE_CLASSES = {
  order_index: 'derived',
  order_trigrams: 'derived',
  order_counts: 'derived',
  order_facets: 'derived',
  indexed_attributes: 'derived',
  order_views: 'shared',
  assignment_turns: 'shared',
} as const
