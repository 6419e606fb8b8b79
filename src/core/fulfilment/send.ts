import { isLive } from '@shared/carriers/bookings'
import { fieldRefusal, type Message, refusal } from '@shared/failure'
import { isDropped, isInWarehouse } from '@shared/fulfilment'
import type { MessageKey } from '@shared/locales'
import { OrderStatus } from '@shared/order-status'
import { MAX_BULK_ORDERS } from '@shared/order-transitions'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { requireListed } from '../access/require-listed'
import { bookingsOf } from '../bookings/store'
import { carrierColumns } from '../carriers/choose'
import { enqueueJobs } from '../connections/outbox'
import { type CommandContext, stamp } from '../engine/context'
import { command } from '../engine/entries'
import { Code, Id } from '../engine/fields'
import { editOrder } from '../orders/edits'
import { requireOrder, requireOrders } from '../orders/store'
import type { Order, OrderWithItems } from '../orders/tables'
import type { Db } from '../tables'
import { type PartnerAccount, requireAccount } from './accounts'
import {
  expectedFee,
  findFulfilment,
  fulfilmentsOf,
  PartnerJob,
  quoteCarriage,
  saveFulfilment,
} from './store'

/** Confirmed, and not yet in a packer's hands. */
const SENDABLE: readonly number[] = [OrderStatus.Confirmed, OrderStatus.AwaitingPrint, OrderStatus.Printed]

async function obstacleTo(db: Db, order: Order, account: PartnerAccount): Promise<MessageKey | undefined> {
  if ((await fulfilmentsOf(db, order.id)).some(({ state }) => !isDropped(state)))
    return 'partners.errors.alreadySent'
  if (!SENDABLE.includes(order.status) || order.is_history) return 'partners.errors.notConfirmed'
  if (order.received_at_shop || order.is_service_only) return 'partners.errors.nothingToShip'
  if (order.tracking || (await bookingsOf(db, [order.id])).some(isLive)) return 'partners.errors.hasParcel'
  if (!order.full_address || !/^\+?\d+$/.test(order.bill_phone_number)) return 'partners.errors.noAddress'
  const { ffm_id } = await db
    .selectFrom('warehouses')
    .select('ffm_id')
    .where('id', '=', order.warehouse_id)
    .executeTakeFirstOrThrow()
  return ffm_id !== null && ffm_id !== account.partner_id ? 'partners.errors.otherPartner' : undefined
}

async function record(
  tx: Db,
  context: CommandContext,
  { order, items }: OrderWithItems,
  account: PartnerAccount,
  { service_type, problem = '' }: { service_type?: string; problem?: string },
): Promise<string> {
  const configs = account.ffm_fee_configs
  const config = service_type ? configs.find((one) => one.service_type === service_type) : configs[0]
  if (service_type && !config) throw fieldRefusal('service_type', 'carriers.errors.unknownService')
  const expected_fee = problem ? null : expectedFee(config, { order, items })
  const id = context.newId('fulfilment')
  // A new try takes the place of the earlier ones' troubles.
  await tx.updateTable('fulfilments').set({ problem: '' }).where('order_id', '=', order.id).execute()
  await saveFulfilment(tx, order, {
    id,
    order_id: order.id,
    connection_id: account.id,
    partner_id: account.partner_id,
    account_name: account.name,
    service_type: config?.service_type ?? '',
    state: problem ? 'failed' : 'waiting',
    state_at: 0,
    is_recalled: 0,
    told: '',
    reference: '',
    tracking: '',
    note: '',
    problem,
    expected_fee,
    fee: null,
    ...stamp(context),
  })
  if (expected_fee !== null) await quoteCarriage(tx, order.id, expected_fee)
  return id
}

async function sendOne(
  tx: Db,
  context: CommandContext,
  found: OrderWithItems,
  account: PartnerAccount,
  service_type?: string,
): Promise<void> {
  const { order } = found
  const id = await record(tx, context, found, account, { service_type })
  if (order.partner_id !== account.partner_id)
    await editOrder(
      tx,
      context,
      order,
      await carrierColumns(tx, context.shop, { partner_id: account.partner_id }),
    )
  await enqueueJobs(tx, context, [
    {
      connection_id: account.id,
      type: account.can_be_asked ? PartnerJob.Request : PartnerJob.SingleRequest,
      key: id,
      subject: order.display_id,
      subject_id: id,
      payload: { id },
    },
  ])
}

export const sendOrders = command({
  name: 'fulfilment.send',
  kind: 'online',
  needs: { allOf: [Can.ManageOrders, Can.SendToCarriers] },
  input: z.strictObject({
    order_ids: z.array(Id).min(1).max(MAX_BULK_ORDERS),
    connection_id: Id,
    service_type: Code.optional(),
  }),
  async run(tx, { order_ids, connection_id, service_type }, context) {
    const account = await requireAccount(tx, connection_id)
    requireListed(context.actor, 'partners', account.partner_id)
    const refused: (Message & { display_id: string })[] = []
    const orders = await requireOrders(tx, order_ids)
    for (const found of orders) {
      const message_code = await obstacleTo(tx, found.order, account)
      if (message_code) refused.push({ display_id: found.order.display_id, message_code })
      else await sendOne(tx, context, found, account, service_type)
    }
    return { sent: orders.length - refused.length, refused }
  },
})

/** Nobody is there to read a refusal, so it is kept where the order shows it. */
export const sendConfirmed = command({
  name: 'fulfilment.sendConfirmed',
  kind: 'online',
  needs: 'admin',
  input: z.strictObject({ order_id: Id, connection_id: Id }),
  async run(tx, { order_id, connection_id }, context) {
    const account = await requireAccount(tx, connection_id)
    const found = await requireOrder(tx, order_id)
    const problem = await obstacleTo(tx, found.order, account)
    if (!problem) await sendOne(tx, context, found, account)
    if (problem === 'partners.errors.noAddress') await record(tx, context, found, account, { problem })
    return { is_sent: !problem }
  },
})

export const recall = command({
  name: 'fulfilment.recall',
  kind: 'online',
  needs: { allOf: [Can.ManageOrders, Can.SendToCarriers] },
  input: z.strictObject({ order_id: Id, id: Id }),
  async run(tx, { order_id, id }, context) {
    const fulfilment = await findFulfilment(tx, id)
    if (fulfilment?.order_id !== order_id || !isInWarehouse(fulfilment.state))
      throw refusal('partners.errors.tooLate')
    const { order } = await requireOrder(tx, order_id)
    const { connection_id } = fulfilment
    const connection = await tx
      .selectFrom('connections')
      .select('id')
      .where('id', '=', connection_id)
      .executeTakeFirst()
    // With the connection gone there is nobody to ask, and the order must not stay bound to it.
    const change = connection ? { is_recalled: 1 } : { state: 'canceled' as const }
    await saveFulfilment(tx, order, { ...fulfilment, ...change, problem: '' })
    if (connection) {
      const job = { connection_id, key: id, subject: order.display_id, subject_id: id, payload: { id } }
      await enqueueJobs(tx, context, [{ ...job, type: PartnerJob.Cancel, whenKnown: 'again' }])
    }
    return { id }
  },
})

export const dismissProblem = command({
  name: 'fulfilment.dismiss',
  kind: 'online',
  needs: { allOf: [Can.ManageOrders, Can.SendToCarriers] },
  input: z.strictObject({ order_id: Id, id: Id }),
  async run(tx, { order_id, id }) {
    await tx
      .updateTable('fulfilments')
      .set({ problem: '' })
      .where('id', '=', id)
      .where('order_id', '=', order_id)
      .execute()
    return { id }
  },
})
