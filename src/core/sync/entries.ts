import { byId } from '@shared/collections'
import { type Failure, Refusal, refusal } from '@shared/failure'
import { type Actor, Can, may } from '@shared/permissions'
import { type SelectQueryBuilder, sql } from 'kysely'
import { z } from 'zod'
import { requirePermission } from '../engine/admit'
import type { Envelope } from '../engine/context'
import { type Command, command, query } from '../engine/entries'
import { Id, NoInput, page } from '../engine/fields'
import type { Db, Tables } from '../tables'
import type { FindCommand } from './authority'
import { documentsOf, idsIn } from './named-records'
import { retryDependents, retryItem } from './retry'
import type { AttentionRow } from './tables'

export interface AttentionItem extends Omit<AttentionRow, 'reasons' | 'envelope' | 'sequence'> {
  user_name: string
  reasons: Failure[]
  input: unknown
  /** The numbers that the station gave to the command's documents, or else of the first documents that it names. */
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

const IDS_LOOKED_UP = 20

/** Packing or cancelling makes no document, so such an item goes by the number of the one that it is about. */
async function withNamedNumbers(db: Db, items: AttentionItem[]): Promise<AttentionItem[]> {
  const named = items.map(({ numbers, input }) =>
    numbers.length > 0 ? [] : idsIn(input).slice(0, IDS_LOOKED_UP),
  )
  const documents = byId(await documentsOf(db, [...new Set(named.flat())]))
  return items.map((item, place) => ({
    ...item,
    numbers: [...item.numbers, ...(named[place] ?? []).flatMap((id) => documents.get(id)?.label ?? [])],
  }))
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
    return { total, rows: await withNamedNumbers(db, rows) }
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
      if (item.state !== 'open') continue
      const closed = { state: 'dismissed', resolved_by: context.actor.id, resolved_at: context.now } as const
      await tx.updateTable('attention_items').set(closed).where('id', '=', id).execute()
    }
  },
})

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
    async run(tx, { id }, { actor, now }) {
      const item = await requireItem(tx, id, actor)
      if (!isUnbooked(item)) throw refusal('sync.errors.alreadyBooked')
      const mayRun = ({ user_id }: AttentionRow): boolean => actor.is_admin || user_id === actor.id
      const retrying = { findCommand, now, userId: actor.id, mayRun }
      const failure = await retryItem(tx, item, retrying)
      if (failure) throw new Refusal(failure)
      return retryDependents(tx, item, retrying)
    },
  })
}

export const attentionEntries = [list, count, dismiss]
