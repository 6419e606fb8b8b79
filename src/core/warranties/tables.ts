import type { Day } from '@shared/dates'
import type { WarrantyStatus } from '@shared/warranties'
import type { Stamp } from '../engine/context'

/** Goods that a buyer brought in for repair. They stay the buyer's, so no stock moves. */
export interface Warranty {
  id: string
  display_id: string
  status: WarrantyStatus
  order_id: string
  order_item_id: string
  /** Of the product and its variation, as they were sold. */
  name: string
  quantity_milli: number
  serial_number: string
  problem: string
  promised_on: Day | null
  inserted_at: number
  search_text: string
}

export interface WarrantyTables {
  warranties: Warranty
  warranty_steps: Stamp & { id: string; warranty_id: string; status: WarrantyStatus; note: string }
}

export const WARRANTY_TABLE_CLASSES = { warranties: 'shared', warranty_steps: 'shared' } as const
