import type { Db, Tables } from '@core/tables'
import Database from 'better-sqlite3'
import { Kysely, type SqliteDatabase, SqliteDialect } from 'kysely'

export type Sqlite = Database.Database

const CACHED_STATEMENTS = 600

/** A writer takes its lock as it begins. A reader ends by rolling back, which unlike a commit works after it met damage. */
function suited(text: string, { readonly }: Sqlite): string {
  if (readonly) return text === 'commit' ? 'rollback' : text
  return text === 'begin' ? 'begin immediate' : text
}

/** Kysely over one connection, with statements prepared once. */
export function withKysely(sqlite: Sqlite): Db {
  const statements = new Map<string, Database.Statement>()
  const database = {
    close: () => sqlite.close(),
    get inTransaction() {
      return sqlite.inTransaction
    },
    prepare(text: string) {
      const statement = statements.get(text) ?? sqlite.prepare(suited(text, sqlite))
      // Putting it back last makes the map's first key the one unused for longest.
      statements.delete(text)
      statements.set(text, statement)
      if (statements.size > CACHED_STATEMENTS) statements.delete(statements.keys().next().value ?? '')
      return statement
    },
  }
  return new Kysely<Tables>({ dialect: new SqliteDialect({ database: database as SqliteDatabase }) })
}

export function openForReading(file: string): Sqlite {
  const sqlite = new Database(file, { readonly: true, fileMustExist: true })
  sqlite.pragma('cache_size = -32000')
  return sqlite
}
