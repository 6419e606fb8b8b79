import { type Refusal, refusal } from '@shared/failure'
import { isKnownStatus, OrderStatus, phaseOf } from '@shared/order-status'
import { readSettings } from '../shop/settings'
import type { Db } from '../tables'
import { collectedByOrder } from './collection'
import { lockOf } from './lock'
import { ordersWithReturns } from './move'
import { orderLabel } from './store'
import type { Order } from './tables'

export type Limit =
  'locked' | 'statusLocked' | 'readOnly' | 'goodsLeft' | 'collected' | 'cameBack' | 'exchange'

/** Why a part of an order cannot be edited, or null where it can. Each limit includes those below it. */
export interface Limits {
  everything: Limit | null
  /** Prices, discounts and fees. */
  money: Limit | null
  /** Products, quantities and the warehouse. */
  goods: Limit | null
}

async function moneyLimit(db: Db, order: Order): Promise<Limit | null> {
  if (order.exchange_return_id) return 'exchange'
  if (phaseOf(order.status) === 'back' || (await ordersWithReturns(db, [order.id])).size > 0)
    return 'cameBack'
  const collected = (await collectedByOrder(db, [order.id])).get(order.id) ?? 0
  return order.status === OrderStatus.MoneyCollected || collected !== 0 ? 'collected' : null
}

export async function limitsOf(db: Db, order: Order): Promise<Limits> {
  const isReadOnly = order.status === OrderStatus.Removed || !isKnownStatus(order.status)
  const everything = isReadOnly ? 'readOnly' : lockOf(order, (await readSettings(db)).lock_statuses)
  const money = everything ?? (await moneyLimit(db, order))
  return { everything, money, goods: money ?? (phaseOf(order.status) === 'out' ? 'goodsLeft' : null) }
}

export function limitRefusal(limit: Limit, order: Order): Refusal {
  return refusal(`orders.limits.${limit}`, { order: orderLabel(order), status: order.status })
}

/** Merging and splitting need an order whose goods are still on the shelf and whose money is still free. */
export async function refuseRegrouping(db: Db, order: Order): Promise<void> {
  if (phaseOf(order.status) !== 'open' || order.is_history) {
    throw refusal('orders.errors.notOpen', { order: orderLabel(order) })
  }
  const { goods } = await limitsOf(db, order)
  if (goods) throw limitRefusal(goods, order)
}
