import { Id } from '@core/engine/fields'
import { filteredOrders, hasCriteria, OrderFilter } from '@core/order-list/filter'
import { findOrders } from '@core/order-list/find'
import { unique } from '@shared/collections'
import { refusal } from '@shared/failure'
import { z } from 'zod'
import type { JobContext } from '../../host/entries'

export const OrderChoice = z.strictObject({
  filter: OrderFilter.prefault({}),
  /** These orders, whatever the filter says. */
  order_ids: z.array(Id).min(1).optional(),
})
export type OrderChoice = z.output<typeof OrderChoice>

async function everyMatch(filter: OrderFilter, context: JobContext): Promise<string[]> {
  const found = await findOrders(context.db, filter, context)
  if (found.isPartial)
    throw refusal(filter.search ? 'exporting.errors.searchTooWide' : 'orderList.errors.tooWide')
  return found.ids({ offset: 0, limit: Number.MAX_SAFE_INTEGER })
}

/** Oldest first. */
export async function chosenIds({ filter, order_ids }: OrderChoice, context: JobContext): Promise<string[]> {
  const { db, sqlite } = context
  if (!order_ids && !filter.search && !hasCriteria(filter) && !context.actor.warehouses) {
    const { sql, parameters } = filteredOrders(db, filter, context)
      .select('orders.id')
      .orderBy('orders.inserted_at')
      .orderBy('orders.display_id')
      .compile()
    return sqlite.prepare(sql).pluck().all(parameters) as string[]
  }
  const wanted = order_ids ? unique(order_ids) : await everyMatch(filter, context)
  const ids = sqlite
    .prepare(
      'select id from orders where id in (select value from json_each(?)) order by inserted_at, display_id',
    )
    .pluck()
    .all(JSON.stringify(wanted)) as string[]
  if (ids.length < wanted.length) throw refusal('errors.changedMeanwhile')
  return ids
}
