import { addColumns, createTable, type Migration } from './migration'

// What sales write has no key to a promotion: a sale stands even if a restored shop has lost the promotion.
const TABLES = {
  promotions: `
    id text primary key,
    name text not null,
    kind text not null,
    revision integer not null,
    is_active integer not null,
    is_removed integer not null,
    ends_on text,
    rule text not null`,
  promotion_rules: 'id text primary key, rule text not null',
  coupon_codes: 'id text primary key, promotion_id text not null references promotions, code text not null',
  coupon_holds: `
    id text primary key,
    promotion_id text not null,
    code text not null,
    phone text not null,
    user_id text not null,
    at integer not null,
    business_date text not null`,
  promotion_uses: `
    id text primary key,
    order_id text not null,
    promotion_id text not null,
    use_id text not null,
    code text not null,
    discount integer not null,
    is_void integer not null`,
  service_packages: 'id text primary key, valid_days integer not null',
  service_sessions: `
    id text primary key,
    order_id text not null references orders,
    order_item_id text not null,
    change integer not null,
    undoes_id text,
    served_by text not null,
    note text not null,
    user_id text not null,
    at integer not null,
    business_date text not null`,
}

export const promotions: Migration = (dialect) => [
  ...Object.entries(TABLES).map(([name, columns]) => createTable(dialect, name, columns)),
  ...addColumns(dialect, 'order_items', ['promotions text', 'promotion_discount integer not null default 0']),
  'create index coupon_codes_by_promotion on coupon_codes (promotion_id)',
  'create index promotion_uses_by_order on promotion_uses (order_id)',
  'create index promotion_uses_by_promotion on promotion_uses (promotion_id, is_void, code, use_id, discount)',
  'create index promotion_uses_by_time on promotion_uses (promotion_id, is_void, order_id)',
  "create index order_items_of_services on order_items (variation_id) where parts = '[]'",
  'create index service_sessions_by_order on service_sessions (order_id)',
]
