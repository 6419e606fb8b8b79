import { createTable, type Migration } from './migration'

const TABLES = {
  document_prefixes: `
    id text primary key,
    station_id text not null`,
  sync_streams: `
    id text primary key,
    station_id text not null,
    prefix integer not null,
    sequence integer not null,
    command_id text`,
  sync_marks: `
    version integer primary key,
    id text not null`,
  attention_items: `
    id text primary key,
    kind text not null,
    state text not null,
    station_id text not null,
    user_id text not null,
    name text not null,
    at integer not null,
    sequence integer not null,
    cause_id text,
    resolved_by text,
    resolved_at integer,
    reasons text not null,
    envelope text not null`,
}

const REPLICA_TABLES = {
  replica: `
    stream_id text primary key,
    holds_confidential integer not null,
    cursor text not null,
    settled integer not null,
    format integer not null,
    place text,
    pulled_at integer`,
  outbox: `
    sequence integer primary key,
    id text not null unique,
    at integer not null,
    result text not null,
    envelope text not null`,
  sync_checkpoints: `
    local_version integer primary key,
    cursor text not null,
    settled integer not null,
    at integer not null`,
  staged_rows: `
    id integer primary key,
    json text not null`,
}

/** A station's SQLite file has had this from the start. */
const POSTGRES_CHANGES = [
  createTable(
    'postgres',
    'row_changes',
    `table_name text not null, row_id text not null, version integer not null, deleted integer not null,
    primary key (table_name, row_id)`,
  ),
  'create index row_changes_by_version on row_changes (version, row_id, table_name)',
]

export const sync: Migration = (dialect) => [
  ...Object.entries({ ...TABLES, ...(dialect === 'sqlite' ? REPLICA_TABLES : {}) }).map(([name, columns]) =>
    createTable(dialect, name, columns),
  ),
  'create index attention_items_by_state on attention_items (state, station_id, at)',
  ...(dialect === 'postgres' ? POSTGRES_CHANGES : []),
]
