import { MESSAGE_STATES, type MessageState } from '@shared/messages'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { requirePermission } from '../engine/admit'
import { command, query } from '../engine/entries'
import { Id, page, text } from '../engine/fields'
import type { SentMessage } from './tables'

/** News may come late or twice, and never takes a message back to an earlier state. */
const RANKS: Record<MessageState, number> = {
  queued: 0,
  unsure: 1,
  failed: 1,
  sent: 2,
  undelivered: 3,
  delivered: 4,
}

const PROBLEMS = ['refused', 'unknown', 'malformed', 'tooLate'] as const

const record = command({
  name: 'messages.record',
  kind: 'online',
  needs: 'admin',
  input: z.strictObject({
    id: Id,
    state: z.enum(MESSAGE_STATES).exclude(['queued']),
    external_id: text(200).nullable().default(null),
    problem: z.enum(PROBLEMS).nullable().default(null),
    detail: text(1000).default(''),
  }),
  async run(tx, { id, external_id, ...news }, { now }) {
    const message = await tx.selectFrom('sent_messages').selectAll().where('id', '=', id).executeTakeFirst()
    if (!message || RANKS[news.state] < RANKS[message.state]) return { id }
    const sent_at = message.sent_at ?? (RANKS[news.state] >= RANKS.sent ? now : null)
    await tx
      .updateTable('sent_messages')
      .set({ ...news, sent_at, external_id: external_id ?? message.external_id })
      .where('id', '=', id)
      .execute()
    return { id }
  },
})

export interface MessageView extends Omit<SentMessage, 'external_id'> {
  /** Null once the connection is removed. */
  connection_name: string | null
  user_name: string | null
  display_id: string | null
}

const list = query({
  name: 'messages.page',
  needs: Can.ManageOrders,
  reads: ['sent_messages', 'connections'],
  input: z.strictObject({
    id: Id.optional(),
    order_id: Id.optional(),
    state: z.enum(MESSAGE_STATES).optional(),
    ...page,
  }),
  async run(db, { offset, limit, ...filter }, { actor }) {
    // The whole log has summaries and every warehouse's buyers.
    if (!filter.order_id) requirePermission(actor, 'admin')
    let chosen = db.selectFrom('sent_messages as message')
    for (const column of ['id', 'order_id', 'state'] as const) {
      const value = filter[column]
      if (value) chosen = chosen.where(`message.${column}`, '=', value)
    }
    const { total } = await chosen.select(db.fn.countAll<number>().as('total')).executeTakeFirstOrThrow()
    const found = await chosen
      .leftJoin('connections', 'connections.id', 'message.connection_id')
      .leftJoin('users', 'users.id', 'message.user_id')
      .leftJoin('orders', 'orders.id', 'message.order_id')
      .selectAll('message')
      .select(['connections.name as connection_name', 'users.name as user_name', 'orders.display_id'])
      .orderBy('message.created_at', 'desc')
      .orderBy('message.id', 'desc')
      .offset(offset)
      .limit(limit)
      .execute()
    const rows = found.map(({ external_id: _id, ...row }): MessageView => {
      const isOrphan = row.state === 'queued' && row.connection_name === null
      return isOrphan ? { ...row, state: 'failed' } : row
    })
    return { total, rows }
  },
})

export const logEntries = [record, list]
