import { addColumns, createTable, type Migration } from './migration'

export const templates: Migration = (dialect) => [
  ...addColumns(dialect, 'print_jobs', ['subject text']),
  createTable(dialect, 'print_designs', 'id text primary key, source text, options text not null'),
  createTable(dialect, 'print_logos', 'id text primary key, png_base64 text not null'),
]
