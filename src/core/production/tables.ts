export interface BillItem {
  id: string
  bill_id: string
  position: number
  variation_id: string
  /** For one piece made. */
  quantity_milli: number
}

/** A cost of a production order other than its materials. */
export interface ProductionCost {
  id: string
  document_id: string
  /** The output whose labour it is. Null for a cost of the whole order. */
  made_id: string | null
  name: string
  amount: number
}

export interface ProductionTables {
  /** A bill's id, and its labour's, is that of the variation that it makes. */
  bills: { id: string; revision: number }
  bill_items: BillItem
  bill_labour: { id: string; amount: number }
  production_costs: ProductionCost
}

export const PRODUCTION_TABLE_CLASSES = {
  bills: 'shared',
  bill_items: 'shared',
  bill_labour: 'confidential',
  production_costs: 'confidential',
} as const
