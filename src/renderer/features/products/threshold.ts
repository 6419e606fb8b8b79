import type { Separators } from '@shared/decimal'
import { fieldRefusal } from '@shared/failure'
import { parseQuantity } from '@shared/quantity'

/** An empty field stands for the shop's threshold. */
export function readThreshold(text: string, field: string, separators: Separators): number | null {
  if (text.trim() === '') return null
  const quantity = parseQuantity(text, separators)
  if (quantity === null || quantity < 0) throw fieldRefusal(field, 'errors.notAQuantity', { example: 1.5 })
  return quantity
}
