import { sum } from '@shared/arithmetic'
import { UNCONFIRMED_STATUSES } from '@shared/order-filters'
import { CanThere, warehousesWithout } from '@shared/warehouse-permissions'
import type { QueryContext } from '../engine/entries'
import type { Db } from '../tables'
import { overlap, sizeOf, union } from './bitmap'
import { countByStatus, type StatusCount, skipWholeDays } from './counts'
import { filteredOrders, hasCriteria, inTab, type OrderFilter } from './filter'
import { keepMatching, ordersByStatus } from './match'
import { asksAboutBuyers, keepBuyers } from './review'
import { searchOrders } from './search'
import { type Entry, longestWaiting, type Window, windowOf } from './window'

/** A buyer's record changes with each of their other orders, so it is read when asked, for this many orders. */
const BUYER_CHECK_LIMIT = 1000
/** Up to this many parcels in a state go by how long they have been in it, and more by their orders' age. */
const CALL_LIST_LIMIT = 2000

/** The orders that pass a filter. */
export interface Found {
  counts(): Promise<StatusCount[]>
  ids(window: Window): Promise<string[]>
  /** There are more orders that were not looked at. */
  isPartial: boolean
}

function fromEntries(entries: readonly Entry[], isPartial: boolean): Found {
  const groups = [...Map.groupBy(entries, (entry) => entry.status)]
  return {
    counts: async () => groups.map(([status, group]) => ({ status, count: group.length })),
    ids: async ({ offset, limit }) => entries.slice(offset, offset + limit).map((entry) => entry.order_id),
    isPartial,
  }
}

/** A tab and its days need only the orders' own index, in which the ids are found before any row is read. */
function byTabAndDays(db: Db, filter: OrderFilter, context: QueryContext, isWanted: StatusTest): Found {
  const direction = filter.oldest_first ? 'asc' : 'desc'
  return {
    counts: async () => (await countByStatus(db, filter, context)).filter(({ status }) => isWanted(status)),
    async ids({ offset, limit }) {
      const near = await skipWholeDays(db, filter, offset)
      const numbers = filteredOrders(db, near.filter, context)
        .select('orders.display_id')
        .orderBy('orders.inserted_at', direction)
        .orderBy('orders.display_id', direction)
        .limit(limit)
        .offset(near.offset)
      const rows = await db
        .selectFrom('orders')
        .select('id')
        .where('display_id', 'in', numbers)
        .orderBy('inserted_at', direction)
        .orderBy('display_id', direction)
        .execute()
      return rows.map((row) => row.id)
    },
    isPartial: false,
  }
}

type StatusTest = (status: number) => boolean

async function byFacets(
  db: Db,
  filter: OrderFilter,
  context: QueryContext,
  isWanted: StatusTest,
): Promise<Found> {
  const statuses = [...(await ordersByStatus(db, context))].filter(
    ([status]) => isWanted(status) && (!filter.review || UNCONFIRMED_STATUSES.includes(status)),
  )
  const orders = await keepMatching(db, union(statuses.map(([, ofStatus]) => ofStatus)), filter)
  if (filter.search) {
    const found = await searchOrders(db, filter, context, orders)
    return fromEntries(await keepBuyers(db, found.matches, filter, context), found.isPartial)
  }
  if (asksAboutBuyers(filter)) {
    const first = await windowOf(db, orders, { offset: 0, limit: BUYER_CHECK_LIMIT }, filter.oldest_first)
    return fromEntries(await keepBuyers(db, first, filter, context), sizeOf(orders) > first.length)
  }
  return {
    counts: async () =>
      statuses
        .map(([status, ofStatus]) => ({ status, count: overlap(ofStatus, orders) }))
        .filter(({ count }) => count > 0),
    async ids(window) {
      if (filter.oldest_first && filter.shipment_states?.length && sizeOf(orders) <= CALL_LIST_LIMIT) {
        return longestWaiting(db, orders, window)
      }
      return (await windowOf(db, orders, window, filter.oldest_first)).map((entry) => entry.order_id)
    },
    isPartial: false,
  }
}

/** The counts and the indexes know nothing of a user's warehouses, so these become part of the filter. */
async function inOwnWarehouses(
  db: Db,
  filter: OrderFilter,
  { actor }: QueryContext,
): Promise<OrderFilter | undefined> {
  const barred = warehousesWithout(actor, CanThere.ViewOrders)
  if (barred.length === 0) return filter
  const all = await db.selectFrom('warehouses').select('id').execute()
  const chosen = filter.warehouses?.length ? filter.warehouses : all.map(({ id }) => id)
  const warehouses = chosen.filter((id) => !barred.includes(id))
  return warehouses.length > 0 ? { ...filter, warehouses } : undefined
}

async function find(db: Db, asked: OrderFilter, context: QueryContext, isWanted: StatusTest): Promise<Found> {
  const filter = await inOwnWarehouses(db, asked, context)
  if (!filter) return fromEntries([], false)
  if (hasCriteria(filter)) return byFacets(db, filter, context, isWanted)
  if (!filter.search) return byTabAndDays(db, filter, context, isWanted)
  const { matches, isPartial } = await searchOrders(db, filter, context)
  return fromEntries(
    matches.filter((match) => isWanted(match.status)),
    isPartial,
  )
}

export function findOrders(db: Db, filter: OrderFilter, context: QueryContext): Promise<Found> {
  return find(db, filter, context, (status) => inTab(filter, status))
}

/** For the tabs: the filter's own statuses are ignored. */
export async function countEveryTab(
  db: Db,
  filter: OrderFilter,
  context: QueryContext,
): Promise<{ counts: StatusCount[]; is_partial: boolean }> {
  const found = await find(db, { ...filter, statuses: [] }, context, () => true)
  return { counts: await found.counts(), is_partial: found.isPartial }
}

export async function totalOf(found: Found): Promise<number> {
  return sum(await found.counts(), ({ count }) => count)
}
