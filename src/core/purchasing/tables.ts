import type { Charge } from '@shared/landed-cost'

export interface PurchasingTables {
  purchase_charges: Charge & { id: string; document_id: string; position: number }
  /** The purchase's line that each line of a return sends goods back against. Its id is its line's. */
  supplier_return_lines: { id: string; origin_line_id: string }
}

export const PURCHASING_TABLE_CLASSES = {
  purchase_charges: 'confidential',
  supplier_return_lines: 'shared',
} as const
