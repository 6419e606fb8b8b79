import { runCommand } from '@core/engine/run-command'
import { MIGRATIONS } from '@core/migrations'
import { captureStatements, postgresStore } from '@core/sync/postgres'
import { Kysely, PostgresDialect, sql } from 'kysely'
import pg from 'pg'
import { v7 } from 'uuid'
import { inject } from 'vitest'

/** Migrating takes far longer than most tests, so a closed shop's schema is emptied for the next. */
const emptySchemas: string[] = []

function connect(schema) {
  const { INT8, NUMERIC } = pg.types.builtins
  const pool = new pg.Pool({
    host: inject('postgresHost'),
    user: 'sampan',
    database: 'postgres',
    max: 1,
    options: `-c search_path=${schema}`,
    types: {
      getTypeParser: (type) => ([INT8, NUMERIC].includes(type) ? Number : pg.types.getTypeParser(type)),
    },
  })
  return new Kysely({ dialect: new PostgresDialect({ pool }) })
}

async function empty(db, schema) {
  const { rows } = await sql`select tablename from pg_tables where schemaname = ${schema}`.execute(db)
  const deletions = rows.map(({ tablename }) => `delete from "${tablename}"`)
  // As a replica, the session checks no foreign keys.
  await sql.raw(['set session_replication_role = replica', ...deletions].join(';')).execute(db)
}

/** What `Writer` is for SQLite. */
export async function openPostgres() {
  const used = emptySchemas.pop()
  const schema = used ?? `shop_${v7().replaceAll('-', '')}`
  const db = connect(schema)
  if (!used) {
    const statements = [
      `create schema ${schema}`,
      ...MIGRATIONS.flatMap((migration) => migration('postgres')),
      ...captureStatements(),
    ]
    await sql.raw(statements.join(';')).execute(db)
  }
  await db.insertInto('station').values({ id: v7(), prefix: 1, sequence: 0, version: 0 }).execute()
  const { write } = postgresStore(db)
  return {
    db,
    write,
    run: (entry, request) => write((tx) => runCommand(tx, entry, request)),
    async close() {
      await empty(db, schema)
      await db.destroy()
      emptySchemas.push(schema)
    },
  }
}
