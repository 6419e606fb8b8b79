import { createTable, type Migration } from './migration'

const TABLES = {
  crm_tables: `
    id text primary key,
    name text not null,
    sections text not null,
    is_removed integer not null`,
  crm_fields: `
    id text primary key,
    table_id text not null references crm_tables,
    slot integer not null,
    name text not null,
    type integer not null,
    past_types text not null,
    role text,
    section_id text not null,
    position integer not null,
    is_required integer not null,
    settings text not null,
    hidden_from text not null,
    is_removed integer not null`,
  crm_permissions: `
    id text primary key,
    table_id text not null references crm_tables,
    user_id text,
    profile_id text,
    type integer not null,
    role integer not null`,
  crm_records: `
    id text primary key,
    table_id text not null references crm_tables,
    title text not null,
    cells text not null,
    sharing text,
    created_by text not null,
    inserted_at integer not null,
    updated_by text not null,
    updated_at integer not null`,
  crm_links: `
    id text primary key,
    record_id text not null,
    field_id text not null,
    target_id text not null`,
  crm_files: `
    id text primary key,
    record_id text not null,
    field_id text not null,
    base64 text not null`,
  crm_views: `
    id text primary key,
    table_id text not null references crm_tables,
    name text not null,
    definition text not null,
    sharing text,
    created_by text not null`,
}

const DERIVED = [
  `create table crm_places (record_id text primary key, table_id text not null, place integer not null)
    strict, without rowid`,
  'create unique index crm_places_by_table on crm_places (table_id, place)',
  `create table crm_columns (table_id text not null, name text not null, page integer not null, cells text not null)
    strict`,
  'create unique index crm_columns_by_page on crm_columns (table_id, name, page)',
  'create table crm_readings (id text primary key, signature text not null) strict',
]

export const crm: Migration = (dialect) => [
  ...Object.entries(TABLES).map(([name, columns]) => createTable(dialect, name, columns)),
  'create index crm_records_by_title on crm_records (table_id, title)',
  'create index crm_links_by_target on crm_links (target_id, field_id)',
  'create index crm_links_by_record on crm_links (record_id)',
  'create index crm_files_by_record on crm_files (record_id)',
  ...(dialect === 'sqlite' ? DERIVED : []),
]
