import { refusal } from '@shared/failure'
import { sql } from 'kysely'
import { v7 } from 'uuid'
import type { Snapshot } from '../backend'
import type { Directory } from './directory'

// A hub has no SQLite to make a snapshot with, and a large shop's rows, sent one by one, would keep a new station
// waiting far too long. So it keeps the files that a desktop made, and a station pulls what has changed since.

const PART_BYTES = 4 << 20

async function* inParts(data: AsyncIterable<Uint8Array>): AsyncGenerator<Buffer> {
  let pieces: Uint8Array[] = []
  let size = 0
  for await (const piece of data) {
    pieces.push(piece)
    size += piece.length
    if (size < PART_BYTES) continue
    yield Buffer.concat(pieces)
    pieces = []
    size = 0
  }
  if (size > 0) yield Buffer.concat(pieces)
}

/** A snapshot that is stored, but not yet given to stations. */
export interface Upload {
  id: string
  shop_id: string
  holds_confidential: boolean
  parts: number
}

export async function uploadSnapshot(
  directory: Directory,
  shop_id: string,
  snapshot: Snapshot,
): Promise<Upload> {
  const { holds_confidential, bytes, data } = snapshot
  const id = v7()
  await directory
    .deleteFrom('snapshots')
    .where('parts', 'is', null)
    .where('made_at', '<', sql<Date>`now() - interval '1 day'`)
    .execute()
  await directory
    .insertInto('snapshots')
    .values({ id, shop_id, holds_confidential, bytes, cursor: JSON.stringify(snapshot.cursor), parts: null })
    .execute()
  let parts = 0
  for await (const part of inParts(data))
    await directory
      .insertInto('snapshot_parts')
      .values({ snapshot_id: id, position: parts++, data: part })
      .execute()
  return { id, shop_id, holds_confidential, parts }
}

/** Each takes the place of its shop's earlier snapshot of its kind. */
export async function publishSnapshots(tx: Directory, uploads: readonly Upload[]): Promise<void> {
  for (const { id, shop_id, holds_confidential, parts } of uploads) {
    await tx
      .deleteFrom('snapshots')
      .where('shop_id', '=', shop_id)
      .where('holds_confidential', '=', holds_confidential)
      .where('parts', 'is not', null)
      .execute()
    await tx.updateTable('snapshots').set({ parts }).where('id', '=', id).execute()
  }
}

async function* readParts(directory: Directory, id: string, count: number): AsyncGenerator<Buffer> {
  for (let position = 0; position < count; position++) {
    const { data } = await directory
      .selectFrom('snapshot_parts')
      .select('data')
      .where('snapshot_id', '=', id)
      .where('position', '=', position)
      .executeTakeFirstOrThrow()
    yield data
  }
}

export async function keptSnapshot(
  directory: Directory,
  shopId: string,
  holds_confidential: boolean,
): Promise<Snapshot> {
  const kept = await directory
    .selectFrom('snapshots')
    .selectAll()
    .where('shop_id', '=', shopId)
    .where('holds_confidential', '=', holds_confidential)
    .where('parts', 'is not', null)
    .orderBy('made_at', 'desc')
    .executeTakeFirst()
  if (!kept) throw refusal('sharing.noSnapshot')
  const { id, cursor, bytes, parts } = kept
  return { cursor: JSON.parse(cursor), bytes, holds_confidential, data: readParts(directory, id, parts ?? 0) }
}
