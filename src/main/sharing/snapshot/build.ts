import { TABLE_CLASSES, type TableName, tablesOfClass } from '@core/tables'
import Database from 'better-sqlite3'
import type { Sqlite } from '../../db/sqlite'

export interface SnapshotOrder {
  source: string
  target: string
  holds_confidential: boolean
}

interface SchemaEntry {
  type: string
  name: string
  tbl_name: string
  sql: string
}

/** The engine's tables that a new station goes on from. */
const CARRIED: readonly TableName[] = ['station', 'row_changes', 'cursors']

/** A search index keeps its rows in tables of its own, named after it. */
function ownerOf(name: string, virtualTables: readonly string[]): string {
  if (name in TABLE_CLASSES) return name
  return virtualTables.find((table) => name.startsWith(`${table}_`)) ?? name
}

/** Creates the source's schema, and returns its tables that hold rows, each with the registered table that it serves. */
function copySchema(sqlite: Sqlite): { name: string; owner: string }[] {
  const schema = sqlite
    .prepare<[], SchemaEntry>(
      "select * from source.sqlite_schema where sql is not null and name not like 'sqlite\\_%' escape '\\' order by type <> 'table', rowid",
    )
    .all()
  const virtualTables = schema.filter(({ sql }) => /^create virtual/i.test(sql)).map(({ name }) => name)
  for (const { type, name, sql } of schema) {
    if (type !== 'table' || ownerOf(name, virtualTables) === name) sqlite.exec(sql)
  }
  return schema
    .filter(({ type, name }) => type === 'table' && !virtualTables.includes(name))
    .map(({ name }) => ({ name, owner: ownerOf(name, virtualTables) }))
}

/**
 * Writes a new file with what a station may hold, from one unchanging view of the shop, and returns that view's version.
 * Deleting from a copy instead would leave traces of withheld rows in its pages.
 */
export function buildSnapshot(
  { source, target, holds_confidential }: SnapshotOrder,
  progress: (done: number, total: number) => void,
): number {
  const held = new Set<string>([...CARRIED, ...tablesOfClass('shared', 'derived')])
  if (holds_confidential) for (const table of tablesOfClass('confidential')) held.add(table)
  const sqlite = new Database(target).unsafeMode()
  try {
    // With keys unchecked and schemas alike, SQLite copies a table and its indexes in order, without decoding them.
    for (const setting of ['journal_mode = off', 'synchronous = off', 'foreign_keys = off'])
      sqlite.pragma(setting)
    sqlite.prepare('attach ? as source').run(source)
    sqlite.exec('begin')
    const version = sqlite.prepare('select version from source.station').pluck().get() as number
    const tables = copySchema(sqlite).filter(({ owner }) => held.has(owner))
    for (const [place, { name }] of tables.entries()) {
      progress(place, tables.length)
      sqlite.exec(`delete from main."${name}"; insert into main."${name}" select * from source."${name}"`)
    }
    const forget = sqlite.prepare('delete from main.row_changes where table_name = ?')
    for (const table of Object.keys(TABLE_CLASSES)) if (!held.has(table)) forget.run(table)
    for (const header of ['application_id', 'user_version'])
      sqlite.pragma(`main.${header} = ${sqlite.pragma(`source.${header}`, { simple: true })}`)
    sqlite.exec('commit')
    return version
  } finally {
    sqlite.close()
  }
}
