import { type TableName, tablesOfClass } from '@core/tables'
import { present } from '@shared/collections'
import type { Sqlite } from './sqlite'

// The triggers are temporary, made afresh from the table registry at each opening, so no migration mentions them.

const OPERATIONS = ['insert', 'update', 'delete'] as const

const TRACKED_TABLES: readonly TableName[] = tablesOfClass('shared', 'confidential', 'local')

/**
 * Keeps one entry in `row_changes` for each row, holding the version at which it last changed. It also names the
 * row's table at once, which spares each commit a search of every table's entries.
 */
export function trackChanges(sqlite: Sqlite, onChange: (table: TableName) => void): void {
  sqlite.function('note_change', (place: number) => {
    onChange(present(TRACKED_TABLES[place]))
  })
  for (const [place, table] of TRACKED_TABLES.entries()) {
    for (const operation of OPERATIONS) {
      const isDelete = operation === 'delete'
      sqlite.exec(`
        create temp trigger track_${operation}_${table} after ${operation} on main.${table} begin
          insert into row_changes
          values ('${table}', ${isDelete ? 'old' : 'new'}.id, (select version from station), ${Number(isDelete)})
          on conflict do update set version = excluded.version, deleted = excluded.deleted;
          select note_change(${place});
        end`)
    }
  }
}

export function columnsOf(sqlite: Sqlite, table: string): string[] {
  return sqlite.prepare('select name from pragma_table_info(?)').pluck().all(table) as string[]
}

/** Records each row as it was before a command changed it. A row that did not exist has no image. */
export function keepBeforeImages(sqlite: Sqlite): void {
  for (const table of tablesOfClass('shared', 'confidential')) {
    const oldRow = `json_object(${columnsOf(sqlite, table)
      .map((column) => `'${column}', old."${column}"`)
      .join(', ')})`
    for (const operation of OPERATIONS) {
      const idAndImage = operation === 'insert' ? 'new.id, null' : `old.id, ${oldRow}`
      sqlite.exec(`
        create temp trigger image_${operation}_${table} after ${operation} on main.${table} begin
          insert into before_images (command_id, table_name, row_id, image)
          select undoable_command_id, '${table}', ${idAndImage} from station where undoable_command_id is not null;
        end`)
    }
  }
}

/**
 * The authority books an entry on a later day if its own was closed meanwhile. Sums by day take a ledger to be
 * append-only unless a row of it was deleted, so they are told of one.
 */
export function noteRedating(sqlite: Sqlite): void {
  const ledgers = tablesOfClass('shared', 'confidential').filter((table) => table.endsWith('_entries'))
  for (const table of ledgers.filter((ledger) => columnsOf(sqlite, ledger).includes('business_date'))) {
    sqlite.exec(`
      create temp trigger redate_${table} after update of business_date on main.${table}
      when old.business_date <> new.business_date begin
        insert into row_changes values ('${table}', 'redated', (select version from station), 1)
        on conflict do update set version = excluded.version;
      end`)
  }
}
