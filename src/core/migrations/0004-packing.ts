import { createTable, type Migration } from './migration'

const TABLES = {
  packings: `
    id text primary key,
    order_id text not null references orders,
    outcome text not null,
    user_id text not null,
    at integer not null,
    business_date text not null`,
  packing_overrides: `
    id text primary key,
    packing_id text not null references packings,
    variation_id text not null references variations,
    quantity_milli integer not null,
    method text not null`,
  scanners: `
    id text primary key,
    path text not null unique,
    baud_rate integer not null,
    vendor_id text,
    product_id text,
    serial_number text`,
}

export const packing: Migration = (dialect) => [
  ...Object.entries(TABLES).map(([name, columns]) => createTable(dialect, name, columns)),
  'create index packings_by_day on packings (business_date, outcome, at)',
  'create index packings_by_order on packings (order_id)',
  'create index packing_overrides_by_packing on packing_overrides (packing_id)',
]
