import { MIGRATIONS } from '@core/migrations'
import { TABLE_CLASSES } from '@core/tables'
import { migrate } from '@main/db/migrate'
import Database from 'better-sqlite3'

/** A file of a released format that holds what the given one does, as far as that format has room for it. */
export function asReleased(file, format = 25) {
  const released = new Database(`${file}.released`)
  migrate(released, MIGRATIONS.slice(0, format))
  released.pragma('foreign_keys = off')
  released.prepare('attach ? as newer').run(file)
  const columnsOf = (schema, table) =>
    released.pragma(`${schema}.table_info(${table})`).map(({ name }) => `"${name}"`)
  for (const { name, type, schema } of released.pragma('table_list')) {
    const isKept = ['shared', 'confidential'].includes(TABLE_CLASSES[name]) || name === 'document_counters'
    if (schema !== 'main' || type !== 'table' || !isKept) continue
    const columns = columnsOf('main', name).filter((column) => columnsOf('newer', name).includes(column))
    released.exec(`insert into main.${name} (${columns}) select ${columns} from newer.${name}`)
  }
  // The indexes of lists are made from these entries, which every released file has.
  if (format > 25)
    released.exec(`
      update main.station set (id, sequence, version) = (select id, sequence, version from newer.station);
      insert into main.row_changes select table_name, row_id, version, deleted from newer.row_changes
      where table_name in (select name from main.sqlite_schema)`)
  released.close()
  return released.name
}
