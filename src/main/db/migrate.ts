import { closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import type { Migration } from '@core/migrations/migration'
import { refusal } from '@shared/failure'
import Database from 'better-sqlite3'
import { v7 } from 'uuid'
import { syncFolder } from '../durable-file'
import { openForReading, type Sqlite } from './sqlite'
import { findDamage, readPragma } from './structure'

/** "SMPN", in the file's header. */
const APPLICATION_ID = 0x534d504e
const FIRST_STATION = 1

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
    // Reading needs room for the log's index, and a full disk is no reason to doubt the file.
    if (/^SQLITE_(FULL|IOERR_(SHM|WRITE))/.test(error.code)) throw error
    throw refusal('errors.damagedDatabase', { file })
  } finally {
    sqlite?.close()
  }
}

/** The copy gets its name only once it is whole, so a crash or a full disk never leaves a bad one in its place. */
function copyAside(sqlite: Sqlite, backup: string): void {
  const draft = `${backup}.partial`
  try {
    rmSync(draft, { force: true })
    sqlite.prepare('vacuum into ?').run(draft)
    const copy = openForReading(draft)
    const damage = findDamage(copy, 'pages')
    copy.close()
    if (damage) throw refusal('errors.damagedDatabase', { file: sqlite.name })
    const handle = openSync(draft, 'r+')
    fsyncSync(handle)
    closeSync(handle)
    renameSync(draft, backup)
    syncFolder(dirname(backup))
  } finally {
    rmSync(draft, { force: true })
  }
}

/** Brings a file up to date, after copying it aside. Without that copy, nothing is changed. */
export function migrate(sqlite: Sqlite, migrations: readonly Migration[]): void {
  const version = readPragma(sqlite, 'user_version')
  if (version > 0 && version < migrations.length) copyAside(sqlite, `${sqlite.name}.format-${version}.bak`)
  applyMigrations(sqlite, migrations)
}

/** In one transaction, so that a failure leaves the file as it was. */
export function applyMigrations(sqlite: Sqlite, migrations: readonly Migration[]): void {
  const version = readPragma(sqlite, 'user_version')
  if (version === migrations.length) return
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
  try {
    apply.immediate()
  } finally {
    sqlite.pragma('foreign_keys = on')
  }
}
