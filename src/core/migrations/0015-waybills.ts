import { addColumns, createTable, type Migration } from './migration'

const TABLES = {
  waybill_pages: `
    id text primary key,
    order_id text not null references orders,
    digest text not null,
    position integer not null,
    tracking text,
    fingerprint text not null,
    origin text not null,
    is_retired integer not null,
    user_id text not null,
    at integer not null,
    business_date text not null`,
  waybill_pictures: `
    id text primary key references waybill_pages,
    stored_at integer not null,
    bars text not null,
    png text not null`,
  commune_sort_codes: `
    id text primary key,
    code text not null,
    place text not null,
    place_key text not null`,
}

const INDEXES = [
  'index waybill_pages_by_order on waybill_pages (order_id)',
  'index waybill_pages_by_digest on waybill_pages (digest)',
  'index waybill_pictures_by_age on waybill_pictures (stored_at)',
  'index commune_sort_codes_by_place on commune_sort_codes (place_key)',
]

export const waybills: Migration = (dialect) => [
  ...Object.entries(TABLES).map(([name, columns]) => createTable(dialect, name, columns)),
  ...INDEXES.map((index) => `create ${index}`),
  ...addColumns(dialect, 'order_labels', [
    'edition integer not null default 1',
    'tracking text',
    'void_tracking text',
    'is_waybill integer not null default 0',
  ]),
]
