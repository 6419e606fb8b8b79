import { type DisplayStatus, displayStatusOf, EXCHANGE_REASON } from '@shared/order-display'
import { OrderStatus } from '@shared/order-status'
import { ordersWithReturns } from '../orders/move'
import type { Order } from '../orders/tables'
import type { Db } from '../tables'

type Displayed = Pick<Order, 'id' | 'status' | 'draft_kind' | 'return_fee' | 'returned_reason'>

/** Each order's label override, by its id. A query that uses this also reads `returns`. */
export async function displayStatusesOf(
  db: Db,
  orders: readonly Displayed[],
): Promise<Map<string, DisplayStatus | null>> {
  const delivered = orders.filter((order) => order.status === OrderStatus.Delivered)
  const withReturns = await ordersWithReturns(
    db,
    delivered.map((order) => order.id),
  )
  const isExchanged = (order: Displayed): boolean =>
    order.status === OrderStatus.Delivered
      ? withReturns.has(order.id)
      : order.returned_reason === EXCHANGE_REASON
  return new Map(
    orders.map((order) => [order.id, displayStatusOf({ ...order, is_exchanged: isExchanged(order) })]),
  )
}
