import { refusal } from '@shared/failure'
import { isKnownStatus, OrderStatus, phaseOf } from '@shared/order-status'
import { MAX_BULK_ORDERS, staffMoves } from '@shared/order-transitions'
import { Can } from '@shared/permissions'
import { toMilli } from '@shared/quantity'
import { z } from 'zod'
import { requirePermission } from '../engine/admit'
import type { CommandContext } from '../engine/context'
import { command } from '../engine/entries'
import { Count, Id, Note, says } from '../engine/fields'
import { refuseSpentCoupons } from '../promotions/uses'
import { refuseLosingSessions } from '../service-packages/used'
import type { Db } from '../tables'
import { untagLoneOrders } from './duplicates'
import { allowsReturnDocuments, moveOrders, ordersWithReturns } from './move'
import { isDraft, refuseOversell, settleOrderStock } from './stock'
import { orderLabel, requireOrder, requireOrders, updateOrder } from './store'
import type { Order, OrderWithItems } from './tables'

export const KnownStatus = z.int().refine(isKnownStatus, says('orders.errors.unknownStatus'))

/** Whether the move makes a typed order claim stock that it did not hold, or only waited for. */
function claimsStock(order: Order, to: number): boolean {
  const isTyped = order.import_hash === null && !order.received_at_shop
  const holdsGoods = ['open', 'out'].includes(phaseOf(to)) && to !== OrderStatus.Restocking
  const heldNone = order.status === OrderStatus.Restocking || phaseOf(order.status) === 'void'
  const isMeant = holdsGoods && !order.is_history && !isDraft({ ...order, status: to })
  return isMeant && (isDraft(order) || (isTyped && heldNone))
}

interface StaffMove {
  to: number
  from?: number
  correction_reason?: string
}

/** A lost parcel's goods were written off, and moving its order would take them off the shelf again. */
async function refuseClaimed(db: Db, order: Order): Promise<void> {
  const claim = await db
    .selectFrom('carrier_claims')
    .select('id')
    .where('order_id', '=', order.id)
    .where('status', '=', 'open')
    .executeTakeFirst()
  if (claim) throw refusal('carriers.errors.hasClaim', { order: orderLabel(order) })
}

export async function moveAsStaff(
  tx: Db,
  context: CommandContext,
  orders: readonly OrderWithItems[],
  { to, from, correction_reason: reason }: StaffMove,
): Promise<number> {
  const moving = orders.filter(({ order }) => order.status !== to)
  const withReturns = await ordersWithReturns(
    tx,
    moving.map(({ order }) => order.id),
  )
  for (const { order } of moving) {
    const params = { order: orderLabel(order), from: order.status, to }
    if (from !== undefined && from !== order.status) throw refusal('orders.errors.movedMeanwhile', params)
    if (order.merged_into_id) throw refusal('orders.errors.wasMerged', params)
    if (!reason && !staffMoves(order, context.now).some((status) => status === to)) {
      throw refusal('orders.errors.moveNotAllowed', params)
    }
    if (order.status === OrderStatus.Returned) await refuseClaimed(tx, order)
    if (withReturns.has(order.id) && !allowsReturnDocuments(to))
      throw refusal('orders.errors.hasReturns', params)
  }
  const isUndone = phaseOf(to) === 'void' || to === OrderStatus.Returning || to === OrderStatus.Returned
  if (isUndone && !reason) {
    await refuseLosingSessions(
      tx,
      moving.flatMap(({ items }) => items),
      () => 0,
    )
  }
  await moveOrders(
    tx,
    context,
    moving.map((found) => ({ ...found, to, reason })),
  )
  for (const { order, items } of moving) {
    if (phaseOf(order.status) === 'void' && phaseOf(to) !== 'void') await refuseSpentCoupons(tx, order, items)
  }
  for (const found of moving.filter(({ order }) => !reason && claimsStock(order, to))) {
    await refuseOversell(tx, found, {
      today: context.businessDate,
      wasRestocking: found.order.status === OrderStatus.Restocking,
    })
  }
  if (phaseOf(to) === 'void')
    await untagLoneOrders(
      tx,
      moving.map(({ order }) => order.customer_id),
      context.now,
    )
  return moving.length
}

/** Moves all of the orders, or none. */
export const changeStatus = command({
  name: 'orders.changeStatus',
  kind: 'request',
  needs: Can.ManageOrders,
  public: true,
  input: z.strictObject({
    order_ids: z.array(Id).min(1).max(MAX_BULK_ORDERS),
    to: KnownStatus,
    /** The status that the caller saw. If an order has left it meanwhile, the move is refused. */
    from: z.int().optional(),
    /** Lets an admin make a move that staff may not. */
    correction_reason: Note.min(1).optional(),
  }),
  async run(tx, { order_ids, ...move }, context) {
    if (move.correction_reason) requirePermission(context.actor, 'admin')
    return { moved: await moveAsStaff(tx, context, await requireOrders(tx, order_ids), move) }
  },
})

/** Records how many pieces of each line have come back in all, and makes the order partly returned. */
export const receivePieces = command({
  name: 'orders.receivePieces',
  kind: 'request',
  needs: Can.ManageOrders,
  public: true,
  input: z.strictObject({
    order_id: Id,
    pieces: z.array(z.strictObject({ item_id: Id, quantity: Count })).min(1),
  }),
  async run(tx, input, context) {
    await moveAsStaff(tx, context, [await requireOrder(tx, input.order_id)], {
      to: OrderStatus.PartlyReturned,
    })
    const found = await requireOrder(tx, input.order_id)
    for (const { item_id, quantity } of input.pieces) {
      const item = found.items.find((candidate) => candidate.id === item_id)
      if (!item) throw refusal('errors.changedMeanwhile')
      if (toMilli(quantity) > item.quantity_milli)
        throw refusal('orders.errors.moreThanSold', { name: item.name })
      await refuseLosingSessions(tx, [item], () => item.quantity_milli - toMilli(quantity))
      item.returned_milli = toMilli(quantity)
      await tx
        .updateTable('order_items')
        .set({ returned_milli: item.returned_milli })
        .where('id', '=', item.id)
        .execute()
    }
    await updateOrder(tx, found.order, {})
    context.emit({ type: 'sales.changed', ids: [found.order.id] })
    await settleOrderStock(tx, context, [found])
    return { id: found.order.id }
  },
})

export const markUnpacked = command({
  name: 'orders.markUnpacked',
  kind: 'fact',
  needs: Can.ManageOrders,
  input: z.strictObject({ order_id: Id }),
  async run(tx, { order_id }) {
    const { order } = await requireOrder(tx, order_id)
    if (order.needs_unpacking) await updateOrder(tx, order, { needs_unpacking: 0 })
    return { id: order.id }
  },
})
