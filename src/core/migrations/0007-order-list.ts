import { createTable, type Migration } from './migration'

const TABLES = {
  order_sources: `
    id text primary key,
    source integer not null,
    page_id text not null,
    custom_id text not null,
    name text not null,
    parent_id text,
    keyword_prefixes text not null,
    is_removed integer not null`,
  order_views: `
    id text primary key,
    name text not null,
    layout text not null`,
  assignment_turns: `
    id text primary key,
    turn integer not null`,
}

const DERIVED = [
  "alter table order_index add column facets text not null default '[]'",
  `create table order_facets (
    kind text not null,
    value text not null,
    block integer not null,
    bits blob not null,
    primary key (kind, value, block)
  ) strict, without rowid`,
  'create table indexed_attributes (id text primary key, attributes text not null) strict, without rowid',
  'create index orders_removed on orders (status, status_changed_at, id) where status = 7',
  // Without its cursor the index goes through every order when the shop opens, which gives them facets.
  "delete from cursors where id = 'order_index'",
]

export const orderList: Migration = (dialect) => [
  ...Object.entries(TABLES).map(([name, columns]) => createTable(dialect, name, columns)),
  ...(dialect === 'sqlite' ? DERIVED : []),
]
