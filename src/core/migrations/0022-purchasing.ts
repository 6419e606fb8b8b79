import { addColumns, createTable, type Migration } from './migration'

const TABLES = {
  suppliers: `
    id text primary key,
    name text not null,
    name_key text not null unique,
    phone text not null,
    email text not null,
    address text not null,
    tax_code text not null,
    lead_days integer not null,
    note text not null,
    is_active integer not null,
    revision integer not null`,
  supplier_products: `
    id text primary key,
    supplier_id text not null references suppliers,
    variation_id text not null references variations,
    linked_at integer not null`,
  purchase_charges: `
    id text primary key,
    document_id text not null,
    position integer not null,
    kind text not null,
    spread text not null,
    amount integer not null`,
  supplier_return_lines: `
    id text primary key,
    origin_line_id text not null references goods_lines`,
}

export const purchasing: Migration = (dialect) => [
  ...addColumns(dialect, 'variation_costs', ['entry_count integer not null default 0']),
  ...addColumns(dialect, 'cost_entries', [
    'position integer not null default 0',
    "basis text not null default 'stated'",
    'unit_cost_before integer not null default 0',
    'amends_line_id text',
    'amends_from integer',
  ]),
  ...Object.entries(TABLES).map(([name, columns]) => createTable(dialect, name, columns)),
  'create index supplier_products_by_supplier on supplier_products (supplier_id)',
  'create index supplier_products_by_variation on supplier_products (variation_id)',
  'create index purchase_charges_by_document on purchase_charges (document_id)',
  'create index purchases_by_supplier on goods_documents (supplier_id) where supplier_id is not null',
  'create index cost_entries_by_variation on cost_entries (variation_id, position)',
]
