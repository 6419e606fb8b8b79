import { createTable, type Migration } from './migration'

const TABLES = {
  printers: `
    id text primary key,
    name text not null,
    target text not null,
    language text not null,
    dot_width integer not null,
    dpi integer not null,
    gap_mm integer not null`,
  print_routes: `
    id text primary key,
    printer_id text not null`,
  print_jobs: `
    id text primary key,
    position integer not null unique,
    template text not null,
    order_id text,
    printer_id text,
    state text not null,
    problem text,
    sends integer not null,
    user_id text not null,
    queued_at integer not null,
    changed_at integer not null`,
}

export const printing: Migration = (dialect) => [
  ...Object.entries(TABLES).map(([name, columns]) => createTable(dialect, name, columns)),
  'create index print_jobs_by_state on print_jobs (state, printer_id, position)',
  'create index print_jobs_by_order on print_jobs (order_id)',
]
