import { addColumns, createTable, type Migration } from './migration'

const TABLES = {
  lots: `
    id text primary key,
    variation_id text not null references variations,
    code text not null,
    expires_on text,
    search_text text not null,
    inserted_at integer not null`,
  lot_levels: `
    id text primary key,
    lot_id text not null references lots,
    variation_id text not null references variations,
    warehouse_id text not null references warehouses,
    on_hand_milli integer not null`,
  lot_movements: `
    id text primary key,
    lot_id text not null references lots,
    warehouse_id text not null references warehouses,
    movement_id text references stock_movements,
    line_id text,
    trail_id text,
    on_hand_milli integer not null,
    on_hand_after_milli integer not null,
    user_id text not null,
    at integer not null,
    business_date text not null`,
  affiliate_lines: `
    id text primary key,
    order_id text not null references orders,
    warehouse_id text not null references warehouses,
    price integer not null,
    markup integer not null,
    affiliate_price integer not null`,
}

const INDEXES = [
  'affiliate_lines_by_order on affiliate_lines (order_id)',
  'lot_levels_by_lot on lot_levels (lot_id)',
  'lots_by_variation on lots (variation_id)',
  'lot_levels_held on lot_levels (variation_id) where on_hand_milli > 0',
  'lot_movements_by_lot on lot_movements (lot_id, id)',
  'lot_movements_by_movement on lot_movements (movement_id)',
  'lot_movements_by_trail on lot_movements (trail_id)',
]

export const warehouses: Migration = (dialect) => [
  ...Object.entries(TABLES).map(([name, columns]) => createTable(dialect, name, columns)),
  ...addColumns(dialect, 'warehouses', [
    "custom_id text not null default ''",
    'country_code text',
    'is_closed integer not null default 0',
    'affiliate text',
  ]),
  ...INDEXES.map((index) => `create index ${index}`),
]
