import type { Migration } from './migration'

const STATEMENTS = [
  `create table row_changes (
    table_name text not null,
    row_id text not null,
    version integer not null,
    deleted integer not null,
    primary key (table_name, row_id)
  ) strict, without rowid`,
  'create index row_changes_by_version on row_changes (table_name, version)',
  `create table before_images (
    id integer primary key,
    command_id text not null,
    table_name text not null,
    row_id text not null,
    image text
  ) strict`,
  'create table cursors (id text primary key, version integer not null) strict',
  'create table variation_index (id text primary key, text text not null) strict',
  `create table order_index (
    key integer primary key,
    order_id text not null unique,
    status integer not null,
    business_date text not null,
    inserted_at integer not null,
    text text not null
  ) strict`,
  'create index order_index_by_status on order_index (status)',
  `create virtual table order_trigrams using fts5 (
    text, tokenize = 'trigram case_sensitive 1', content = '', contentless_delete = 1, detail = none
  )`,
  `create table order_counts (
    business_date text not null,
    status integer not null,
    count integer not null,
    primary key (business_date, status)
  ) strict, without rowid`,
]

/** Change tracking and the screens' indexes, which only a station's SQLite file has. */
export const replicaTables: Migration = (dialect) => (dialect === 'sqlite' ? STATEMENTS : [])
