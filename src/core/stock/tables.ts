import type { GoodsKind } from '@shared/goods/kinds'
import type { Stamp } from '../engine/context'

export interface Warehouse {
  id: string
  name: string
  full_address: string
  is_default: number
  custom_id: string
  /** A dial code; null where it is the shop's. */
  country_code: string | null
  is_closed: number
  /** `AffiliateTerms` as JSON; null for a warehouse of the shop's own. */
  affiliate: string | null
  /** The `partner_id` of the fulfilment partner that keeps it. */
  ffm_id: number | null
}

export interface StockLevel {
  id: string
  variation_id: string
  warehouse_id: string
  on_hand_milli: number
  reserved_milli: number
}

export type StockDocumentKind = 'opening' | 'adjustment' | 'order' | 'return' | GoodsKind

/** One row of the stock ledger: a change to what is on the shelf, to what is reserved, or to both. */
export interface StockMovement extends Stamp {
  id: string
  variation_id: string
  warehouse_id: string
  lot: string | null
  shelf: string | null
  on_hand_milli: number
  reserved_milli: number
  /** What was then on this warehouse's shelves. */
  on_hand_after_milli: number
  document_kind: StockDocumentKind
  document_id: string | null
  document_number: string | null
  /** The status that the document took. */
  document_status: number | null
  line_id: string | null
  note: string
}

export interface StockTables {
  warehouses: Warehouse
  stock_levels: StockLevel
  stock_movements: StockMovement
}
