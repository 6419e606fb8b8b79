import { addColumns, createTable, type Migration } from './migration'

const TABLES = {
  automations: `
    id text primary key,
    name text not null,
    rule text not null,
    is_on integer not null,
    position integer not null,
    next_at integer,
    revision integer not null,
    saved_by text not null,
    saved_at integer not null`,
  automation_runs: `
    id text primary key,
    sequence integer not null,
    automation_id text not null,
    automation_name text not null,
    subject_kind text not null,
    subject_id text not null,
    label text not null,
    station_id text not null,
    cause text not null,
    details text not null,
    is_tested integer not null,
    created_at integer not null,
    due_at integer,
    state text not null,
    reason text,
    steps text not null,
    ended_at integer`,
  automation_marks: `
    id text primary key,
    automation_id text not null`,
  automation_notices: `
    id text primary key,
    automation_name text not null,
    user_id text not null,
    words text not null,
    subject_kind text not null,
    subject_id text not null,
    at integer not null`,
  automation_prints: `
    id text primary key,
    station_id text not null,
    template text not null,
    order_id text not null,
    at integer not null`,
  automation_prints_taken: `
    id text primary key`,
}

export const automations: Migration = (dialect) => [
  ...Object.entries(TABLES).map(([name, columns]) => createTable(dialect, name, columns)),
  ...addColumns(dialect, 'notice_subjects', ['reader_id text']),
  'create index automation_runs_by_sequence on automation_runs (sequence)',
  'create index automation_runs_due on automation_runs (due_at, sequence) where due_at is not null',
  'create index automation_runs_by_rule on automation_runs (automation_id, state, sequence)',
  'create index automation_runs_by_subject on automation_runs (subject_id, created_at)',
  'create index automation_runs_by_end on automation_runs (ended_at)',
  'create index automation_notices_by_user on automation_notices (user_id, at)',
  'create index automation_notices_by_time on automation_notices (at)',
  'create index automation_prints_by_time on automation_prints (at)',
]
