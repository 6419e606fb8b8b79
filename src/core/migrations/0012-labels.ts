import { createTable, type Migration } from './migration'

export const labels: Migration = (dialect) => [
  createTable(dialect, 'order_labels', 'id text primary key references orders, fingerprint text not null'),
]
