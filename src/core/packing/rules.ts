import { isKnownStatus, OrderStatus, phaseOf } from '@shared/order-status'
import type { SelectQueryBuilder } from 'kysely'
import { prepared } from '../engine/prepared'
import type { Order } from '../orders/tables'
import type { Db, Tables } from '../tables'
import type { Obstacle } from './tables'

/** Orders in these statuses are offered to packers. Any other open order can still be scanned. */
export const WAITING_STATUSES: readonly number[] = [
  OrderStatus.Confirmed,
  OrderStatus.AwaitingPrint,
  OrderStatus.Printed,
  OrderStatus.Packing,
]

/** The orders that a packer could take up now. */
export function waitingOrders(db: Db): SelectQueryBuilder<Tables, 'orders', object> {
  return db
    .selectFrom('orders')
    .where('orders.status', 'in', WAITING_STATUSES)
    .where('orders.is_history', '=', 0)
    .where('orders.is_service_only', '=', 0)
    .where('orders.needs_unpacking', '=', 0)
    .where('orders.id', 'not in', db.selectFrom('fulfilments').select('order_id').where('is_open', '=', 1))
    .where('orders.id', 'not in', db.selectFrom('parked_orders').select('id'))
}

const openFulfilment = prepared((db, orderId: string) =>
  db.selectFrom('fulfilments').select('id').where('order_id', '=', orderId).where('is_open', '=', 1),
)

/** A fulfilment partner packs it, so packing it here too would ship it twice. */
export async function isAtPartner(db: Db, orderId: string): Promise<boolean> {
  return (await openFulfilment(db, orderId).executeTakeFirst()) !== undefined
}

export function obstacleTo(order: Order): Obstacle | null {
  if (!isKnownStatus(order.status)) return 'closed'
  const phase = phaseOf(order.status)
  if (phase === 'void') return 'cancelled'
  if (phase !== 'open') return 'already_packed'
  if (order.is_history) return 'closed'
  if (order.needs_unpacking) return 'needs_unpacking'
  return order.is_service_only ? 'no_goods' : null
}

/** Thousandths by variation. A packer cannot tell two lines of one variation apart. */
export function totalsByVariation(
  lines: readonly { variation_id: string; quantity_milli: number }[],
): Map<string, number> {
  const totals = new Map<string, number>()
  for (const { variation_id, quantity_milli } of lines) {
    totals.set(variation_id, (totals.get(variation_id) ?? 0) + quantity_milli)
  }
  return totals
}
