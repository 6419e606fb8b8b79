import { createTable, type Migration } from './migration'

export const localReceipts: Migration = (dialect) => [
  createTable(
    dialect,
    'local_receipts',
    'id text primary key, name text not null, at integer not null, result text not null',
  ),
  'create index local_receipts_by_time on local_receipts (at)',
]
