import { DAY_MS } from '@shared/dates'
import { phaseOf } from '@shared/order-status'
import { forKeys } from '../engine/rows'
import type { ShopEvent } from '../events'
import type { Db } from '../tables'

/** A shop that forgot to mark a file as history, or a channel's first pull, must not write to last year's buyers. */
const NEWS_FOR_MS = 7 * DAY_MS

/**
 * The orders that a command only records for the past, and their buyers: none of them is news. Past are those
 * marked as history, and those that arrive long after they were placed and are no longer open.
 */
export async function pastSubjects(tx: Db, events: readonly ShopEvent[], now: number): Promise<Set<string>> {
  const moves = events.flatMap((event) => (event.type === 'orders.moved' ? event.changes : []))
  const closed = moves.filter((move) => move.from_status === null && phaseOf(move.to_status) !== 'open')
  const arrivedClosed = new Set(closed.map((move) => move.order_id))
  const namesCustomers = events.some(
    ({ type }) => type === 'customers.created' || type === 'customers.levelled',
  )
  const sales = events.flatMap((event) => (event.type === 'sales.changed' ? event.ids : []))
  // Orders marked as history are left out where they are read, so only their buyers need looking for.
  const ids = namesCustomers ? [...moves.map((move) => move.order_id), ...sales] : [...arrivedClosed]
  const orders = await forKeys(ids, (some) =>
    tx
      .selectFrom('orders')
      .select(['id', 'customer_id', 'is_history', 'inserted_at'])
      .where('id', 'in', some),
  )
  const returns = await forKeys(namesCustomers ? sales : [], (some) =>
    tx
      .selectFrom('returns')
      .select(['id', 'customer_id'])
      .where('id', 'in', some)
      .where('is_history', '=', 1),
  )
  const past = orders.filter(
    ({ id, is_history, inserted_at }) =>
      is_history || (arrivedClosed.has(id) && inserted_at < now - NEWS_FOR_MS),
  )
  return new Set(
    [...past, ...returns].flatMap(({ id, customer_id }) => (customer_id ? [id, customer_id] : id)),
  )
}
