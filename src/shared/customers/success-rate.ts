import { scale } from '../arithmetic'
import { OrderStatus } from '../order-status'

export const WHOLE_PERCENT = 100

/** A buyer who kept part of a parcel did take it. */
export const DELIVERED_STATUSES: readonly number[] = [
  OrderStatus.Delivered,
  OrderStatus.MoneyCollected,
  OrderStatus.PartlyReturned,
]
export const REFUSED_STATUSES: readonly number[] = [OrderStatus.Returning, OrderStatus.Returned]

/** A whole percent; null until a parcel has been taken or refused. */
export function successRate(delivered: number, refused: number): number | null {
  return delivered + refused === 0 ? null : scale(WHOLE_PERCENT, delivered, delivered + refused)
}
