import { existsSync, rmSync, statSync } from 'node:fs'
import type { Migration } from '@core/migrations/migration'
import { refusal } from '@shared/failure'
import Database from 'better-sqlite3'
import { v7 } from 'uuid'
import { openForReading, type Sqlite } from './sqlite'

/** "SMPN", in the file's header. */
const APPLICATION_ID = 0x534d504e
const FIRST_STATION = 1

function readPragma(sqlite: Sqlite, name: string): number {
  return sqlite.pragma(name, { simple: true }) as number
}

/** Refuses a file that is not Sampan's, or is from a later Sampan, before anything opens it for writing. */
export function refuseUnusableFile(file: string, migrations: readonly Migration[]): void {
  if (!existsSync(file) || statSync(file).size === 0) return
  let sqlite: Sqlite | undefined
  try {
    sqlite = openForReading(file)
    const isBlank = sqlite.prepare('select count(*) from sqlite_schema').pluck().get() === 0
    if (!isBlank && readPragma(sqlite, 'application_id') !== APPLICATION_ID) {
      throw refusal('errors.foreignDatabase', { file })
    }
    const found = readPragma(sqlite, 'user_version')
    if (found > migrations.length)
      throw refusal('errors.newerDatabase', { file, found, known: migrations.length })
  } catch (error) {
    if (!(error instanceof Database.SqliteError)) throw error
    if (error.code === 'SQLITE_NOTADB') throw refusal('errors.foreignDatabase', { file })
    throw refusal('errors.damagedDatabase', { file })
  } finally {
    sqlite?.close()
  }
}

/** Brings a file up to date in one transaction, after copying it aside. A failure leaves it as it was. */
export function migrate(sqlite: Sqlite, migrations: readonly Migration[]): void {
  const version = readPragma(sqlite, 'user_version')
  if (version === migrations.length) return
  if (version > 0) {
    const backup = `${sqlite.name}.format-${version}.bak`
    rmSync(backup, { force: true })
    sqlite.prepare('vacuum into ?').run(backup)
  }
  // Inside a transaction this would do nothing, and rebuilding a table would then fail on its children.
  sqlite.pragma('foreign_keys = off')
  const apply = sqlite.transaction(() => {
    for (const statement of migrations.slice(version).flatMap((migration) => migration('sqlite'))) {
      sqlite.exec(statement)
    }
    if (version === 0)
      sqlite.prepare('insert into station values (?, ?, 0, 0, null)').run(v7(), FIRST_STATION)
    if (sqlite.prepare('pragma foreign_key_check').get()) throw new Error('A migration broke a foreign key')
    sqlite.pragma(`application_id = ${APPLICATION_ID}`)
    sqlite.pragma(`user_version = ${migrations.length}`)
  })
  apply.immediate()
  sqlite.pragma('foreign_keys = on')
}
