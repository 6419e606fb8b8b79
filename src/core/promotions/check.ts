import { chunks } from '@shared/collections'
import type { Message } from '@shared/failure'
import { phaseOf } from '@shared/order-status'
import { forKeys } from '../engine/rows'
import type { Db } from '../tables'
import type { PromotionUse } from './tables'
import { usesOfLines } from './uses'

const ORDERS_PER_STEP = 500

function printOf(uses: readonly PromotionUse[] = []): string {
  return uses
    .map(({ id, discount, is_void }) => `${id} ${discount} ${is_void}`)
    .sort()
    .join()
}

/** Orders whose uses, by which coupons are counted, are not what their lines say. */
export async function promotionProblems(db: Db): Promise<Message[]> {
  const promoted = await db
    .selectFrom('order_items')
    .select('order_id')
    .where('promotions', 'is not', null)
    .union(db.selectFrom('promotion_uses').select('order_id'))
    .execute()
  const problems: Message[] = []
  for (const ids of chunks(
    promoted.map((row) => row.order_id),
    ORDERS_PER_STEP,
  )) {
    const orders = await forKeys(ids, (some) =>
      db.selectFrom('orders').select(['id', 'display_id', 'status']).where('id', 'in', some),
    )
    const lines = await forKeys(ids, (some) =>
      db.selectFrom('order_items').select(['order_id', 'promotions']).where('order_id', 'in', some),
    )
    const uses = await forKeys(ids, (some) =>
      db.selectFrom('promotion_uses').selectAll().where('order_id', 'in', some),
    )
    const linesOf = Map.groupBy(lines, (line) => line.order_id)
    const usesOf = Map.groupBy(uses, (use) => use.order_id)
    for (const { id, display_id, status } of orders) {
      const due = usesOfLines(linesOf.get(id) ?? [], phaseOf(status) === 'void')
      if (printOf(due) !== printOf(usesOf.get(id))) {
        problems.push({ message_code: 'promotions.check.uses', params: { subject: display_id } })
      }
    }
  }
  return problems
}
