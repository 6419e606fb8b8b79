import { present } from '@shared/collections'
import { v7 } from 'uuid'
import { prepared } from '../engine/prepared'
import type { Db } from '../tables'
import { REPLICATED_TABLES } from './authority'
import type { Cursor } from './protocol'

// A restored authority climbs back through versions that stations have seen, so a version alone proves nothing.

type Witness = Cursor['witness']

const newestWitness = prepared((db) => {
  const mark = db.selectFrom('sync_marks').select(['id', 'version']).orderBy('version', 'desc').limit(1)
  const command = db
    .selectFrom('row_changes')
    .select(['row_id as id', 'version'])
    .where('table_name', '=', 'command_log')
    .orderBy('version', 'desc')
    .limit(1)
  return db
    .selectFrom(mark.as('mark'))
    .select((row) => ['id', 'version', row.lit<number>(1).as('is_mark')])
    .unionAll(
      db
        .selectFrom(command.as('command'))
        .select((row) => ['id', 'version', row.lit<number>(0).as('is_mark')]),
    )
})

const witnessesBetween = prepared((db, first: number, last: number) =>
  db
    .selectFrom('sync_marks')
    .select(['id', 'version'])
    .where('version', '>=', first)
    .where('version', '<=', last)
    .unionAll(
      db
        .selectFrom('row_changes')
        .select(['row_id as id', 'version'])
        .where('table_name', '=', 'command_log')
        .where('version', '>=', first)
        .where('version', '<=', last),
    ),
)

const shopVersion = prepared((db) => db.selectFrom('station').select('version'))

const insertMark = prepared((db, id: string) =>
  db
    .insertInto('sync_marks')
    .values({ id, version: db.selectFrom('station').select('version') })
    .onConflict((conflict) => conflict.column('version').doNothing()),
)

/** A pushed command may be pushed again after a restore, so its id cannot stand for its version as others' do. */
export async function markVersion(tx: Db): Promise<void> {
  await insertMark(tx, v7()).execute()
}

export async function currentWitness(db: Db): Promise<Witness> {
  const found = await newestWitness(db).execute()
  const [newest] = found.toSorted((a, b) => b.version - a.version || b.is_mark - a.is_mark)
  return newest ? { id: newest.id, version: newest.version } : null
}

/** The cursor of a station that holds exactly what this snapshot does. */
export async function currentCursor(db: Db): Promise<Cursor> {
  const witness = await currentWitness(db)
  const later = await db
    .selectFrom('row_changes')
    .select((row) => row.fn.max('version').as('version'))
    .where('table_name', 'in', REPLICATED_TABLES)
    .where('version', '>', witness?.version ?? 0)
    .executeTakeFirst()
  return { version: later?.version ?? witness?.version ?? 0, witness }
}

/** Whether the cursor lies in this authority's past. */
export async function hasPassed(db: Db, { version, witness }: Cursor): Promise<boolean> {
  if (witness) {
    // The witness was the newest of its kind when the cursor was made, so a later one is from another past.
    const found = await witnessesBetween(db, witness.version, version).execute()
    const isOurs =
      found.some(({ id }) => id === witness.id) && found.every((one) => one.version === witness.version)
    if (!isOurs) return false
  }
  return version === witness?.version || version <= present(await shopVersion(db).executeTakeFirst()).version
}
