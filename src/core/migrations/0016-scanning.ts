import { addColumns, type Migration } from './migration'

export const scanning: Migration = (dialect) =>
  addColumns(dialect, 'scanners', ["kind text not null default 'scanner'", "unit text not null default 'kg'"])
