import { createTable, type Migration } from './migration'

const TABLES = {
  warranties: `
    id text primary key,
    display_id text not null unique,
    status integer not null,
    order_id text not null references orders,
    order_item_id text not null,
    name text not null,
    quantity_milli integer not null,
    serial_number text not null,
    problem text not null,
    promised_on text,
    inserted_at integer not null,
    search_text text not null`,
  warranty_steps: `
    id text primary key,
    warranty_id text not null references warranties,
    status integer not null,
    note text not null,
    user_id text not null,
    at integer not null,
    business_date text not null`,
}

export const warranties: Migration = (dialect) => [
  ...Object.entries(TABLES).map(([name, columns]) => createTable(dialect, name, columns)),
  'create index warranties_by_order on warranties (order_id)',
  'create index warranties_by_time on warranties (inserted_at, id)',
  'create index warranty_steps_by_warranty on warranty_steps (warranty_id)',
]
