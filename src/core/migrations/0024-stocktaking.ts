import { createTable, type Migration } from './migration'

const TABLES = {
  stocktakes: `
    id text primary key references goods_documents,
    scope text not null,
    category_id text references categories,
    shelf_line integer`,
  stocktake_counts: `
    id text primary key,
    counted_at integer not null,
    user_id text not null,
    is_unsure integer not null`,
}

export const stocktaking: Migration = (dialect) => [
  ...Object.entries(TABLES).map(([name, columns]) => createTable(dialect, name, columns)),
  // A scan looks up one line among thousands.
  'create index goods_lines_by_document_and_variation on goods_lines (document_id, variation_id)',
]
