import type { CostedLine, PostedMovement, PricedLine } from './stock/types'

/** What a variation starts with: the catalogue knows neither cost nor stock, and passes them on. */
export interface Opening {
  variation_id: string
  cost?: number
  stock: { warehouse_id?: string; quantity: number }[]
}

export type ShopEvent =
  | { type: 'variations.created'; openings: Opening[] }
  | { type: 'stock.moved'; movements: PostedMovement[] }
  | { type: 'lines.recorded'; lines: CostedLine[] }
  | { type: 'lines.priced'; lines: PricedLine[]; reads?: string[] }
  | { type: 'lines.sentBack'; lines: { id: string; origin_id: string }[] }
  | { type: 'cost.stated'; variation_id: string; unit_cost: number }
