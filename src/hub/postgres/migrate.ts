import { MIGRATIONS } from '@core/migrations'
import type { Migration } from '@core/migrations/migration'
import { captureStatements } from '@core/sync/postgres'
import type { Db } from '@core/tables'
import { refusal } from '@shared/failure'
import { sql } from 'kysely'
import type { HubDatabase } from './database'
import { type Directory, directoryFrom, lockSchema, schemaOf } from './directory'
import { notifyReshaped } from './listener'

export async function runStatements(tx: Db, statements: readonly string[]): Promise<void> {
  if (statements.length > 0) await sql.raw(statements.join(';\n')).execute(tx)
}

async function migrateShop(tx: Db, id: string, migrations: readonly Migration[]): Promise<void> {
  await lockSchema(tx, schemaOf(id))
  const directory = directoryFrom(tx)
  const { format } = await directory
    .selectFrom('shops')
    .select('format')
    .where('id', '=', id)
    .executeTakeFirstOrThrow()
  if (format >= migrations.length) return
  await tx.selectFrom('station').select('id').forUpdate().execute()
  // Each station migrates its own rows, so what a migration writes is not a change for them to pull.
  await runStatements(tx, [
    'drop function note_change cascade',
    ...migrations.slice(format).flatMap((migration) => migration('postgres')),
    ...captureStatements(),
  ])
  await directory.updateTable('shops').set({ format: migrations.length }).where('id', '=', id).execute()
  await notifyReshaped(tx)
}

/** Brings each shop up to date in a transaction of its own. A failure leaves that shop as it was. */
export async function migrateShops(
  database: HubDatabase,
  directory: Directory,
  migrations = MIGRATIONS,
): Promise<void> {
  const shops = await directory.selectFrom('shops').select(['id', 'format']).execute()
  if (shops.some(({ format }) => format > migrations.length)) throw refusal('sharing.databaseNewer')
  for (const { id } of shops.filter(({ format }) => format < migrations.length))
    await database
      .inSchema(schemaOf(id))
      .transaction()
      .execute((tx) => migrateShop(tx, id, migrations))
}
