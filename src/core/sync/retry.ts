import { type Failure, refusal } from '@shared/failure'
import type { Envelope } from '../engine/context'
import type { Db } from '../tables'
import { findCause } from './attention'
import { type FindCommand, isSendable } from './authority'
import { type Booking, book } from './book'
import type { AttentionRow } from './tables'

export interface Retrying {
  findCommand: FindCommand
  now: number
  /** The person who retries, in whose name the commands then run. Without one, each runs as its own user. */
  userId?: string
  mayRun(item: AttentionRow): boolean
}

/** Books a waiting command with the ids, time and numbers that it first had. */
export async function retryItem(
  tx: Db,
  item: AttentionRow,
  { findCommand, now, userId }: Retrying,
  { hasHappened }: Pick<Booking, 'hasHappened'> = {},
): Promise<Failure | undefined> {
  const entry = findCommand(item.name)
  if (!isSendable(entry)) return refusal('errors.unknownCall', { name: item.name }).failure
  const booked = await book(tx, entry, JSON.parse(item.envelope), { userId, hasHappened })
  if (booked.failure || booked.result === 'flagged') return booked.failure
  await tx
    .updateTable('attention_items')
    .set({ state: 'retried', resolved_by: userId ?? null, resolved_at: now })
    .where('id', '=', item.id)
    .execute()
  return undefined
}

/** What waited on a command that is now booked gets its turn, in the order in which it was done. */
export async function retryDependents(
  tx: Db,
  cause: AttentionRow,
  retrying: Retrying,
): Promise<{ retried: number; waiting: number }> {
  const later = await tx
    .selectFrom('attention_items')
    .selectAll()
    .where('state', '=', 'open')
    .where('station_id', '=', cause.station_id)
    .where('sequence', '>', cause.sequence)
    .where('cause_id', 'is not', null)
    .orderBy('sequence')
    .execute()
  const booked = new Set<string | null>([cause.id])
  let waiting = 0
  for (const item of later) {
    if (!booked.has(item.cause_id) || !retrying.mayRun(item)) continue
    const failure = await retryItem(tx, item, retrying)
    if (!failure) {
      booked.add(item.id)
      continue
    }
    waiting++
    const cause_id = (await findCause(tx, JSON.parse(item.envelope)))?.id ?? null
    const reasons = JSON.stringify([failure])
    await tx.updateTable('attention_items').set({ cause_id, reasons }).where('id', '=', item.id).execute()
  }
  return { retried: booked.size, waiting }
}

/**
 * An order that was refused for lack of stock has happened all the same once it is paid or packed, and so has a
 * product once it is sold. Books the refused commands that made what a fact names, and tells whether there were any.
 */
export async function bookCauses(tx: Db, fact: Envelope, retrying: Retrying): Promise<boolean> {
  let hasBooked = false
  for (let cause = await findCause(tx, fact); cause; cause = await findCause(tx, fact)) {
    if (!retrying.mayRun(cause)) break
    // Booking its own causes gives it a turn as well.
    if (!(await bookCauses(tx, JSON.parse(cause.envelope), retrying))) {
      if (await retryItem(tx, cause, retrying, { hasHappened: true })) break
      await retryDependents(tx, cause, retrying)
    }
    hasBooked = true
  }
  return hasBooked
}
