import { addColumns, createTable, type Migration } from './migration'

const TABLES = {
  variation_shelves: `
    id text primary key,
    variation_id text not null references variations,
    warehouse_id text not null references warehouses,
    shelf text not null`,
  packing_claims: `
    id text primary key references orders,
    packer_id text not null,
    at integer not null`,
  packing_events: `
    id text primary key,
    kind text not null,
    order_id text references orders,
    variation_id text references variations,
    reason text,
    packer_id text not null,
    former_packer_id text,
    user_id text not null,
    at integer not null,
    business_date text not null`,
  packing_lots: `
    id text primary key,
    packing_id text not null references packings,
    variation_id text not null references variations,
    lot text,
    expires_on text,
    quantity_milli integer not null`,
  count_tasks: `
    id text primary key,
    variation_id text not null references variations,
    warehouse_id text not null references warehouses,
    reason text not null,
    asked_by text not null,
    asked_at integer not null,
    counted_by text,
    counted_at integer,
    expected_milli integer,
    counted_milli integer`,
  parked_orders: `
    id text primary key references orders,
    count_task_id text not null references count_tasks`,
  packing_settings: `
    id text primary key,
    value text not null`,
  packing_drafts: `
    id text primary key,
    is_open integer not null,
    contents text not null`,
  packing_photos: `
    id text primary key,
    position integer not null unique,
    base64 text not null`,
}

export const packingFlows: Migration = (dialect) => [
  ...Object.entries(TABLES).map(([name, columns]) => createTable(dialect, name, columns)),
  'create unique index variation_shelves_by_variation on variation_shelves (variation_id, warehouse_id)',
  ...addColumns(dialect, 'packings', [
    "packer_id text not null default ''",
    'station_id text',
    'weight_grams integer',
    'weighed_by text',
  ]),
  'update packings set packer_id = user_id',
  ...addColumns(dialect, 'packing_overrides', ['reason text']),
  'create index packing_claims_by_packer on packing_claims (packer_id)',
  'create index packing_events_by_order on packing_events (order_id)',
  'create index packing_events_by_day on packing_events (business_date, kind)',
  'create index packing_lots_by_packing on packing_lots (packing_id)',
  'create index count_tasks_open on count_tasks (variation_id, warehouse_id) where counted_at is null',
  'create index parked_orders_by_task on parked_orders (count_task_id)',
]
