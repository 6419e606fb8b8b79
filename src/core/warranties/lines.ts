import { sum } from '@shared/arithmetic'
import { isOpenWarranty, WARRANTED_STATUSES } from '@shared/warranties'
import type { Order } from '../orders/tables'
import { ReturnStatus } from '../returns/tables'
import type { Db } from '../tables'

export interface WarrantableLine {
  id: string
  name: string
  /** The pieces that the buyer has: sold, not given back, and not in for repair already. */
  held_milli: number
}

export async function warrantableLines(db: Db, order: Order): Promise<WarrantableLine[]> {
  if (!WARRANTED_STATUSES.some((status) => status === order.status)) return []
  const lines = await db
    .selectFrom('order_items as line')
    .innerJoin('variations', 'variations.id', 'line.variation_id')
    .select(['line.id', 'line.name', 'line.quantity_milli', 'line.returned_milli'])
    .select('variations.name as variation_name')
    .where('line.order_id', '=', order.id)
    .orderBy('line.position')
    .execute()
  const returned = await db
    .selectFrom('returns')
    .innerJoin('return_items as line', 'line.return_id', 'returns.id')
    .select(['line.order_item_id', 'line.quantity_milli'])
    .where('returns.order_id', '=', order.id)
    .where('returns.status', '!=', ReturnStatus.Canceled)
    .execute()
  const warranties = await db.selectFrom('warranties').selectAll().where('order_id', '=', order.id).execute()
  const away = [...returned, ...warranties.filter(({ status }) => isOpenWarranty(status))]
  return lines.map((line) => {
    const ofLine = away.filter(({ order_item_id }) => order_item_id === line.id)
    return {
      id: line.id,
      name: [line.name, line.variation_name].filter(Boolean).join(' · '),
      held_milli: line.quantity_milli - line.returned_milli - sum(ofLine, (one) => one.quantity_milli),
    }
  })
}
