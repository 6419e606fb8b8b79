import { randomInt } from 'node:crypto'
import type { Envelope } from '@core/engine/context'
import { prepared } from '@core/engine/prepared'
import { MIGRATIONS } from '@core/migrations'
import { FIRST_SELF_TAKEN_PREFIX, LAST_PREFIX } from '@core/sync/prefixes'
import type { Cursor } from '@core/sync/protocol'
import type { ReplicaRow } from '@core/sync/tables'
import type { Db } from '@core/tables'
import { present } from '@shared/collections'
import { refusal } from '@shared/failure'
import { v7 } from 'uuid'
import type { Sqlite } from '../db/sqlite'

export interface ReplicaState extends Omit<ReplicaRow, 'cursor'> {
  cursor: Cursor
  station_id: string
  prefix: number
  /** Of the station's last command. */
  sequence: number
}

const replicaRow = prepared((db) =>
  db
    .selectFrom(['replica', 'station'])
    .selectAll('replica')
    .select(['station.id as station_id', 'prefix', 'sequence']),
)

export async function findReplica(db: Db): Promise<ReplicaState | undefined> {
  const row = await replicaRow(db).executeTakeFirst()
  return row && { ...row, cursor: JSON.parse(row.cursor) }
}

export async function readReplica(db: Db): Promise<ReplicaState> {
  return present(await findReplica(db))
}

/** The station's commands after a sequence number, in order, each with the length of its JSON. */
export function* commandsAfter(sqlite: Sqlite, sequence: number): Generator<[Envelope, number]> {
  const next = sqlite.prepare<[number], string>(
    'select envelope from outbox where sequence > ? order by sequence limit 1',
  )
  let json = next.pluck().get(sequence)
  while (json !== undefined) {
    const envelope: Envelope = JSON.parse(json)
    yield [envelope, json.length]
    json = next.get(envelope.sequence)
  }
}

export interface Enrolment {
  station_id: string
  prefix: number
  /** The authority's `currentCursor`, read in the snapshot that this file equals. */
  cursor: Cursor
  holds_confidential: boolean
}

/** Makes a copy of the shop follow its authority from now on. A writer runs it with `writeRole`. */
export async function becomeReplica(tx: Db, enrolment: Enrolment, now = Date.now()): Promise<void> {
  const { station_id, prefix, holds_confidential } = enrolment
  const { sequence, version } = await tx
    .updateTable('station')
    .set({ id: station_id, prefix })
    .returning(['sequence', 'version'])
    .executeTakeFirstOrThrow()
  const leftovers = [
    'replica',
    'outbox',
    'before_images',
    'sync_checkpoints',
    'sync_streams',
    'sync_marks',
  ] as const
  for (const table of leftovers) await tx.deleteFrom(table).execute()
  const start = { cursor: JSON.stringify(enrolment.cursor), settled: sequence }
  await tx
    .insertInto('replica')
    .values({
      ...start,
      stream_id: v7(),
      holds_confidential: Number(holds_confidential),
      format: MIGRATIONS.length,
      pulled_at: now,
    })
    .execute()
  await tx
    .insertInto('sync_checkpoints')
    .values({ ...start, local_version: version + 1, at: now })
    .execute()
}

/** By chance, because the same backup may be restored twice, and nothing in it tells what the other copy took. */
function unusedPrefix(sqlite: Sqlite, alsoUsed: readonly number[]): number {
  const known = sqlite
    .prepare<[], number>('select cast(id as integer) from document_prefixes union select prefix from station')
    .pluck()
    .all()
  const used = new Set([...known, ...alsoUsed])
  const count = LAST_PREFIX - FIRST_SELF_TAKEN_PREFIX + 1
  const free = Array.from({ length: count }, (_, index) => FIRST_SELF_TAKEN_PREFIX + index).filter(
    (prefix) => !used.has(prefix),
  )
  if (free.length === 0) throw refusal('sync.errors.prefixesUsedUp')
  return present(free[randomInt(free.length)])
}

/**
 * For a file that came from a backup or is a copy: another file may have gone on from where it stands. It takes a
 * prefix that no document has, and a replica counts its commands afresh and keeps those that are pending.
 */
export function markRestored(sqlite: Sqlite, usedPrefixes: readonly number[] = []): number {
  const prefix = unusedPrefix(sqlite, usedPrefixes)
  sqlite.transaction(() => {
    const isReplica = sqlite.prepare('update replica set stream_id = ?, place = null').run(v7()).changes > 0
    if (!isReplica) {
      const remember = sqlite.prepare('insert or ignore into document_prefixes select ?, id from station')
      const own = sqlite.prepare<[], number>('select prefix from station').pluck().get()
      for (const used of [own, prefix, ...usedPrefixes]) remember.run(String(used))
      // No trigger watches this connection, and stations must come to hold these rows too.
      sqlite.exec(`
        update station set version = version + 1;
        replace into row_changes select 'document_prefixes', given.id, version, 0 from document_prefixes as given, station`)
    }
    sqlite.prepare('update station set prefix = ?').run(prefix)
  })()
  return prefix
}
