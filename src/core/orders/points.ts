import { fieldRefusal, refusal } from '@shared/failure'
import { isActive } from '@shared/modules'
import { isMarketplace } from '@shared/order-sources'
import { phaseOf } from '@shared/order-status'
import { MOST_POINTS, mostPoints, type PointTerms, payableByPoints } from '@shared/points'
import { z } from 'zod'
import type { CommandContext } from '../engine/context'
import type { Order } from './tables'

/** The buyer's reward points that pay for the order, in all. */
export const PointsToSpend = z.int().min(0).max(MOST_POINTS).optional()

type PointColumns = Pick<Order, 'points_spent' | 'prepaid_by_point'>
type Payable = Pick<Order, 'id' | 'customer_id' | 'total_price' | 'discount' | 'tax'> & {
  source?: number | null
}

/** Only the authority knows that no other station has spent the same points. */
export function spendsPoints({ points }: { points?: number }): boolean {
  return Boolean(points)
}

export function pointColumns(points: number | undefined, { point_value }: PointTerms): PointColumns {
  return { points_spent: points ?? 0, prepaid_by_point: (points ?? 0) * point_value }
}

/** Refuses what the shop's terms do not allow. The ledger then takes the points, or refuses if they are not there. */
export function spendPoints(
  context: CommandContext,
  order: Payable,
  points: number,
  terms: PointTerms,
): void {
  if (points === 0) return
  if (!isActive(context.shop, 'points') || terms.point_value === 0)
    throw fieldRefusal('points', 'rewards.paying.notOffered')
  if (!order.customer_id) throw fieldRefusal('points', 'rewards.paying.needsCustomer')
  if (isMarketplace(order.source ?? null)) throw fieldRefusal('points', 'rewards.paying.notOnMarketplaces')
  const most = mostPoints(payableByPoints(order), terms)
  if (points > most) throw fieldRefusal('points', 'rewards.paying.tooMany', { most })
  context.emit({ type: 'points.spent', order_id: order.id })
}

export function refusePointsOverGoods(order: Order): void {
  if (order.points_spent > 0 && order.prepaid_by_point > payableByPoints(order))
    throw refusal('rewards.paying.overGoods', { amount: order.prepaid_by_point })
}

/** An edited order's points. Those that it already has keep their worth, whatever a point is worth today. */
export function revisedPoints(
  context: CommandContext,
  { before, after }: Record<'before' | 'after', Order>,
  points: number | undefined,
  terms: PointTerms,
): Partial<PointColumns> {
  const isOtherBuyer = before.points_spent > 0 && after.customer_id !== before.customer_id
  if (points === undefined && isOtherBuyer) throw refusal('rewards.paying.otherBuyer')
  if (points === undefined || (points === before.points_spent && !isOtherBuyer)) {
    refusePointsOverGoods(after)
    if (after.source !== before.source && after.points_spent > 0 && isMarketplace(after.source))
      throw fieldRefusal('points', 'rewards.paying.notOnMarketplaces')
    return {}
  }
  const isPaidElsewhere = before.points_spent === 0 && before.prepaid_by_point > 0
  if (phaseOf(before.status) !== 'open' || before.is_history || before.exchange_return_id || isPaidElsewhere)
    throw fieldRefusal('points', 'rewards.paying.fixed')
  spendPoints(context, after, points, terms)
  return pointColumns(points, terms)
}
