import { byId } from '@shared/collections'
import { goodsOf, ledgerLineId, milliFor } from '@shared/combos'
import { refusal } from '@shared/failure'
import { LOCALES } from '@shared/locales'
import { OrderStatus } from '@shared/order-status'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import type { CommandContext } from '../engine/context'
import { command } from '../engine/entries'
import { Amount, Code, Id } from '../engine/fields'
import { forKeys, saveRows } from '../engine/rows'
import { editOrder } from '../orders/edits'
import { allowsReturnDocuments, moveOrders, ordersWithReturns } from '../orders/move'
import { settleOrderStock } from '../orders/stock'
import { orderLabel, requireOrder, updateOrder } from '../orders/store'
import type { Order, OrderItem, OrderWithItems } from '../orders/tables'
import { postMovements } from '../stock/ledger'
import type { Db } from '../tables'
import { isParcel } from './account'
import { refuseUnknownReason } from './reasons'
import { PieceCounts, refuseImpossibleCounts, withCounts } from './receive'

export type ParcelLine = OrderItem & { received_milli: number; damaged_milli: number }

/** The orders whose parcels the carrier lost: they count as returned, though nothing came. */
export async function lostParcels(db: Db, orders: readonly Order[]): Promise<Set<string>> {
  const claims = await forKeys(
    orders.filter((order) => order.status === OrderStatus.Returned).map((order) => order.id),
    (ids) =>
      db
        .selectFrom('carrier_claims')
        .select('order_id')
        .where('order_id', 'in', ids)
        .where('status', '=', 'open'),
  )
  return new Set(claims.map((claim) => claim.order_id))
}

export function parcelPiecesReceived(order: Order, item: OrderItem, isLost: boolean): number {
  if (isLost) return 0
  return order.status === OrderStatus.Returned ? item.quantity_milli : item.returned_milli
}

export async function parcelLines(db: Db, { order, items }: OrderWithItems): Promise<ParcelLine[]> {
  const damages = byId(
    await forKeys(
      items.map((item) => item.id),
      (ids) => db.selectFrom('parcel_damages').selectAll().where('id', 'in', ids),
    ),
  )
  const isLost = (await lostParcels(db, [order])).has(order.id)
  return items.map((item) => ({
    ...item,
    received_milli: parcelPiecesReceived(order, item, isLost),
    damaged_milli: damages.get(item.id)?.damaged_milli ?? 0,
  }))
}

function statusAfter(lines: readonly ParcelLine[]): number {
  if (lines.every((line) => line.received_milli === line.quantity_milli)) return OrderStatus.Returned
  return lines.some((line) => line.received_milli > 0) ? OrderStatus.PartlyReturned : OrderStatus.Returning
}

async function restock(
  tx: Db,
  context: CommandContext,
  order: Order,
  lines: readonly ParcelLine[],
): Promise<void> {
  const to = statusAfter(lines)
  const isPartial = to === OrderStatus.PartlyReturned
  const items = lines.map((line) => ({ ...line, returned_milli: isPartial ? line.received_milli : 0 }))
  for (const { id, returned_milli } of items) {
    await tx.updateTable('order_items').set({ returned_milli }).where('id', '=', id).execute()
  }
  context.emit({ type: 'sales.changed', ids: [order.id] })
  if (to === order.status)
    await settleOrderStock(tx, context, [{ order: await updateOrder(tx, order, {}), items }])
  else await moveOrders(tx, context, [{ order, items, to }])
}

/** Damaged pieces leave on a ledger line of their own, so that repaired ones return at the same cost. */
export const DAMAGE_LINE_SUFFIX = ':damaged'

/** A parcel's status puts its pieces back on the shelf, so the damaged ones are taken off it again. */
export async function writeOff(
  tx: Db,
  context: CommandContext,
  order: Order,
  lines: { before: readonly ParcelLine[]; after: readonly ParcelLine[] },
): Promise<void> {
  const changed = lines.after
    .map((line, index) => ({ line, more: line.damaged_milli - (lines.before[index]?.damaged_milli ?? 0) }))
    .filter(({ more }) => more !== 0)
  await saveRows(
    tx,
    'parcel_damages',
    changed.map(({ line }) => ({ id: line.id, damaged_milli: line.damaged_milli })),
  )
  if (order.is_history) return
  await postMovements(
    tx,
    context,
    changed.flatMap(({ line: sold, more }) =>
      goodsOf([sold]).map((line) => ({
        variation_id: line.variation_id,
        warehouse_id: order.warehouse_id,
        on_hand_milli: milliFor(line, sold.damaged_milli - more) - milliFor(line, sold.damaged_milli),
        line_id: ledgerLineId(sold.id + DAMAGE_LINE_SUFFIX, line),
        origin_line_id: line.id,
        document_kind: 'adjustment',
        note: `${LOCALES[context.shop.language].returns.writeOffNote} ${order.display_id}`,
      })),
    ),
  )
}

/** Records what came of a refused parcel: all of it (5), some (15), or nothing yet (4). */
export const receiveParcel = command({
  name: 'returns.receiveParcel',
  kind: 'fact',
  isBinding: true,
  needs: Can.ManageOrders,
  input: z.strictObject({
    order_id: Id,
    /** The default is that everything came. */
    items: PieceCounts.optional(),
    reason_id: Code.min(1).nullable().optional(),
    /** What the buyer bears for the parcel; it is kept from a refund. */
    fee: Amount.optional(),
  }),
  async run(tx, { order_id, items: counts, reason_id, fee }, context) {
    const found = await requireOrder(tx, order_id)
    const { status, returned_reason } = found.order
    const params = { order: orderLabel(found.order), from: status }
    if (status !== OrderStatus.Shipped && !isParcel(status)) {
      context.conflict(refusal('returns.errors.notAParcel', params))
      // Another station has put the goods back on the books, or has taken the parcel for delivered.
      if (!allowsReturnDocuments(status)) return { id: order_id, status }
      if ((await ordersWithReturns(tx, [order_id])).size > 0)
        throw refusal('returns.errors.notAParcel', params)
    }
    if ((await lostParcels(tx, [found.order])).size > 0) throw refusal('returns.errors.isLost', params)
    if (reason_id !== returned_reason) await refuseUnknownReason(tx, context.shop, reason_id ?? null)
    const before = await parcelLines(tx, found)
    const after = withCounts(before, counts)
    refuseImpossibleCounts(after)
    const to = statusAfter(after)
    const isUndone =
      status === OrderStatus.Returned ||
      (status === OrderStatus.PartlyReturned && to === OrderStatus.Returning)
    if (isUndone && to !== status) {
      // Another station has received more of it, and that stands.
      context.conflict(refusal('orders.errors.moveNotAllowed', { ...params, to }))
      return { id: order_id, status }
    }

    const order = await editOrder(tx, context, found.order, { returned_reason: reason_id, return_fee: fee })
    await restock(tx, context, order, after)
    await writeOff(tx, context, order, { before, after })
    return { id: order.id, status: to }
  },
})
