import { createTable, type Migration } from './migration'

const STAMP = `
    user_id text not null,
    at integer not null,
    business_date text not null`

const TABLES = {
  handovers: `
    id text primary key,
    display_id text not null unique,
    partner_id integer,
    carrier_name text not null,
    status integer not null,
    is_recounting integer not null,
    driver_name text not null,
    driver_phone text not null,
    note text not null,
    handed_at integer,
    handed_by text,
    closed_at integer,
    closed_by text,
    cancel_reason text not null,${STAMP}`,
  handover_boxes: `
    id text primary key,
    handover_id text not null references handovers,
    order_id text not null references orders,
    tracking text,
    cod integer not null,
    recount text,${STAMP}`,
  unpackings: `
    id text primary key,
    order_id text not null references orders,
    is_scanned integer not null,${STAMP}`,
  return_receipts: `
    id text primary key,
    subject_id text not null,
    display_id text not null,
    tracking text,${STAMP}`,
  return_receipt_lines: `
    id text primary key,
    receipt_id text not null references return_receipts,
    item_id text not null,
    name text not null,
    good_milli integer not null,
    damaged_milli integer not null,
    swapped_milli integer not null,
    missing_milli integer not null`,
}

const INDEXES = [
  'index handovers_by_status on handovers (status, at)',
  'index handover_boxes_by_handover on handover_boxes (handover_id)',
  'index handover_boxes_by_order on handover_boxes (order_id)',
  'index unpackings_by_day on unpackings (business_date)',
  'index return_receipts_by_day on return_receipts (business_date)',
  'index return_receipts_by_subject on return_receipts (subject_id)',
  'index return_receipt_lines_by_receipt on return_receipt_lines (receipt_id)',
]

export const handover: Migration = (dialect) => [
  ...Object.entries(TABLES).map(([name, columns]) => createTable(dialect, name, columns)),
  ...INDEXES.map((index) => `create ${index}`),
]
