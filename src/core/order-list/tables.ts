import type { Day } from '@shared/dates'

export interface OrderIndexEntry {
  key: number
  order_id: string
  status: number
  business_date: Day
  inserted_at: number
  text: string
}

export interface OrderListTables {
  order_index: OrderIndexEntry
  order_trigrams: { rowid: number; text: string }
  order_counts: { business_date: Day; status: number; count: number }
}

export const ORDER_LIST_TABLE_CLASSES = {
  order_index: 'derived',
  order_trigrams: 'derived',
  order_counts: 'derived',
} as const
