import { byId, unique } from '@shared/collections'
import { refusal } from '@shared/failure'
import { withoutEdition } from '@shared/waybills/label-code'
import { forKeys } from '../engine/rows'
import type { Db } from '../tables'
import type { Order, OrderWithItems } from './tables'

export async function withItems(db: Db, orders: readonly Order[]): Promise<OrderWithItems[]> {
  const items = await forKeys(
    orders.map((order) => order.id),
    (ids) => db.selectFrom('order_items').selectAll().where('order_id', 'in', ids).orderBy('position'),
  )
  const itemsOf = Map.groupBy(items, (item) => item.order_id)
  return orders.map((order) => ({ order, items: itemsOf.get(order.id) ?? [] }))
}

/** The orders with these ids, each once, in the order given. */
export async function requireOrders(db: Db, ids: readonly string[]): Promise<OrderWithItems[]> {
  const found = byId(
    await forKeys(ids, (someIds) => db.selectFrom('orders').selectAll().where('id', 'in', someIds)),
  )
  const orders = unique(ids).map((id) => {
    const order = found.get(id)
    if (!order) throw refusal('orders.errors.notFound', { order: id })
    return order
  })
  return withItems(db, orders)
}

export async function requireOrder(db: Db, id: string): Promise<OrderWithItems> {
  const [found] = await requireOrders(db, [id])
  if (!found) throw refusal('orders.errors.notFound', { order: id })
  return found
}

/** The orders that a number, a label's barcode, an outside id or the tracking code of any of their parcels names. */
export async function findByReference(db: Db, reference: string): Promise<Order[]> {
  const spellings = unique([reference, reference.toUpperCase(), reference.toLowerCase()])
  return db
    .selectFrom('orders')
    .selectAll()
    .where((row) =>
      row.or([
        row('display_id', '=', withoutEdition(reference)),
        row('custom_id', 'in', spellings),
        row('tracking', 'in', spellings),
        row('id', 'in', db.selectFrom('shipments').select('order_id').where('tracking', 'in', spellings)),
      ]),
    )
    .orderBy('display_id')
    .execute()
}

/** How a message names an order: by the id that its user most likely knows. */
export function orderLabel(order: Pick<Order, 'custom_id' | 'display_id'>): string {
  return order.custom_id ?? order.display_id
}

export async function updateOrder(tx: Db, order: Order, changes: Partial<Order>): Promise<Order> {
  const revised = { ...changes, revision: order.revision + 1 }
  await tx.updateTable('orders').set(revised).where('id', '=', order.id).execute()
  return { ...order, ...revised }
}
