import { fieldRefusal } from '@shared/failure'
import { type Actor, Can, may } from '@shared/permissions'
import { CanThere, mayThere } from '@shared/warehouse-permissions'
import { findActor } from '../staff/store'
import type { Db } from '../tables'

export function takesOrdersOf(actor: Actor, warehouseId: string): boolean {
  return may(actor, Can.ManageOrders) && mayThere(actor, warehouseId, CanThere.ViewOrders)
}

/** Nobody is given an order that they could not open. */
export async function requireTaker(db: Db, userId: string, warehouseId: string): Promise<void> {
  const assignee = await findActor(db, userId)
  if (!assignee || !takesOrdersOf(assignee, warehouseId)) {
    throw fieldRefusal('assignee_id', 'orders.errors.cannotTakeOrders')
  }
}
