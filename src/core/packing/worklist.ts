import { sum } from '@shared/arithmetic'
import { Can } from '@shared/permissions'
import { fromMilli } from '@shared/quantity'
import { z } from 'zod'
import { query } from '../engine/entries'
import { Day, NoInput } from '../engine/fields'
import { withItems } from '../orders/store'
import type { Order } from '../orders/tables'
import type { Db } from '../tables'
import { WAITING_STATUSES } from './rules'

const ORDERS_LISTED = 50
const PARCELS_LISTED = 5

export interface ListedOrder
  extends Pick<Order, 'id' | 'display_id' | 'custom_id' | 'bill_full_name' | 'inserted_at'> {
  quantity: number
}

async function listOrders(db: Db, orders: readonly Order[]): Promise<ListedOrder[]> {
  return (await withItems(db, orders)).map(({ order, items }) => ({
    id: order.id,
    display_id: order.display_id,
    custom_id: order.custom_id,
    bill_full_name: order.bill_full_name,
    inserted_at: order.inserted_at,
    quantity: fromMilli(sum(items, (item) => item.quantity_milli)),
  }))
}

/** The oldest orders that wait to be packed, and the parcels that wait to be opened. */
export const worklist = query({
  name: 'packing.worklist',
  needs: Can.ManageOrders,
  reads: ['orders'],
  input: NoInput,
  async run(db) {
    const waiting = db
      .selectFrom('orders')
      .where('status', 'in', WAITING_STATUSES)
      .where('is_history', '=', 0)
      .where('needs_unpacking', '=', 0)
    const { count } = await waiting
      .select((row) => row.fn.countAll<number>().as('count'))
      .executeTakeFirstOrThrow()
    const oldest = await waiting
      .selectAll()
      .orderBy('inserted_at')
      .orderBy('display_id')
      .limit(ORDERS_LISTED)
      .execute()
    const sealed = await db
      .selectFrom('orders')
      .selectAll()
      // A literal, because SQLite uses a partial index only for one.
      .where((row) => row('needs_unpacking', '=', row.lit(1)))
      .orderBy('status_changed_at')
      .limit(ORDERS_LISTED)
      .execute()
    return {
      waiting_count: count,
      waiting: await listOrders(db, oldest),
      to_unpack: await listOrders(db, sealed),
    }
  },
})

/** How many orders were packed on a day, and its last parcels. */
export const packedOnDay = query({
  name: 'packing.day',
  needs: Can.ManageOrders,
  reads: ['packings'],
  input: z.strictObject({ day: Day }),
  async run(db, { day }) {
    const packed = db
      .selectFrom('packings')
      .where('packings.business_date', '=', day)
      .where('outcome', '=', 'packed')
    const { count } = await packed
      .select((row) => row.fn.count<number>('order_id').distinct().as('count'))
      .executeTakeFirstOrThrow()
    const latest = await packed
      .innerJoin('orders', 'orders.id', 'packings.order_id')
      .select(['packings.id', 'order_id', 'orders.display_id', 'packings.at'])
      .select((row) =>
        row
          .selectFrom('packing_overrides')
          .select((override) => override.fn.countAll<number>().as('count'))
          .whereRef('packing_id', '=', 'packings.id')
          .as('overrides'),
      )
      .orderBy('packings.at', 'desc')
      .limit(PARCELS_LISTED)
      .execute()
    return { count, latest }
  },
})
