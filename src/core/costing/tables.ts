import type { Stamp } from '../engine/context'

/** A variation's goods in all warehouses together, and what they are worth. */
export interface Valuation {
  quantity_milli: number
  value: number
  /** The moving average; at or below zero stock, the last one known. */
  unit_cost: number
}

/** Where a movement's value came from: the average, a price of its own, or what its line's goods left with. */
export type CostBasis = 'average' | 'stated' | 'back'

export interface CostEntry extends Stamp {
  id: string
  variation_id: string
  /** Null for a revaluation, and for a cost that came after its goods. */
  movement_id: string | null
  line_id: string | null
  quantity_milli: number
  value: number
  /** A change of value that no goods explain: a revaluation, or the true cost of pieces already sold. */
  correction: number
  /** Counts a variation's entries in recorded order, from 1. It is 0 on those older than the count. */
  position: number
  basis: CostBasis
  /** The average before it. */
  unit_cost_before: number
  /** The line whose receipt it takes back or reprices, and the position of that line's first entry. */
  amends_line_id: string | null
  amends_from: number | null
}

/** The cost of a whole line of an order or return. A line without a row costs nothing. */
export interface LineCost {
  id: string
  document_id: string
  cost: number
}

export interface CostingTables {
  variation_costs: Valuation & { id: string; entry_count: number }
  cost_entries: CostEntry
  line_costs: LineCost
}
