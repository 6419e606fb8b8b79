import type { BulkChange } from '@core/catalog/bulk-edit'
import type { Separators } from '@shared/decimal'
import { fieldRefusal } from '@shared/failure'
import { toMilli } from '@shared/quantity'
import { readThreshold } from '../threshold'

export const PRICE_ACTIONS = [
  'raise_percent',
  'lower_percent',
  'raise_amount',
  'lower_amount',
  'set_price',
] as const
export const OTHER_ACTIONS = [
  'category',
  'brand',
  'add_tags',
  'remove_tags',
  'weight',
  'threshold',
  'off_sale',
  'on_sale',
] as const

export interface BulkForm {
  action: (typeof PRICE_ACTIONS | typeof OTHER_ACTIONS)[number]
  /** These three are null while their text cannot be read. */
  amount: number | null
  percent: number | null
  weight_grams: number | null
  round_to: number
  category_id: string | null
  brand_id: string | null
  tag_ids: string[]
  threshold: string
}

function figure(form: BulkForm, field: 'amount' | 'percent' | 'weight_grams'): number {
  const value = form[field]
  if (value === null || value < 0) throw fieldRefusal(field, 'errors.invalid')
  return value
}

/** Throws a refusal that names the field, if one cannot be read. */
export function changeOf(form: BulkForm, separators: Separators): BulkChange {
  const { action } = form
  const sign = action.startsWith('lower') ? -1 : 1
  switch (action) {
    case 'raise_percent':
    case 'lower_percent':
      return {
        action: 'price_by_percent',
        rate: (sign * toMilli(figure(form, 'percent'))) / 10,
        round_to: form.percent ? form.round_to : 1,
      }
    case 'raise_amount':
    case 'lower_amount':
      return { action: 'price_by_amount', amount: sign * figure(form, 'amount') }
    case 'set_price':
      return { action, amount: figure(form, 'amount') }
    case 'category':
    case 'brand':
      return { action, id: form[`${action}_id`] }
    case 'add_tags':
    case 'remove_tags':
      return { action, ids: form.tag_ids }
    case 'weight':
      return { action, weight_grams: figure(form, 'weight_grams') }
    case 'threshold':
      return { action, quantity: readThreshold(form.threshold, 'threshold', separators) }
    default:
      return { action }
  }
}
