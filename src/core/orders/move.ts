import { present } from '@shared/collections'
import { OrderStatus, phaseOf } from '@shared/order-status'
import { leavesParcelToUnpack } from '@shared/order-transitions'
import { CanThere } from '@shared/warehouse-permissions'
import { requireThere } from '../access/require-there'
import { type CommandContext, stamp } from '../engine/context'
import { forKeys, insertRows } from '../engine/rows'
import { followMoves } from '../promotions/uses'
import { refuseOverRefund } from '../returns/account'
import { settleCredit } from '../returns/credit'
import type { Db } from '../tables'
import { settleCollections } from './collection'
import { settleOrderStock } from './stock'
import { updateOrder } from './store'
import type { OrderWithItems, StatusChange } from './tables'

export interface Move extends OrderWithItems {
  to: number
  reason?: string
}

/**
 * Gives orders a status, with their history, stock, collected money and exchange credit. Callers decide
 * whether a move is allowed; only a correction that would undo money already refunded is refused here.
 * An order that already has the status is left alone.
 */
export async function moveOrders(
  tx: Db,
  context: CommandContext,
  moves: readonly Move[],
): Promise<OrderWithItems[]> {
  const moved: OrderWithItems[] = []
  const history: StatusChange[] = []
  for (const { order, items, to, reason = '' } of moves.filter((move) => move.to !== move.order.status)) {
    await requireThere(tx, context.actor, order.warehouse_id, CanThere.UpdateOrders)
    const stillToUnpack = order.needs_unpacking === 1 && phaseOf(to) !== 'out'
    const updated = await updateOrder(tx, order, {
      status: to,
      status_changed_at: context.now,
      needs_unpacking: Number(stillToUnpack || leavesParcelToUnpack(order.status, to)),
      is_short: phaseOf(to) === 'void' ? 0 : order.is_short,
    })
    if (order.status === OrderStatus.PartlyReturned) {
      await tx
        .updateTable('order_items')
        .set({ returned_milli: 0 })
        .where('order_id', '=', order.id)
        .execute()
    }
    if (phaseOf(order.status) !== 'open' || phaseOf(to) !== 'open') {
      context.emit({ type: 'sales.changed', ids: [order.id] })
    }
    moved.push({ order: updated, items })
    history.push({
      id: context.newId(),
      order_id: order.id,
      from_status: order.status,
      to_status: to,
      reason,
      ...stamp(context),
    })
  }
  await insertRows(tx, 'order_status_history', history)
  context.emit({ type: 'orders.moved', changes: history })
  await followMoves(tx, history)
  for (const [index, found] of moved.entries()) {
    if (found.order.exchange_return_id === null) continue
    const wasVoid = phaseOf(present(history[index]?.from_status)) === 'void'
    const { status } = found.order
    if (wasVoid || phaseOf(status) === 'void' || status === OrderStatus.Returned) {
      found.order = await settleCredit(tx, context, found.order, { isReopened: wasVoid })
    }
  }
  await refuseOverRefund(
    tx,
    moved.filter((_, index) => history[index]?.reason).map(({ order }) => order),
  )
  await settleOrderStock(tx, context, moved)
  await settleCollections(
    tx,
    context,
    moved.map(({ order }) => order),
  )
  return moved
}

/** Whether an order in this status can have return documents: its buyer has the goods. */
export function allowsReturnDocuments(status: number): boolean {
  return status === OrderStatus.Delivered || status === OrderStatus.MoneyCollected
}

/** Which of the orders have a return document. Bringing such an order back too would restock it twice. */
export async function ordersWithReturns(db: Db, orderIds: readonly string[]): Promise<Set<string | null>> {
  const rows = await forKeys(orderIds, (ids) =>
    db
      .selectFrom('returns')
      .select('order_id')
      .where('order_id', 'in', ids)
      .where('status', '!=', OrderStatus.Canceled),
  )
  return new Set(rows.map((row) => row.order_id))
}
