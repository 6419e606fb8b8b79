import { present } from '@shared/collections'
import { refusal } from '@shared/failure'
import { amountToTransfer } from '@shared/payments/payment-code'
import type { NewJob } from '../connections/outbox'
import type { Order } from '../orders/tables'
import { isSettledElsewhere } from '../returns/account'
import type { Db } from '../tables'
import type { PaymentLink } from './tables'

/** The outbox's work for a link. */
export const LinkJob = {
  Watch: 'payments.watch',
  Close: 'payments.close',
  Refund: 'payments.refund',
  Notice: 'payments.notice',
} as const

export function jobFor(link: PaymentLink, type: string, id: string = link.id): NewJob {
  return { connection_id: link.connection_id, type, key: id, subject: link.order_number, payload: { id } }
}

export function findLink(db: Db, id: string): Promise<PaymentLink | undefined> {
  return db.selectFrom('payment_links').selectAll().where('id', '=', id).executeTakeFirst()
}

/** A user names the order too, so that the limits of their warehouses hold for the link. */
export async function requireLink(db: Db, id: string, orderId?: string): Promise<PaymentLink> {
  const link = await findLink(db, id)
  if (!link || link.order_id !== (orderId ?? link.order_id)) throw refusal('paymentLinks.errors.notFound')
  return link
}

export async function updateLink(tx: Db, id: string, changes: Partial<PaymentLink>): Promise<void> {
  await tx.updateTable('payment_links').set(changes).where('id', '=', id).execute()
}

/** What the buyer can still pay the shop. */
export function dueOn(order: Order): number {
  if (isSettledElsewhere(order)) return 0
  return amountToTransfer({ ...order, received_at_shop: order.received_at_shop === 1, is_history: false })
}

/** The order that holds a link's money now: a merge has taken it along. */
export async function orderOf(db: Db, link: Pick<PaymentLink, 'order_id'>): Promise<Order | undefined> {
  const find = (id: string): Promise<Order | undefined> =>
    db.selectFrom('orders').selectAll().where('id', '=', id).executeTakeFirst()
  const seen = new Set<string>()
  let order = await find(link.order_id)
  while (order?.merged_into_id && !seen.has(order.id)) {
    seen.add(order.id)
    order = present(await find(order.merged_into_id))
  }
  return order
}
