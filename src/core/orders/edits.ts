import { CanThere } from '@shared/warehouse-permissions'
import { requireThere } from '../access/require-there'
import { type CommandContext, stamp } from '../engine/context'
import type { Db } from '../tables'
import { updateOrder } from './store'
import type { Order } from './tables'

type Value = string | number | null

/** One line of an order's history. `field` is a column of the order, or names what else changed, such as `tags`. */
export interface FieldChange {
  field: string
  from: Value
  to: Value
  /** Which one, where an order has several: a line's product, say. */
  subject?: string
}

/** Adds to an order's history, and leaves the order as it is. */
export async function noteOnOrder(
  tx: Db,
  context: CommandContext,
  order_id: string,
  changes: readonly FieldChange[],
): Promise<void> {
  await tx
    .insertInto('order_edits')
    .values({ id: context.newId(), order_id, changes: JSON.stringify(changes), ...stamp(context) })
    .execute()
}

/** Changes an order, and notes who changed what. It judges only the user's right in its warehouse, and writes nothing if nothing differs. */
export async function editOrder(
  tx: Db,
  context: CommandContext,
  order: Order,
  fields: Partial<Order>,
  otherChanges: readonly FieldChange[] = [],
): Promise<Order> {
  const differing = (Object.entries(fields) as [keyof Order, Value | undefined][]).flatMap(([field, to]) =>
    to === undefined || to === order[field] ? [] : { field, from: order[field], to },
  )
  const changes = [...differing, ...otherChanges]
  if (changes.length === 0) return order
  await requireThere(tx, context.actor, order.warehouse_id, CanThere.UpdateOrders)
  await noteOnOrder(tx, context, order.id, changes)
  context.emit({ type: 'orders.edited', ids: [order.id] })
  if (differing.length > 0) context.emit({ type: 'sales.changed', ids: [order.id] })
  return updateOrder(tx, order, Object.fromEntries(differing.map(({ field, to }) => [field, to])))
}
