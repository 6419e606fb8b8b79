export const GROUPINGS = [
  'Time.day',
  'Time.month',
  'Time.year',
  'Time.hour',
  'Order.source',
  'Order.status',
  'Order.warehouse_id',
  'Variation.product_id',
  'Variation.id',
] as const

export type Grouping = (typeof GROUPINGS)[number]

/** The key of the orders that have no source. */
export const NO_SOURCE = 'no-source'
