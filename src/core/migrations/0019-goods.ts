import { createTable, type Migration } from './migration'

const TABLES = {
  goods_documents: `
    id text primary key,
    kind text not null,
    display_id text not null unique,
    custom_id text not null,
    status integer not null,
    warehouse_id text not null references warehouses,
    to_warehouse_id text references warehouses,
    supplier_id text,
    origin_id text references goods_documents,
    party text not null,
    note text not null,
    line_count integer not null,
    quantity_milli integer not null,
    done_milli integer not null,
    search_text text not null,
    revision integer not null,
    created_by text not null,
    inserted_at integer not null,
    business_date text not null,
    status_changed_at integer not null`,
  goods_lines: `
    id text primary key,
    document_id text not null references goods_documents,
    position integer not null,
    variation_id text not null references variations,
    quantity_milli integer not null,
    done_milli integer not null,
    lot text,
    expires_on text`,
  goods_prices: `
    id text primary key,
    document_id text not null,
    price integer not null,
    total integer not null`,
  goods_notes: `
    id text primary key,
    document_id text not null references goods_documents,
    note_group text not null,
    note_type integer not null,
    status integer not null,
    note text not null,
    change text,
    user_id text not null,
    at integer not null,
    business_date text not null`,
}

export const goods: Migration = (dialect) => [
  ...Object.entries(TABLES).map(([name, columns]) => createTable(dialect, name, columns)),
  'create index goods_documents_by_kind on goods_documents (kind, inserted_at, status)',
  'create index goods_lines_by_document on goods_lines (document_id)',
  'create index goods_lines_by_variation on goods_lines (variation_id)',
  'create index goods_prices_by_document on goods_prices (document_id)',
  'create index goods_notes_by_document on goods_notes (document_id)',
]
