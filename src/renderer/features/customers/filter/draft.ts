import type { CustomerFilter } from '@core/customers/filter'
import { boundsOf, type CustomerMeasure, type QuantityFilter } from '@shared/customers/quantity-filter'

export function quantityOf(
  measure: CustomerMeasure,
  operator: QuantityFilter['operator'] = 'gte',
  value: number | null = null,
): QuantityFilter {
  return { measure, operator, value, max: null }
}

/** It finds everyone, and has one quantity waiting for its value. */
export const NEW_FILTER: CustomerFilter = {
  quantities: [quantityOf('order_count')],
  warehouse_ids: [],
  per_warehouse: false,
  sources: [],
  products: [],
  within_days: null,
  operators: [],
  is_blocked: null,
  has_phone: null,
  has_duplicate: false,
}

/** How many of its conditions apply. */
export function conditionCount(filter: CustomerFilter): number {
  const lists = [filter.warehouse_ids, filter.sources, filter.products, filter.operators]
  return [
    ...filter.quantities.map((quantity) => boundsOf(quantity) !== null),
    ...lists.map((list) => list.length > 0),
    ...[filter.within_days, filter.is_blocked, filter.has_phone].map((value) => value !== null),
    filter.per_warehouse,
  ].filter(Boolean).length
}
