import { refusal } from '@shared/failure'
import { prepared } from '../engine/prepared'
import type { Db, Tables } from '../tables'
import { noteAboutStation } from './attention'
import type { EnrolledStation } from './authority'
import { claimPrefix, takePrefix } from './prefixes'
import type { RequestOf } from './protocol'

export type Stream = Tables['sync_streams']

const streamById = prepared((db, id: string) =>
  db.selectFrom('sync_streams').selectAll().where('id', '=', id),
)

const advance = prepared((db, id: string, sequence: number, command_id: string | null) =>
  db.updateTable('sync_streams').set({ sequence, command_id }).where('id', '=', id),
)

export async function findStream(db: Db, id: string, station: EnrolledStation): Promise<Stream | undefined> {
  const stream = await streamById(db, id).executeTakeFirst()
  if (stream && stream.station_id !== station.id) throw refusal('errors.invalid')
  return stream
}

export async function saveStream(tx: Db, { id, sequence, command_id }: Stream): Promise<void> {
  await advance(tx, id, sequence, command_id).execute()
}

/** Starts counting a file's commands. It keeps the prefix that it asks for unless another file has had it. */
export async function openStream(
  tx: Db,
  station: EnrolledStation,
  request: RequestOf<'push'>,
  now: number,
): Promise<Stream> {
  const others = await tx
    .selectFrom('sync_streams')
    .select('prefix')
    .where('station_id', '=', station.id)
    .execute()
  const keepsPrefix =
    others.every((other) => other.prefix !== request.prefix) &&
    (await takePrefix(tx, request.prefix, station.id))
  const stream: Stream = {
    id: request.stream_id,
    station_id: station.id,
    prefix: keepsPrefix ? request.prefix : await claimPrefix(tx, station.id),
    sequence: request.after,
    command_id: null,
  }
  await tx.insertInto('sync_streams').values(stream).execute()
  const prefix = String(stream.prefix).padStart(3, '0')
  if (others.length > 0)
    await noteAboutStation(tx, stream.id, stream, now, refusal('sync.flags.copiedStation', { prefix }))
  return stream
}
