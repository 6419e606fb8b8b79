import { WEBHOOK_EVENTS, type WebhookEvent } from '@shared/integrations'
import type { CommandContext } from '../engine/context'
import { naturalId } from '../engine/ids'
import { prepared } from '../engine/prepared'
import { insertRows } from '../engine/rows'
import type { ShopEvent } from '../events'
import type { Db } from '../tables'
import { MESSAGES_OF, type WebhookMessage } from './messages'
import type { Delivery } from './tables'

const subscriptions = prepared((db) => db.selectFrom('webhooks').select(['id', 'events']))

export async function lastSequence(db: Db, webhookId: string): Promise<number> {
  const { last } = await db
    .selectFrom('webhook_deliveries')
    .select((row) => row.fn.max<number | null>('sequence').as('last'))
    .where('webhook_id', '=', webhookId)
    .executeTakeFirstOrThrow()
  return last ?? 0
}

/** Returns the deliveries' ids. They are not taken from the context, whose ids must be the same on every station. */
export async function enqueue(
  tx: Db,
  { shop, now }: CommandContext,
  webhook_id: string,
  messages: readonly WebhookMessage[],
): Promise<string[]> {
  if (messages.length === 0) return []
  const first = (await lastSequence(tx, webhook_id)) + 1
  const timestamp = new Date(now).toISOString()
  const deliveries = messages.map(({ type, subject, data }, index): Delivery => {
    const sequence = first + index
    // A restored shop counts the same numbers again, and the time keeps its new messages from passing for repeats.
    const id = naturalId('delivery', webhook_id, sequence, now)
    return {
      id,
      webhook_id,
      sequence,
      type,
      subject,
      body: JSON.stringify({ id, type, sequence, timestamp, shop_id: shop.id, data }),
      created_at: now,
      state: 'pending',
      // Due at once, whatever the clock of the command's station said.
      due_at: 0,
      claim: null,
      failures: 0,
      attempts: '[]',
    }
  })
  await insertRows(tx, 'webhook_deliveries', deliveries)
  return deliveries.map((delivery) => delivery.id)
}

/** Queues a command's news in its own transaction, so that there is a message if and only if it happened. */
export async function followWebhooks(
  tx: Db,
  context: CommandContext,
  events: readonly ShopEvent[],
): Promise<void> {
  if (!context.isAuthority || events.length === 0) return
  const webhooks = (await subscriptions(tx).execute()).map(({ id, events: types }) => ({
    id,
    types: JSON.parse(types) as string[],
  }))
  const isWanted = (type: WebhookEvent): boolean => webhooks.some(({ types }) => types.includes(type))
  const byType: WebhookMessage[][] = []
  for (const type of WEBHOOK_EVENTS.filter(isWanted)) byType.push(await MESSAGES_OF[type](tx, events))
  for (const { id, types } of webhooks) {
    const messages = byType.flat().filter((message) => types.includes(message.type))
    await enqueue(tx, context, id, messages)
  }
}
