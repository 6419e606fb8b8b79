import { addColumns, createTable, type Migration } from './migration'

const TABLES = {
  shop_settings: `
    id text primary key,
    value text not null`,
  work_shifts: `
    id text primary key,
    name text not null,
    starts_at text not null,
    ends_at text not null,
    weekdays text not null,
    user_ids text not null`,
  categories: `
    id text primary key,
    name text not null,
    tax_rate integer`,
  tags: `
    id text primary key,
    name text not null,
    is_removed integer not null`,
  order_tags: `
    id text primary key,
    order_id text not null references orders,
    tag_id text not null`,
  order_edits: `
    id text primary key,
    order_id text not null references orders,
    changes text not null,
    user_id text not null,
    at integer not null,
    business_date text not null`,
}

const COLUMNS = {
  products: ['category_id text'],
  variations: ["attributes text not null default '[]'", "currency_prices text not null default '{}'"],
  order_items: ['tax_rate integer not null default 0'],
  orders: [
    'shipping_address text',
    'assignee_id text',
    'marketer_id text',
    'is_lock integer not null default 0',
    'tax_included integer not null default 0',
    'order_currency text',
    'currency_rate_micro integer',
    'partner_id integer',
    'partner_account_id text',
    "service_partner text not null default ''",
    "sort_code text not null default ''",
    'weight_grams integer not null default 0',
    'box_count integer not null default 1',
    "carriage_payer text not null default 'shop'",
    "inspection text not null default 'none'",
    'draft_kind text',
    'return_fee integer not null default 0',
    'returned_reason text',
    'exchange_return_id text',
    'marketing text',
  ],
}

const INDEXES = [
  'index order_tags_by_order on order_tags (order_id)',
  'index order_tags_by_tag on order_tags (tag_id, order_id)',
  'index order_edits_by_order on order_edits (order_id)',
]

export const orderDesk: Migration = (dialect) => [
  ...Object.entries(TABLES).map(([name, columns]) => createTable(dialect, name, columns)),
  ...Object.entries(COLUMNS).flatMap(([table, columns]) => addColumns(dialect, table, columns)),
  ...INDEXES.map((index) => `create ${index}`),
]
