import { sum } from '@shared/arithmetic'
import { fieldRefusal, refusal } from '@shared/failure'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { enqueueJobs, jobIdOf } from '../connections/outbox'
import { requireConnection } from '../connections/store'
import type { CommandContext } from '../engine/context'
import { command } from '../engine/entries'
import { Amount, Id, text } from '../engine/fields'
import { insertRows } from '../engine/rows'
import { accountOf } from '../returns/account'
import type { Db } from '../tables'
import { postRefund } from './posting'
import { jobFor, LinkJob, orderOf, requireLink } from './store'
import type { PaymentLink, PaymentRefund } from './tables'

export async function requireRefund(db: Db, id: string): Promise<PaymentRefund> {
  const refund = await db.selectFrom('payment_refunds').selectAll().where('id', '=', id).executeTakeFirst()
  if (!refund) throw refusal('paymentLinks.errors.notFound')
  return refund
}

/** No more than came through the link, and no more than the order still holds once refunds under way are paid. */
export async function refundable(db: Db, link: PaymentLink): Promise<number> {
  if (link.state !== 'paid') return 0
  const underWay = await db
    .selectFrom('payment_refunds as refund')
    .innerJoin('payment_links as link', 'link.id', 'refund.link_id')
    .select(['refund.amount', 'refund.link_id'])
    .where('link.order_id', '=', link.order_id)
    .where('refund.state', 'in', ['pending', 'unsure'])
    .execute()
  const ofLink =
    link.paid - link.refunded - sum(underWay, (one) => (one.link_id === link.id ? one.amount : 0))
  const order = link.is_posted ? await orderOf(db, link) : undefined
  if (!order) return ofLink
  const { held } = await accountOf(db, order)
  return Math.max(0, Math.min(ofLink, held - sum(underWay, (one) => one.amount)))
}

/** The ledger is told only once the service has paid it out. */
const refund = command({
  name: 'paymentLinks.refund',
  kind: 'online',
  needs: Can.ManageOrders,
  input: z.strictObject({ id: Id, order_id: Id, amount: Amount.positive(), reason: text(100).default('') }),
  async run(tx, { id, order_id, amount, reason }, context) {
    const link = await requireLink(tx, id, order_id)
    await requireConnection(tx, link.connection_id)
    const most = await refundable(tx, link)
    if (amount > most) throw fieldRefusal('amount', 'paymentLinks.errors.moreThanRefundable', { most })
    const refund_id = context.newId()
    const asked = { user_id: context.actor.id, created_at: context.now }
    await insertRows(tx, 'payment_refunds', [
      { id: refund_id, link_id: id, amount, reason, state: 'pending', detail: '', ...asked },
    ])
    await enqueueJobs(tx, context, [{ ...jobFor(link, LinkJob.Refund, refund_id), subject_id: id }])
    return { refund_id }
  },
})

async function settle(
  tx: Db,
  context: CommandContext,
  { id, link_id, amount, state: before }: PaymentRefund,
  outcome: Pick<PaymentRefund, 'state' | 'detail'>,
): Promise<void> {
  if (before === 'done') return
  await tx.updateTable('payment_refunds').set(outcome).where('id', '=', id).execute()
  if (outcome.state === 'done') await postRefund(tx, context, await requireLink(tx, link_id), amount)
}

const recordRefund = command({
  name: 'paymentLinks.recordRefund',
  kind: 'online',
  needs: 'admin',
  input: z.strictObject({
    id: Id,
    state: z.enum(['done', 'failed', 'unsure']),
    detail: text(500).default(''),
  }),
  async run(tx, { id, ...outcome }, context) {
    await settle(tx, context, await requireRefund(tx, id), outcome)
    return { id }
  },
})

/** Someone has looked at the service, for a refund whose outcome Sampan cannot learn. */
const decideRefund = command({
  name: 'paymentLinks.decideRefund',
  kind: 'online',
  needs: Can.ManageOrders,
  input: z.strictObject({ id: Id, order_id: Id, was_paid: z.boolean() }),
  async run(tx, { id, order_id, was_paid }, context) {
    const found = await requireRefund(tx, id)
    const link = await requireLink(tx, found.link_id, order_id)
    const jobId = jobIdOf(jobFor(link, LinkJob.Refund, id))
    const job = await tx
      .selectFrom('connection_jobs')
      .select('state')
      .where('id', '=', jobId)
      .executeTakeFirst()
    if (job?.state === 'pending' || found.state === 'done' || found.state === 'failed')
      throw refusal('connections.errors.jobNotStopped')
    await tx
      .updateTable('connection_jobs')
      .set({ state: was_paid ? 'done' : 'cancelled' })
      .where('id', '=', jobId)
      .execute()
    await settle(tx, context, found, { state: was_paid ? 'done' : 'failed', detail: '' })
    return { id }
  },
})

export const refundCommands = [refund, recordRefund, decideRefund]
