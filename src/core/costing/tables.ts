import type { Stamp } from '../engine/context'

/** A variation's goods in all warehouses together, and what they are worth. */
export interface Valuation {
  quantity_milli: number
  value: number
  /** The moving average; at or below zero stock, the last one known. */
  unit_cost: number
}

export interface CostEntry extends Stamp {
  id: string
  variation_id: string
  /** Null for a revaluation. */
  movement_id: string | null
  line_id: string | null
  quantity_milli: number
  value: number
  /** A change of value that no goods explain: a revaluation, or the true cost of oversold pieces. */
  correction: number
}

/** The cost of a whole line of an order or return. A line without a row costs nothing. */
export interface LineCost {
  id: string
  document_id: string
  cost: number
}

export interface CostingTables {
  variation_costs: Valuation & { id: string }
  cost_entries: CostEntry
  line_costs: LineCost
}
