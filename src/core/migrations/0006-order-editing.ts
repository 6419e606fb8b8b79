import { addColumns, type Migration } from './migration'

export const orderEditing: Migration = (dialect) => [
  ...addColumns(dialect, 'orders', ['discount_rate integer not null default 0', 'merged_into_id text']),
  ...addColumns(dialect, 'order_items', ['discount_rate integer not null default 0']),
]
