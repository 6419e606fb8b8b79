import { refusal } from '@shared/failure'
import { EVERY_STATUS } from '@shared/order-status'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { command } from '../engine/entries'
import { Id } from '../engine/fields'
import { readSettings } from '../shop/settings'
import type { Db } from '../tables'
import { editOrder } from './edits'
import { orderLabel, requireOrder } from './store'
import type { Order } from './tables'

type Lockable = Pick<Order, 'is_lock' | 'status' | 'custom_id' | 'display_id'>

/** Why an order is locked, if it is: by hand, or because the shop locks its status. */
export function lockOf(order: Lockable, lockStatuses: readonly number[]): 'locked' | 'statusLocked' | null {
  if (order.is_lock) return 'locked'
  return lockStatuses.includes(order.status) || lockStatuses.includes(EVERY_STATUS) ? 'statusLocked' : null
}

/** A lock stops edits. The order still moves through its statuses and takes payments. */
export async function refuseLocked(db: Db, orders: Lockable | readonly Lockable[]): Promise<void> {
  const { lock_statuses } = await readSettings(db)
  for (const order of [orders].flat()) {
    const lock = lockOf(order, lock_statuses)
    if (lock) throw refusal(`orders.limits.${lock}`, { order: orderLabel(order), status: order.status })
  }
}

export const setLock = command({
  name: 'orders.setLock',
  kind: 'request',
  needs: [Can.ManageOrders, Can.ManageSettings],
  input: z.strictObject({ order_id: Id, is_lock: z.boolean() }),
  async run(tx, { order_id, is_lock }, context) {
    const { order } = await requireOrder(tx, order_id)
    await editOrder(tx, context, order, { is_lock: Number(is_lock) })
    return { id: order.id }
  },
})
