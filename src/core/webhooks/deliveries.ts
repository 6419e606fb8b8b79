import { refusal } from '@shared/failure'
import { type Attempt, DELIVERY_STATES, maySend, TEST_EVENT, WEBHOOK_EVENTS } from '@shared/integrations'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { command, query } from '../engine/entries'
import { Id, page } from '../engine/fields'
import { enqueue } from './outbox'
import { requireWebhook } from './webhooks'

const DUE_AGAIN = { state: 'pending', due_at: 0, failures: 0 } as const

const sendTest = command({
  name: 'webhooks.sendTest',
  kind: 'online',
  needs: Can.ConnectServices,
  input: z.strictObject({ id: Id }),
  async run(tx, { id }, context) {
    const { name, is_paused } = await requireWebhook(tx, id, context.actor)
    if (is_paused) throw refusal('integrations.errors.paused')
    const [delivery_id] = await enqueue(tx, context, id, [{ type: TEST_EVENT, subject: '', data: { name } }])
    return { delivery_id }
  },
})

/** A message that is being sent at this moment is left to its sender. */
const resend = command({
  name: 'webhooks.resend',
  kind: 'online',
  needs: Can.ConnectServices,
  input: z.strictObject({ delivery_id: Id }),
  async run(tx, { delivery_id }, { actor }) {
    const delivery = await tx
      .selectFrom('webhook_deliveries')
      .select(['webhook_id', 'claim'])
      .where('id', '=', delivery_id)
      .executeTakeFirst()
    if (!delivery) throw refusal('integrations.errors.deliveryNotFound')
    const { is_paused } = await requireWebhook(tx, delivery.webhook_id, actor)
    if (is_paused) throw refusal('integrations.errors.paused')
    if (delivery.claim !== null) throw refusal('integrations.errors.beingSent')
    await tx.updateTable('webhook_deliveries').set(DUE_AGAIN).where('id', '=', delivery_id).execute()
    return { delivery_id }
  },
})

/** After a receiver is mended: all that was given up or is waiting for a retry goes now. */
const resendFailed = command({
  name: 'webhooks.resendFailed',
  kind: 'online',
  needs: Can.ConnectServices,
  input: z.strictObject({ id: Id }),
  async run(tx, { id }, { actor }) {
    const { is_paused } = await requireWebhook(tx, id, actor)
    if (is_paused) throw refusal('integrations.errors.paused')
    const { numUpdatedRows } = await tx
      .updateTable('webhook_deliveries')
      .set(DUE_AGAIN)
      .where('state', 'in', ['failed', 'pending'])
      .where('webhook_id', '=', id)
      .where('failures', '>', 0)
      .where('type', '!=', TEST_EVENT)
      .where('claim', 'is', null)
      .executeTakeFirstOrThrow()
    return { count: Number(numUpdatedRows) }
  },
})

const deliveryPage = query({
  name: 'webhooks.deliveries',
  needs: Can.ConnectServices,
  reads: ['webhook_deliveries', 'webhooks'],
  input: z.strictObject({
    id: Id.optional(),
    webhook_id: Id.optional(),
    state: z.enum(DELIVERY_STATES).optional(),
    ...page,
  }),
  async run(db, { id, webhook_id, state, offset, limit }, { actor }) {
    const hidden = WEBHOOK_EVENTS.filter((type) => !maySend(actor, type))
    let chosen = db.selectFrom('webhook_deliveries as delivery')
    if (id) chosen = chosen.where('delivery.id', '=', id)
    if (webhook_id) chosen = chosen.where('webhook_id', '=', webhook_id)
    if (state) chosen = chosen.where('state', '=', state)
    if (hidden.length > 0) chosen = chosen.where('type', 'not in', hidden)
    const { total } = await chosen.select(db.fn.countAll<number>().as('total')).executeTakeFirstOrThrow()
    const rows = await chosen
      .innerJoin('webhooks', 'webhooks.id', 'delivery.webhook_id')
      .select(['delivery.id', 'sequence', 'type', 'subject', 'body', 'delivery.created_at', 'state'])
      .select(['due_at', 'failures', 'attempts', 'webhooks.name as webhook_name'])
      .orderBy('delivery.created_at', 'desc')
      .orderBy('sequence', 'desc')
      .offset(offset)
      .limit(limit)
      .execute()
    return {
      total,
      rows: rows.map(({ failures, ...row }) => ({
        ...row,
        state: row.state === 'pending' && failures > 0 ? ('retrying' as const) : row.state,
        attempts: JSON.parse(row.attempts) as Attempt[],
      })),
    }
  },
})

export const deliveryEntries = [sendTest, resend, resendFailed, deliveryPage]
