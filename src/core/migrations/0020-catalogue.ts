import { addColumns, createTable, type Migration } from './migration'

const TERM = `
    id text primary key,
    name text not null,
    is_removed integer not null`

const TABLES = {
  brands: TERM,
  product_tags: TERM,
  unit_barcodes: `
    id text primary key,
    variation_id text not null references variations,
    quantity_milli integer not null`,
}

export const catalogue: Migration = (dialect) => [
  ...Object.entries(TABLES).map(([name, columns]) => createTable(dialect, name, columns)),
  ...addColumns(dialect, 'images', ['small_base64 text']),
  ...addColumns(dialect, 'categories', [
    'parent_id text references categories',
    'is_removed integer not null default 0',
  ]),
  ...addColumns(dialect, 'products', [
    "kind text not null default 'goods'",
    'brand_id text references brands',
    "tag_ids text not null default '[]'",
    "unit text not null default ''",
    "more_image_ids text not null default '[]'",
  ]),
  ...addColumns(dialect, 'variations', [
    'weight_grams integer not null default 0',
    'nearly_out_milli integer',
    "units text not null default '[]'",
  ]),
  'create index variations_in_order on variations (product_id, display_id, id)',
  'create index unit_barcodes_by_variation on unit_barcodes (variation_id)',
]
