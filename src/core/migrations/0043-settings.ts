import { addColumns, createTable, type Migration } from './migration'

const REWARD_ENTRY = `
    id text primary key,
    party_id text not null,
    order_id text,
    basis text not null,
    terms text not null,
    amount integer not null,
    note text not null,
    user_id text not null,
    at integer not null,
    business_date text not null`

const TABLES = {
  command_changes: `
    id text primary key,
    changes text not null`,
  notices: `
    id text primary key,
    kind text not null,
    at integer not null,
    is_bulk integer not null`,
  notice_subjects: `
    notice_id text not null,
    key text unique,
    record_id text not null,
    label text not null,
    warehouse_id text,
    author_id text`,
  notice_cursors: `
    id text primary key,
    version integer not null`,
  notice_readers: `
    id text primary key,
    ways text not null,
    read_at integer not null`,
  point_entries: REWARD_ENTRY,
  commission_entries: REWARD_ENTRY,
  commission_formulas: `
    id text primary key,
    name text not null,
    formula text not null,
    since integer not null`,
  referrals: `
    id text primary key,
    code text,
    referrer_id text`,
}

const INDEXES = [
  'notices_by_time on notices (at)',
  'notice_subjects_by_notice on notice_subjects (notice_id)',
  'point_entries_by_party on point_entries (party_id)',
  'point_entries_by_order on point_entries (order_id)',
  'commission_entries_by_day on commission_entries (business_date, id)',
  'commission_entries_by_order on commission_entries (order_id)',
  'referrals_by_code on referrals (code)',
  'referrals_by_referrer on referrals (referrer_id)',
]

/** Only screens read these, and a hub has none. */
const SQLITE_ONLY = [
  'create table log_codes (code integer primary key, value text not null unique) strict',
  `create table log_index (
    key integer primary key autoincrement,
    command_id text not null unique,
    at integer not null,
    person integer not null,
    station integer not null,
    action integer not null,
    area text not null
  ) strict`,
  'create index log_index_by_time on log_index (at)',
  'create index log_index_by_person on log_index (person, at, area, action, station)',
  'create index log_index_by_area on log_index (area, at, action, station)',
  'create index log_index_by_station on log_index (station, at)',
  `create table log_subjects (
    subject_id text not null,
    key integer not null,
    primary key (subject_id, key)
  ) strict, without rowid`,
]

export const settings: Migration = (dialect) => [
  ...addColumns(dialect, 'shop', [
    "format_date text not null default 'DD/MM/YYYY'",
    "format_time text not null default 'HH:mm'",
    "modules_off text not null default '[]'",
  ]),
  ...Object.entries(TABLES).map(([name, columns]) => createTable(dialect, name, columns)),
  ...INDEXES.map((index) => `create index ${index}`),
  ...(dialect === 'sqlite' ? SQLITE_ONLY : []),
]
