import { createTable, type Migration } from './migration'

const TABLES = {
  bills: `
    id text primary key references variations,
    revision integer not null`,
  bill_items: `
    id text primary key,
    bill_id text not null references bills,
    position integer not null,
    variation_id text not null references variations,
    quantity_milli integer not null`,
  bill_labour: `
    id text primary key,
    amount integer not null`,
  goods_parts: `
    id text primary key,
    document_id text not null references goods_documents,
    line_id text not null references goods_lines,
    position integer not null,
    role text not null,
    made_id text,
    variation_id text not null references variations,
    quantity_milli integer not null,
    lot text,
    expires_on text`,
  production_costs: `
    id text primary key,
    document_id text not null,
    made_id text,
    name text not null,
    amount integer not null`,
}

export const production: Migration = (dialect) => [
  ...Object.entries(TABLES).map(([name, columns]) => createTable(dialect, name, columns)),
  'create index bill_items_by_bill on bill_items (bill_id)',
  'create index goods_parts_by_document on goods_parts (document_id)',
  'create index goods_parts_by_line on goods_parts (line_id)',
  'create index production_costs_by_document on production_costs (document_id)',
]
