import type { Day } from '@shared/dates'

/** A buyer's rating of an order, or of one product in it. */
export interface Evaluation {
  id: string
  /** Its id on the marketplace. */
  custom_id: string | null
  source: number | null
  order_id: string | null
  /** The order as a file named it, which may not be in the shop. */
  order_code: string
  variation_id: string | null
  product_name: string
  buyer_name: string
  /** From 1 to 5. */
  rating: number
  comment: string
  rated_at: number
  business_date: Day
  reply: string
  replied_by: string | null
  replied_at: number | null
  is_removed: number
  search_text: string
}

export interface EvaluationTables {
  evaluations: Evaluation
}

export const EVALUATION_TABLE_CLASSES = { evaluations: 'shared' } as const
