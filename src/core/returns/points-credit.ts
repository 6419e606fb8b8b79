import { sum } from '@shared/arithmetic'
import { paidInPoints } from '@shared/points'
import { forKeys } from '../engine/rows'
import type { Db } from '../tables'
import { valueOfGoods } from './account'
import { type Return, ReturnStatus } from './tables'

type Returned = Pick<Return, 'id' | 'order_id' | 'total_price' | 'discount' | 'tax'>

/**
 * By document, the part of its value that goes back as points. Each gets what all of its order's returns are due
 * together, less what the others have, so the parts add up to exactly what the points paid.
 */
export async function pointCredits(db: Db, documents: readonly Returned[]): Promise<Map<string, number>> {
  const orders = await forKeys(
    documents.flatMap(({ order_id }) => order_id ?? []),
    (ids) => db.selectFrom('orders').selectAll().where('id', 'in', ids).where('points_spent', '>', 0),
  )
  const credits = new Map<string, number>()
  for (const order of orders) {
    const own = documents.filter(({ order_id }) => order_id === order.id)
    const stored = await db
      .selectFrom('returns')
      .selectAll()
      .where('order_id', '=', order.id)
      .where('status', '!=', ReturnStatus.Canceled)
      .execute()
    const others = stored.filter((other) => !own.some(({ id }) => id === other.id))
    let returned = sum(others, valueOfGoods)
    let credited = sum(others, (other) => other.points_credit)
    for (const document of own) {
      const value = valueOfGoods(document)
      returned += value
      const credit = Math.max(0, Math.min(value, paidInPoints(order, returned) - credited))
      credited += credit
      credits.set(document.id, credit)
    }
  }
  return credits
}

export async function pointCreditOf(db: Db, document: Returned): Promise<number> {
  return (await pointCredits(db, [document])).get(document.id) ?? 0
}
