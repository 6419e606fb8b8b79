import { sum } from '@shared/arithmetic'
import { OrderStatus, phaseOf } from '@shared/order-status'
import { naturalId } from '../engine/ids'
import { saveRows } from '../engine/rows'
import { requireOrders } from '../orders/store'
import type { OrderWithItems } from '../orders/tables'
import type { Db } from '../tables'

/** Of everything on a label that would send the wrong goods, to the wrong place, or for the wrong money. */
function fingerprint({ order, items }: OrderWithItems): string {
  const pieces = [...Map.groupBy(items, (item) => item.variation_id)].map(
    ([id, lines]) => `${id} ${sum(lines, (line) => line.quantity_milli)}`,
  )
  return naturalId(
    order.bill_full_name,
    order.bill_phone_number,
    order.full_address,
    order.cod,
    ...pieces.sort(),
  )
}

export async function recordLabels(tx: Db, orderIds: readonly string[]): Promise<void> {
  const orders = await requireOrders(tx, orderIds)
  await saveRows(
    tx,
    'order_labels',
    orders.map((found) => ({ id: found.order.id, fingerprint: fingerprint(found) })),
  )
}

/**
 * Whether an order that has not left has changed since its label was printed. It is worked out, not
 * stored, so no way of changing an order can forget to void the label.
 */
export async function hasVoidLabel(db: Db, found: OrderWithItems): Promise<boolean> {
  const { id, status } = found.order
  if (phaseOf(status) !== 'open' && status !== OrderStatus.AwaitingPickup) return false
  const label = await db
    .selectFrom('order_labels')
    .select('fingerprint')
    .where('id', '=', id)
    .executeTakeFirst()
  return label !== undefined && label.fingerprint !== fingerprint(found)
}

export async function forgetLabel(tx: Db, orderId: string): Promise<void> {
  await tx.deleteFrom('order_labels').where('id', '=', orderId).execute()
}
