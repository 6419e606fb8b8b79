import { currentCursor } from '@core/sync/history'
import type { Cursor } from '@core/sync/protocol'
import { type Db, TABLE_CLASSES, type TableName, tablesOfClass } from '@core/tables'
import { refusal } from '@shared/failure'
import Database from 'better-sqlite3'
import { type Sqlite, withKysely } from '../../db/sqlite'
import { findReplica } from '../../sync/state'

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

/** Derived tables that tell of confidential ones, with the follower that fills them. */
const TELLING = { log_index: ['log_index', 'log_codes', 'log_subjects'] }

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

/** A station's file can stand for the shop only if it has all of it, and nothing of its own. */
async function cursorOf(db: Db): Promise<Cursor> {
  const replica = await findReplica(db)
  if (!replica) return currentCursor(db)
  const image = await db.selectFrom('before_images').select('id').limit(1).executeTakeFirst()
  if (image || replica.sequence > replica.settled || !replica.holds_confidential)
    throw refusal('sharing.snapshotNeedsSettled')
  return replica.cursor
}

/**
 * Writes a new file with what a station may hold, from one unchanging view of the shop, and returns that view's cursor.
 * Deleting from a copy instead would leave traces of withheld rows in its pages.
 */
export async function buildSnapshot(
  { source, target, holds_confidential }: SnapshotOrder,
  progress: (done: number, total: number) => void,
): Promise<Cursor> {
  const held = new Set<string>([...CARRIED, ...tablesOfClass('shared', 'derived')])
  if (holds_confidential) for (const table of tablesOfClass('confidential')) held.add(table)
  else for (const table of Object.values(TELLING).flat()) held.delete(table)
  const sqlite = new Database(target).unsafeMode()
  try {
    // With keys unchecked and schemas alike, SQLite copies a table and its indexes in order, without decoding them.
    for (const setting of ['journal_mode = off', 'synchronous = off', 'foreign_keys = off'])
      sqlite.pragma(setting)
    sqlite.prepare('attach ? as source').run(source)
    sqlite.exec('begin')
    // While the new file has no tables, their names mean the source's.
    const cursor = await cursorOf(withKysely(sqlite))
    const tables = copySchema(sqlite).filter(({ owner }) => held.has(owner))
    for (const [place, { name }] of tables.entries()) {
      progress(place, tables.length)
      sqlite.exec(`delete from main."${name}"; insert into main."${name}" select * from source."${name}"`)
    }
    const forget = sqlite.prepare('delete from main.row_changes where table_name = ?')
    for (const table of Object.keys(TABLE_CLASSES)) if (!held.has(table)) forget.run(table)
    for (const follower of holds_confidential ? [] : Object.keys(TELLING))
      sqlite.prepare('delete from main.cursors where id = ?').run(follower)
    for (const header of ['application_id', 'user_version'])
      sqlite.pragma(`main.${header} = ${sqlite.pragma(`source.${header}`, { simple: true })}`)
    sqlite.exec('commit')
    return cursor
  } finally {
    sqlite.close()
  }
}
