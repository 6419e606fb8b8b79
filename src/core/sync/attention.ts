import type { Failure } from '@shared/failure'
import type { Envelope } from '../engine/context'
import { saveRows } from '../engine/rows'
import type { Db, Tables } from '../tables'
import type { AttentionKind } from './tables'

const REASONS_KEPT = 50

const UUIDS = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/g

/** What every id that a command makes begins with: its time and its sequence number. */
function originOf(id: string): { at: number; sequence: number } {
  return {
    at: Number.parseInt(id.slice(0, 8) + id.slice(9, 13), 16),
    sequence: Number.parseInt(id.slice(15, 18), 16),
  }
}

/** The station's latest command that waits unbooked and would have made something that this one names. */
async function findCause(db: Db, envelope: Envelope): Promise<string | null> {
  const waiting = await db
    .selectFrom('attention_items')
    .select(['id', 'at', 'sequence'])
    .where('state', '=', 'open')
    .where('station_id', '=', envelope.station_id)
    .where('sequence', '<', envelope.sequence)
    .where('kind', 'in', ['refused', 'held'])
    .orderBy('sequence', 'desc')
    .execute()
  if (waiting.length === 0) return null
  const named = (JSON.stringify(envelope.input ?? null).match(UUIDS) ?? []).map(originOf)
  const origins = new Set(named.map(({ at, sequence }) => `${at} ${sequence}`))
  return waiting.find(({ at, sequence }) => origins.has(`${at} ${sequence % 0x1000}`))?.id ?? null
}

/** Puts a command on the list, with all that is needed to run it again. */
export async function raiseAttention(
  tx: Db,
  kind: AttentionKind,
  envelope: Envelope,
  reasons: readonly Failure[],
): Promise<void> {
  const { id, station_id, user_id, name, at, sequence } = envelope
  const distinct = [...new Map(reasons.map((reason) => [JSON.stringify(reason), reason])).values()]
  await saveRows(tx, 'attention_items', [
    {
      ...{ id, kind, station_id, user_id, name, at, sequence },
      state: 'open',
      cause_id: kind === 'flagged' ? null : await findCause(tx, envelope),
      resolved_by: null,
      resolved_at: null,
      reasons: JSON.stringify(distinct.slice(0, REASONS_KEPT)),
      envelope: JSON.stringify(envelope),
    },
  ])
}

export async function noteCopiedStation(tx: Db, stream: Tables['sync_streams'], at: number): Promise<void> {
  const params = { prefix: String(stream.prefix).padStart(3, '0') }
  const reasons: Failure[] = [{ success: false, message_code: 'sync.flags.copiedStation', params }]
  const { id, station_id, sequence } = stream
  await tx
    .insertInto('attention_items')
    .values({
      ...{ id, station_id, sequence, at, user_id: '', name: '', envelope: '{}' },
      kind: 'station',
      state: 'open',
      reasons: JSON.stringify(reasons),
    })
    .execute()
}
