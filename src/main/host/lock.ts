import { join } from 'node:path'
import Database from 'better-sqlite3'

export interface Lock {
  release(): void
}

/**
 * Takes the shop's lock if it is free. It is a lock on a file, held through SQLite, so the operating
 * system releases it however its holder ends.
 */
export function tryLock(folder: string): Lock | undefined {
  const file = new Database(join(folder, 'shop.lock'), { timeout: 0 })
  try {
    file.pragma('journal_mode = memory')
    file.exec('begin exclusive')
    return { release: () => file.close() }
  } catch (error) {
    file.close()
    if (error instanceof Database.SqliteError && error.code === 'SQLITE_BUSY') return undefined
    throw error
  }
}
