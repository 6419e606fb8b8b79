import { type Failure, Refusal, refusal } from '@shared/failure'
import { type Actor, Can, may } from '@shared/permissions'
import { type SelectQueryBuilder, sql } from 'kysely'
import { z } from 'zod'
import { requirePermission } from '../engine/admit'
import type { CommandContext, Envelope } from '../engine/context'
import { type Command, command, query } from '../engine/entries'
import { Id, NoInput, page } from '../engine/fields'
import type { Db, Tables } from '../tables'
import type { FindCommand } from './authority'
import { book } from './book'
import { isSendable } from './push'
import type { AttentionRow } from './tables'

export interface AttentionItem extends Omit<AttentionRow, 'reasons' | 'envelope' | 'sequence'> {
  user_name: string
  reasons: Failure[]
  input: unknown
  /** The numbers that the station gave to the command's documents. */
  numbers: string[]
  can_retry: boolean
}

/** An input may hold costs, so staff see their own commands and only an administrator sees everybody's. */
function visibleTo(db: Db, actor: Actor): SelectQueryBuilder<Tables, 'attention_items', object> {
  const items = db.selectFrom('attention_items')
  if (actor.is_admin) return items
  return items.where('user_id', 'in', may(actor, Can.ManageSettings) ? [actor.id, ''] : [actor.id])
}

function isUnbooked(item: Pick<AttentionRow, 'kind' | 'state'>): boolean {
  return (item.kind === 'refused' || item.kind === 'held') && item.state !== 'retried'
}

const list = query({
  name: 'attention.list',
  needs: 'staff',
  reads: ['attention_items', 'users'],
  input: z.strictObject({ state: z.enum(['open', 'closed']).default('open'), ...page }),
  async run(db, { state, offset, limit }, { actor }): Promise<{ total: number; rows: AttentionItem[] }> {
    const items = visibleTo(db, actor).where('state', state === 'open' ? '=' : '<>', 'open')
    const { total } = await items.select(sql<number>`count(*)`.as('total')).executeTakeFirstOrThrow()
    const found = await items
      .selectAll()
      .orderBy('at', 'desc')
      .orderBy('id')
      .offset(offset)
      .limit(limit)
      .execute()
    const users = await db.selectFrom('users').select(['id', 'name']).execute()
    const rows = found.map(({ reasons, envelope, sequence: _, ...item }): AttentionItem => {
      const { input = null, numbers = {} }: Partial<Envelope> = JSON.parse(envelope)
      return {
        ...item,
        user_name: users.find((user) => user.id === item.user_id)?.name ?? '',
        reasons: JSON.parse(reasons),
        input,
        numbers: Object.values(numbers),
        can_retry: isUnbooked(item),
      }
    })
    return { total, rows }
  },
})

const count = query({
  name: 'attention.count',
  needs: 'staff',
  reads: ['attention_items'],
  input: NoInput,
  run: (db, _input, { actor }) =>
    visibleTo(db, actor)
      .where('state', '=', 'open')
      .select(sql<number>`count(*)`.as('open'))
      .executeTakeFirstOrThrow(),
})

export async function requireItem(db: Db, id: string, actor: Actor): Promise<AttentionRow> {
  const item = await visibleTo(db, actor).selectAll().where('id', '=', id).executeTakeFirst()
  if (!item) throw refusal('sync.errors.itemNotFound')
  return item
}

async function close(
  tx: Db,
  id: string,
  state: 'retried' | 'dismissed',
  context: CommandContext,
): Promise<void> {
  await tx
    .updateTable('attention_items')
    .set({ state, resolved_by: context.actor.id, resolved_at: context.now })
    .where('id', '=', id)
    .execute()
}

const dismiss = command({
  name: 'attention.dismiss',
  kind: 'request',
  needs: 'staff',
  input: z.strictObject({ ids: z.array(Id).min(1).max(1000) }),
  async run(tx, { ids }, context) {
    for (const id of ids) {
      const item = await requireItem(tx, id, context.actor)
      // Goods or money have moved, so whoever sent it cannot also make it vanish.
      if (item.kind === 'held') requirePermission(context.actor, 'admin')
      if (item.state === 'open') await close(tx, id, 'dismissed', context)
    }
  },
})

/** Books a waiting command in the name of who retries it, with the ids, time and numbers that it first had. */
async function retryOne(
  tx: Db,
  item: AttentionRow,
  context: CommandContext,
  findCommand: FindCommand,
): Promise<Failure | undefined> {
  const entry = findCommand(item.name)
  if (!isSendable(entry)) return refusal('errors.unknownCall', { name: item.name }).failure
  const booked = await book(tx, entry, JSON.parse(item.envelope), { userId: context.actor.id })
  if (!booked.failure && !booked.result) await close(tx, item.id, 'retried', context)
  return booked.failure
}

/** What waited on a command that is now booked gets its turn, in the order in which it was done. */
async function retryDependents(
  tx: Db,
  cause: AttentionRow,
  context: CommandContext,
  findCommand: FindCommand,
): Promise<{ retried: number; waiting: number }> {
  const later = await visibleTo(tx, context.actor)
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
    if (!booked.has(item.cause_id)) continue
    const failure = await retryOne(tx, item, context, findCommand)
    if (failure) {
      waiting++
      const reasons = JSON.stringify([failure])
      await tx
        .updateTable('attention_items')
        .set({ cause_id: null, reasons })
        .where('id', '=', item.id)
        .execute()
    } else booked.add(item.id)
  }
  return { retried: booked.size, waiting }
}

const Retry = z.strictObject({ id: Id })

/** The registry lists this entry, so it passes itself in. */
export function retryEntry(
  findCommand: FindCommand,
): Command<'attention.retry', typeof Retry, { retried: number; waiting: number }> {
  return command({
    name: 'attention.retry',
    kind: 'online',
    needs: 'staff',
    input: Retry,
    async run(tx, { id }, context) {
      const item = await requireItem(tx, id, context.actor)
      if (!isUnbooked(item)) throw refusal('sync.errors.alreadyBooked')
      const failure = await retryOne(tx, item, context, findCommand)
      if (failure) throw new Refusal(failure)
      return retryDependents(tx, item, context, findCommand)
    },
  })
}

export const attentionEntries = [list, count, dismiss]
