import { runCommand } from '@core/engine/run-command'
import { MIGRATIONS } from '@core/migrations'
import { captureStatements, postgresStore } from '@core/sync/postgres'
import { HubDatabase } from '@hub/postgres/database'
import { sql } from 'kysely'
import { v7 } from 'uuid'
import { inject } from 'vitest'

/** Migrating takes far longer than most tests, so a closed shop's schema is emptied for the next. */
const emptySchemas: string[] = []

async function empty(db, schema) {
  const { rows } = await sql`select tablename from pg_tables where schemaname = ${schema}`.execute(db)
  const deletions = rows.map(({ tablename }) => `delete from "${tablename}"`)
  // As a replica, the session checks no foreign keys.
  await sql.raw(['set session_replication_role = replica', ...deletions].join(';')).execute(db)
}

/** What `Writer` is for SQLite, over a hub's own connections. */
export async function openPostgres() {
  const used = emptySchemas.pop()
  const schema = used ?? `shop_${v7().replaceAll('-', '')}`
  const database = new HubDatabase(`postgres://sampan@localhost/postgres?host=${inject('postgresHost')}`)
  const db = database.inSchema(schema)
  if (!used) {
    const statements = [
      `create schema ${schema}`,
      ...MIGRATIONS.flatMap((migration) => migration('postgres')),
      ...captureStatements(),
    ]
    await sql.raw(statements.join(';')).execute(db)
  }
  await db.insertInto('station').values({ id: v7(), prefix: 1, sequence: 0, version: 0 }).execute()
  const { write } = postgresStore(database.underLockIn(schema))
  return {
    db,
    write,
    run: (entry, request) => write((tx) => runCommand(tx, entry, request)),
    async close() {
      await empty(db, schema)
      await database.close()
      emptySchemas.push(schema)
    },
  }
}
