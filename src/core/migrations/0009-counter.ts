import { addColumns, createTable, type Migration } from './migration'

const TABLES = {
  payment_accounts: `
    id text primary key,
    kind text not null,
    bank_bin text not null,
    number text not null,
    holder text not null,
    is_default integer not null`,
  payment_account_by_source: `
    id text primary key,
    account_id text not null references payment_accounts`,
  counter_shifts: `
    id text primary key,
    station_id text not null,
    opened_by text not null,
    opened_at integer not null,
    opening_float integer not null,
    closed_by text,
    closed_at integer,
    expected integer,
    counted integer,
    note text not null`,
  drawer_events: `
    id text primary key,
    shift_id text references counter_shifts,
    kind text not null,
    amount integer not null,
    reason text not null,
    user_id text not null,
    at integer not null,
    business_date text not null`,
  counter_sales: `
    id text primary key references orders,
    shift_id text references counter_shifts,
    tenders text not null,
    change integer not null`,
  counter_carts: `
    id text primary key,
    content text not null,
    display_id text,
    is_held integer not null,
    changed_at integer not null`,
}

const COLUMNS = {
  money_entries: ['shift_id text'],
  print_jobs: ['opens_drawer integer not null default 0', 'errand text', 'bill text'],
}

const INDEXES = [
  'unique index counter_shifts_open on counter_shifts (station_id) where closed_at is null',
  'index drawer_events_by_shift on drawer_events (shift_id)',
  'index counter_sales_by_shift on counter_sales (shift_id)',
  'index money_entries_by_shift on money_entries (shift_id) where shift_id is not null',
]

export const counter: Migration = (dialect) => [
  ...Object.entries(TABLES).map(([name, columns]) => createTable(dialect, name, columns)),
  ...Object.entries(COLUMNS).flatMap(([table, columns]) => addColumns(dialect, table, columns)),
  ...INDEXES.map((index) => `create ${index}`),
]
