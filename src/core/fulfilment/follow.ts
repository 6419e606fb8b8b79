import { isInWarehouse } from '@shared/fulfilment'
import { OrderStatus, phaseOf } from '@shared/order-status'
import { enqueueJobs } from '../connections/outbox'
import type { CommandContext } from '../engine/context'
import { prepared } from '../engine/prepared'
import { forKeys } from '../engine/rows'
import type { ShopEvent } from '../events'
import type { Db } from '../tables'
import { partnerAccounts } from './accounts'
import { PartnerJob } from './store'

/** Paused ones count: a change made meanwhile waits in the outbox. */
const anyAccount = prepared((db) =>
  db.selectFrom('connections').select('id').where('kind', '=', 'fulfilment').limit(1),
)

async function queueConfirmed(tx: Db, context: CommandContext, orderIds: string[]): Promise<void> {
  const orders = await forKeys(orderIds, (ids) =>
    tx
      .selectFrom('orders')
      .innerJoin('warehouses', 'warehouses.id', 'orders.warehouse_id')
      .select(['orders.id', 'display_id', 'ffm_id'])
      .where('orders.id', 'in', ids)
      .where('ffm_id', 'is not', null)
      .where('is_history', '=', 0)
      // One that the partner gave back is confirmed again, and must not go round in circles.
      .where((row) =>
        row.not(
          row.exists(row.selectFrom('fulfilments').select('id').whereRef('order_id', '=', 'orders.id')),
        ),
      ),
  )
  const accounts = orders.length > 0 ? await partnerAccounts(tx) : []
  const jobs = orders.flatMap(({ id, display_id, ffm_id }) => {
    const account = accounts.find((one) => one.sends_confirmed && one.partner_id === ffm_id)
    if (!account) return []
    const job = { connection_id: account.id, key: id, subject: display_id, payload: { order_id: id } }
    return { ...job, type: PartnerJob.SendConfirmed, whenKnown: 'again' as const }
  })
  await enqueueJobs(tx, context, jobs)
}

async function queueChanges(tx: Db, context: CommandContext, orderIds: string[]): Promise<void> {
  const open = await forKeys(orderIds, (ids) =>
    tx
      .selectFrom('fulfilments')
      .innerJoin('orders', 'orders.id', 'fulfilments.order_id')
      .select(['fulfilments.id', 'connection_id', 'state', 'status', 'display_id'])
      .where('order_id', 'in', ids)
      .where('is_open', '=', 1),
  )
  const jobs = open
    .filter(({ state }) => isInWarehouse(state))
    .map(({ id, connection_id, status, display_id }) => ({
      connection_id,
      type: phaseOf(status) === 'void' ? PartnerJob.Cancel : PartnerJob.Update,
      key: id,
      subject: display_id,
      subject_id: id,
      payload: { id },
      whenKnown: 'again' as const,
    }))
  await enqueueJobs(tx, context, jobs)
}

/** Sends confirmed orders to the partner that keeps their warehouse, and tells it of changes to those that it has. */
export async function followFulfilment(
  tx: Db,
  context: CommandContext,
  events: readonly ShopEvent[],
): Promise<void> {
  if (!context.isAuthority) return
  const moves = events.flatMap((event) => (event.type === 'orders.moved' ? event.changes : []))
  const confirmed = moves.flatMap((move) => (move.to_status === OrderStatus.Confirmed ? move.order_id : []))
  const changed = [
    ...moves.flatMap((move) => (phaseOf(move.to_status) === 'void' ? move.order_id : [])),
    ...events.flatMap((event) =>
      event.type === 'orders.edited' || event.type === 'money.moved' ? event.ids : [],
    ),
  ]
  if (confirmed.length + changed.length === 0 || !(await anyAccount(tx).executeTakeFirst())) return
  await queueConfirmed(tx, context, confirmed)
  await queueChanges(tx, context, changed)
}
