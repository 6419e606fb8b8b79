import type { Day } from '@shared/dates'
import type { Stamp } from '../engine/context'

/** Pieces of one variation that were made together. Its id is made from the variation and the code. */
export interface Lot {
  id: string
  variation_id: string
  code: string
  /** The last day on which it is good. */
  expires_on: Day | null
  search_text: string
  inserted_at: number
}

/** Never below zero. What a warehouse holds beyond its lots is stock without a lot. */
export interface LotLevel {
  id: string
  lot_id: string
  variation_id: string
  warehouse_id: string
  on_hand_milli: number
}

/** One row of the lots' ledger: the part of a stock movement that belongs to one lot. */
export interface LotMovement extends Stamp {
  id: string
  lot_id: string
  warehouse_id: string
  /** Null where stock that was already there was put into the lot, or taken out of it. */
  movement_id: string | null
  line_id: string | null
  /** The line on which the goods first moved, which is shared by the returns and write-offs that answer it. */
  trail_id: string | null
  on_hand_milli: number
  on_hand_after_milli: number
}

export interface LotTables {
  lots: Lot
  lot_levels: LotLevel
  lot_movements: LotMovement
}

export const LOT_TABLE_CLASSES = {
  lots: 'shared',
  lot_levels: 'shared',
  lot_movements: 'shared',
} as const
