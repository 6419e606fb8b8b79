import { MIGRATIONS } from '@core/migrations'
import { type Applicant, insertStation } from '@core/stations/enrolment'
import { captureStatements } from '@core/sync/postgres'
import { claimPrefix, recordPrefix } from '@core/sync/prefixes'
import { type Db, TABLE_CLASSES, type TableName } from '@core/tables'
import { refusal } from '@shared/failure'
import { sql } from 'kysely'
import { v7 } from 'uuid'
import type { HubDatabase } from './database'
import { directoryFrom, lockSchema, schemaOf } from './directory'
import { notifyReshaped } from './listener'
import { runStatements } from './migrate'
import { publishSnapshots, type Upload } from './snapshots'

export interface Arrival {
  shop_id: string
  /** The desktop that has decided for the shop until now, and becomes its station. */
  desktop: Applicant & { name: string }
  snapshots: readonly Upload[]
  /** A table's rows, as JSON lists of objects. */
  rowsOf(table: TableName, columns: readonly string[]): AsyncIterable<string>
  onIndex(done: number, total: number): void
}

interface Deferred {
  drop: string
  create: string
}

/** Loading first and indexing afterwards is several times faster, and lets tables come in any order. */
const KEYS_AND_INDEXES = sql<Deferred>`
  select format('alter table %s drop constraint %I', conrelid::regclass, conname) as drop,
    format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) as create,
    contype = 'f' as is_reference
  from pg_constraint where connamespace = current_schema()::regnamespace and contype in ('f', 'p', 'u')
  union all
  select format('drop index %s', indexrelid::regclass), pg_get_indexdef(indexrelid), false
  from pg_index join pg_class on oid = indexrelid
  where relnamespace = current_schema()::regnamespace and indexrelid not in (select conindid from pg_constraint)
  order by is_reference`

const COLUMNS = sql<{ name: TableName; columns: string[] }>`
  select table_name as name, array_agg(column_name::text) as columns
  from information_schema.columns where table_schema = current_schema() group by table_name`

/** Counters are left behind because the hub numbers its documents under a prefix of its own. */
function travels(table: TableName): boolean {
  return !['local', 'derived'].includes(TABLE_CLASSES[table]) && table !== 'document_counters'
}

/** A move whose last step failed on the desktop may be made again, as long as the hub's copy has not been used. */
export async function refuseShopInUse(tx: Db, shopId: string): Promise<void> {
  const earlier = await directoryFrom(tx)
    .selectFrom('shops')
    .selectAll()
    .where('id', '=', shopId)
    .executeTakeFirst()
  if (!earlier) return
  const { version } = await tx.selectFrom('station').select('version').forUpdate().executeTakeFirstOrThrow()
  if (version !== earlier.arrived_version) throw refusal('sharing.alreadyOnHub')
}

async function load(tx: Db, { rowsOf, onIndex }: Arrival): Promise<void> {
  const deferred = (await KEYS_AND_INDEXES.execute(tx)).rows
  const tables = (await COLUMNS.execute(tx)).rows.filter(({ name }) => travels(name))
  await runStatements(tx, deferred.map(({ drop }) => drop).toReversed())
  for (const { name, columns } of tables) {
    const table = sql.table(name)
    await sql`delete from ${table}`.execute(tx)
    for await (const rows of rowsOf(name, columns))
      await sql`insert into ${table} select * from json_populate_recordset(null::${table}, ${rows})`.execute(
        tx,
      )
  }
  for (const [done, { create }] of deferred.entries()) {
    onIndex(done, deferred.length)
    await runStatements(tx, [create])
  }
  await runStatements(tx, [`analyze ${tables.map(({ name }) => name)}`, ...captureStatements()])
}

/** The hub takes the desktop's place as the authority, and returns the shop's version after that. */
async function takeOver(tx: Db, { name, ...desktop }: Arrival['desktop']): Promise<number> {
  const { version, prefix } = await tx
    .updateTable('station')
    .set((row) => ({ version: row('version', '+', 1) }))
    .returning(['version', 'prefix'])
    .executeTakeFirstOrThrow()
  await recordPrefix(tx, prefix, desktop.station_id)
  const id = v7()
  await tx
    .updateTable('station')
    .set({ id, prefix: await claimPrefix(tx, id) })
    .execute()
  await insertStation(tx, desktop, { name, prefix, user_ids: null, holds_confidential: 1 })
  return version
}

/** Takes a whole shop in, in one transaction. Its versions come with it, so its stations go on from their cursors. */
export function admitShop(database: HubDatabase, arrival: Arrival): Promise<void> {
  const { shop_id: id } = arrival
  const schema = schemaOf(id)
  return database
    .inSchema(schema)
    .transaction()
    .execute(async (tx) => {
      await lockSchema(tx, schema)
      await refuseShopInUse(tx, id)
      await runStatements(tx, [
        `drop schema if exists ${schema} cascade`,
        `create schema ${schema}`,
        ...MIGRATIONS.flatMap((migration) => migration('postgres')),
      ])
      await load(tx, arrival)
      const shop = { id, format: MIGRATIONS.length, arrived_version: await takeOver(tx, arrival.desktop) }
      const directory = directoryFrom(tx)
      await directory.deleteFrom('shops').where('id', '=', id).execute()
      await directory.insertInto('shops').values(shop).execute()
      await publishSnapshots(directory, arrival.snapshots)
      await notifyReshaped(tx)
    })
}
