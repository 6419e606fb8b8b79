import { sum } from '@shared/arithmetic'
import { byId } from '@shared/collections'
import { OrderStatus } from '@shared/order-status'
import { MAX_BULK_ORDERS } from '@shared/order-transitions'
import { Can } from '@shared/permissions'
import { fromMilli } from '@shared/quantity'
import { z } from 'zod'
import { type QueryContext, query } from '../engine/entries'
import { Id, page } from '../engine/fields'
import { forKeys } from '../engine/rows'
import { requireOrders } from '../orders/store'
import type { Order, OrderWithItems } from '../orders/tables'
import { levelId, loadLevels } from '../stock/ledger'
import type { Db } from '../tables'
import { countByStatus, type StatusCount } from './counts'
import { filteredOrders, OrderFilter } from './filter'
import { searchOrders } from './search'

const NAMED_ITEMS = 3

function inTab(filter: OrderFilter, status: number): boolean {
  return filter.statuses.length > 0 ? filter.statuses.includes(status) : status !== OrderStatus.Removed
}

/** The ids of one window of the order list. They are found in an index alone; rows are read afterwards. */
export async function orderIds(
  db: Db,
  filter: OrderFilter,
  { offset, limit }: { offset: number; limit: number },
  context: QueryContext,
): Promise<{ ids: string[]; total: number; isPartial: boolean }> {
  if (filter.search) {
    const { matches, isPartial } = await searchOrders(db, filter, context)
    const ids = matches.filter((match) => inTab(filter, match.status)).map((match) => match.order_id)
    return { ids: ids.slice(offset, offset + limit), total: ids.length, isPartial }
  }
  const numbers = filteredOrders(db, filter, context)
    .select('orders.display_id')
    .orderBy('orders.inserted_at', 'desc')
    .orderBy('orders.display_id', 'desc')
    .limit(limit)
    .offset(offset)
  const rows = await db
    .selectFrom('orders')
    .select('id')
    .where('display_id', 'in', numbers)
    .orderBy('inserted_at', 'desc')
    .orderBy('display_id', 'desc')
    .execute()
  const counts = await countByStatus(db, filter, context)
  const total = sum(counts, ({ status, count }) => (inTab(filter, status) ? count : 0))
  return { ids: rows.map((row) => row.id), total, isPartial: false }
}

export interface OrderRow extends Order {
  quantity: number
  line_count: number
  first_items: { name: string; variation_name: string; quantity: number }[]
  /** Flagged as short, and some of its goods still are. */
  still_short: boolean
}

async function toRows(db: Db, orders: readonly OrderWithItems[]): Promise<OrderRow[]> {
  const placesOf = ({ order, items }: OrderWithItems): { variation_id: string; warehouse_id: string }[] =>
    order.is_short
      ? items.map(({ variation_id }) => ({ variation_id, warehouse_id: order.warehouse_id }))
      : []
  const levels = await loadLevels(db, orders.flatMap(placesOf))
  const variations = byId(
    await forKeys(
      orders.flatMap(({ items }) => items.slice(0, NAMED_ITEMS).map((item) => item.variation_id)),
      (ids) => db.selectFrom('variations').select(['id', 'name']).where('id', 'in', ids),
    ),
  )
  return orders.map((found) => ({
    ...found.order,
    quantity: fromMilli(sum(found.items, (item) => item.quantity_milli)),
    line_count: found.items.length,
    first_items: found.items.slice(0, NAMED_ITEMS).map((item) => ({
      name: item.name,
      variation_name: variations.get(item.variation_id)?.name ?? '',
      quantity: fromMilli(item.quantity_milli),
    })),
    still_short: placesOf(found).some((place) => {
      const level = levels.get(levelId(place))
      return level !== undefined && level.on_hand_milli < level.reserved_milli
    }),
  }))
}

export const orderPage = query({
  name: 'orders.page',
  needs: Can.ManageOrders,
  reads: ['orders', 'stock_levels'],
  input: z.strictObject({ filter: OrderFilter, ...page }),
  async run(db, { filter, ...window }, context) {
    const { ids, total, isPartial } = await orderIds(db, filter, window, context)
    return { rows: await toRows(db, await requireOrders(db, ids)), total, is_partial: isPartial }
  },
})

/** For the tabs: the filter's own statuses are ignored. */
export const statusCounts = query({
  name: 'orders.statusCounts',
  needs: Can.ManageOrders,
  reads: ['orders'],
  input: OrderFilter,
  async run(db, filter, context): Promise<{ counts: StatusCount[]; is_partial: boolean }> {
    if (!filter.search) return { counts: await countByStatus(db, filter, context), is_partial: false }
    const { matches, isPartial } = await searchOrders(db, { ...filter, statuses: [] }, context)
    const groups = [...Map.groupBy(matches, (match) => match.status)]
    return {
      counts: groups.map(([status, group]) => ({ status, count: group.length })),
      is_partial: isPartial,
    }
  },
})

/** For selecting rows that were never on the screen. */
export const selectIds = query({
  name: 'orders.ids',
  needs: Can.ManageOrders,
  reads: ['orders'],
  input: z.strictObject({ filter: OrderFilter, offset: page.offset, limit: z.int().min(1) }),
  async run(db, { filter, offset, limit }, context) {
    return (await orderIds(db, filter, { offset, limit: Math.min(limit, MAX_BULK_ORDERS) }, context)).ids
  },
})

/** What a bulk action needs to know to offer only the moves that some of the orders can make. */
export const selectionFacts = query({
  name: 'orders.selection',
  needs: Can.ManageOrders,
  reads: ['orders'],
  input: z.strictObject({ order_ids: z.array(Id).max(MAX_BULK_ORDERS) }),
  async run(db, { order_ids }) {
    return forKeys(order_ids, (ids) =>
      db
        .selectFrom('orders')
        .select(['id', 'status', 'status_changed_at', 'received_at_shop', 'cod'])
        .where('id', 'in', ids),
    )
  },
})
