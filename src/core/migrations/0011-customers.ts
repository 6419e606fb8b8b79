import { addColumns, createTable, type Migration } from './migration'

const COLUMNS = [
  "tax_code text not null default ''",
  'avatar_id text',
  "addresses text not null default '[]'",
  "channels text not null default '[]'",
  'blocked_at integer',
  'blocked_by text',
  "block_reason text not null default ''",
  'revision integer not null default 0',
]

const TABLES = {
  customer_aliases: `
    id text primary key,
    customer_id text not null references customers,
    kind text not null,
    value text not null`,
  customer_notes: `
    id text primary key,
    customer_id text not null references customers,
    note text not null,
    user_id text not null,
    at integer not null,
    business_date text not null`,
  audiences: `
    id text primary key,
    name text not null,
    filter text not null,
    revision integer not null`,
}

const INDEXES = [
  'unique index customer_aliases_by_value on customer_aliases (value, kind)',
  'index customer_aliases_by_customer on customer_aliases (customer_id)',
  'index customer_notes_by_customer on customer_notes (customer_id)',
  'index returns_of_customer on returns (customer_id) where customer_id is not null',
]

const FILTERED = [
  'is_blocked',
  'order_count',
  'delivered_count',
  'returned_count',
  'amount',
  'last_order_at',
  'first_order_at',
  'canceled_count',
  'phone_shape',
]

/** Each order of the list holds all that a filter reads, so that a filtered page never visits the table. */
const SORT_INDEXES = ['last_order_at', 'amount', 'order_count', 'returned_count', 'name_key'].map(
  (sorted) => {
    const columns = [sorted, 'key', ...FILTERED.filter((column) => column !== sorted)]
    return `create index customer_index_by_${sorted} on customer_index (${columns.join(', ')})`
  },
)

const DERIVED = [
  `create table customer_index (
    key integer primary key,
    is_blocked integer not null,
    order_count integer not null default 0,
    delivered_count integer not null default 0,
    returned_count integer not null default 0,
    canceled_count integer not null default 0,
    amount integer not null default 0,
    last_order_at integer,
    first_order_at integer,
    phone_shape text not null,
    name_key text not null,
    customer_id text not null unique
  ) strict`,
  ...SORT_INDEXES,
  `create table customer_facts (
    customer_key integer not null,
    at integer not null,
    id text not null unique,
    warehouse_id text not null,
    source integer,
    order_count integer not null,
    delivered_count integer not null,
    returned_count integer not null,
    canceled_count integer not null,
    amount integer not null,
    primary key (customer_key, at, id)
  ) strict, without rowid`,
  `create table customer_traits (
    trait text not null,
    customer_key integer not null,
    primary key (trait, customer_key)
  ) strict, without rowid`,
  'create index customer_traits_by_customer on customer_traits (customer_key)',
  "create virtual table customer_trigrams using fts5 (text, tokenize = 'trigram case_sensitive 1', detail = none, columnsize = 0)",
]

export const customers: Migration = (dialect) => [
  ...addColumns(dialect, 'customers', COLUMNS),
  ...Object.entries(TABLES).map(([name, columns]) => createTable(dialect, name, columns)),
  ...INDEXES.map((index) => `create ${index}`),
  ...(dialect === 'sqlite' ? DERIVED : []),
]
