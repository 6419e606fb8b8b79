import { addColumns, createTable, type Migration } from './migration'

const TABLES = {
  return_reasons: `
    id text primary key,
    name text not null,
    is_removed integer not null`,
  parcel_damages: `
    id text primary key,
    damaged_milli integer not null`,
}

const COLUMNS = {
  returns: ['reason_id text', 'fee integer not null default 0', 'refunded integer not null default 0'],
  return_items: [
    'received_milli integer not null default 0',
    'damaged_milli integer not null default 0',
    'missing_milli integer not null default 0',
  ],
}

const RETURN_INDEX = [
  createTable(
    'sqlite',
    'return_index',
    `id text primary key,
    kind text not null,
    order_id text,
    at integer not null,
    is_expected integer not null,
    is_exchange integer not null,
    refund_due integer not null,
    text text not null`,
  ),
  'create index return_index_by_time on return_index (at, id, kind, is_expected, is_exchange, refund_due, text)',
  'create index return_index_by_order on return_index (order_id)',
]

export const returns: Migration = (dialect) => [
  ...Object.entries(TABLES).map(([name, columns]) => createTable(dialect, name, columns)),
  ...Object.entries(COLUMNS).flatMap(([table, columns]) => addColumns(dialect, table, columns)),
  'update return_items set received_milli = quantity_milli where return_id in (select id from returns where status = 5)',
  'create index orders_by_exchange on orders (exchange_return_id) where exchange_return_id is not null',
  ...(dialect === 'sqlite' ? RETURN_INDEX : []),
]
