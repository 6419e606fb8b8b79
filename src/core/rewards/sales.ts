import { scale, sum } from '@shared/arithmetic'
import { unique } from '@shared/collections'
import type { Sold } from '@shared/commission'
import { OrderStatus } from '@shared/order-status'
import { paidInPoints } from '@shared/points'
import { forKeys } from '../engine/rows'
import { withItems } from '../orders/store'
import type { Order } from '../orders/tables'
import { valueOfPieces } from '../returns/account'
import { ReturnStatus } from '../returns/tables'
import type { Db } from '../tables'

const KEPT_STATUSES: readonly number[] = [
  OrderStatus.Delivered,
  OrderStatus.MoneyCollected,
  OrderStatus.PartlyReturned,
]

export interface Sale extends Sold {
  order: Order
  /** Whether the buyer has the goods, or some of them. */
  isKept: boolean
  /** The part of the revenue that has come back. */
  returned: number
  /** The part of what points paid that has come back. */
  pointsCredit: number
}

/** The orders that these orders and returns belong to. History earns nothing. */
export async function salesOf(db: Db, documentIds: readonly string[]): Promise<Sale[]> {
  const named = await forKeys(documentIds, (ids) =>
    db.selectFrom('returns').select('order_id').where('id', 'in', ids),
  )
  const orderIds = unique([...documentIds, ...named.flatMap(({ order_id }) => order_id ?? [])]).sort()
  const orders = await forKeys(orderIds, (ids) =>
    db.selectFrom('orders').selectAll().where('id', 'in', ids).where('is_history', '=', 0).orderBy('id'),
  )
  const returns = await forKeys(orderIds, (ids) =>
    db
      .selectFrom('returns')
      .select(['order_id', 'total_price', 'discount', 'points_credit'])
      .where('order_id', 'in', ids)
      .where('status', '!=', ReturnStatus.Canceled),
  )
  const returnsOf = Map.groupBy(returns, (document) => document.order_id)
  return (await withItems(db, orders)).map(({ order, items }) => ({
    order,
    isKept: KEPT_STATUSES.includes(order.status),
    revenue: order.total_price - order.discount,
    quantity_milli: sum(items, (item) => item.quantity_milli),
    returned:
      sum(items, (item) => scale(item.total - item.discount, item.returned_milli, item.quantity_milli)) +
      sum(returnsOf.get(order.id) ?? [], (document) => document.total_price - document.discount),
    pointsCredit:
      paidInPoints(
        order,
        sum(items, (item) => valueOfPieces(item, item.returned_milli)),
      ) + sum(returnsOf.get(order.id) ?? [], (document) => document.points_credit),
  }))
}

/** What is left of a reward once returns have taken their share, by value. */
export function keptOf(whole: number, { isKept, revenue, returned }: Sale): number {
  if (!isKept) return 0
  return returned === 0 || revenue === 0 ? whole : scale(whole, Math.max(0, revenue - returned), revenue)
}

/** An order that was delivered before a reward existed earns none of it. */
export function isRewardedSince({ isKept, order }: Sale, since: number): boolean {
  return isKept && order.status_changed_at >= since
}
