import { sum } from '@shared/arithmetic'
import { fullName } from '@shared/catalog/full-name'
import { present } from '@shared/collections'
import { goodsOf, milliFor, milliTaken, type StockLine } from '@shared/combos'
import type { Day } from '@shared/dates'
import { refusal } from '@shared/failure'
import { OrderStatus, phaseOf } from '@shared/order-status'
import { fromMilli } from '@shared/quantity'
import { requireVariations } from '../catalog/store'
import type { CommandContext } from '../engine/context'
import { forKeys } from '../engine/rows'
import { expiredTaken, freshAndFree, loadDatedLevels } from '../lots/expired'
import { levelId } from '../stock/ledger'
import { postNewDocuments, type StockDocument, settleDocuments } from '../stock/settle'
import type { Db } from '../tables'
import { orderLabel } from './store'
import type { Order, OrderItem, OrderWithItems } from './tables'
import { SOLD_LINE, takesVariation } from './takers'

const UNCONFIRMED: readonly number[] = [OrderStatus.New, OrderStatus.FromWeb, OrderStatus.FromStorefront]

/** A draft or an abandoned cart is not yet meant, until it moves on. */
export function isDraft(order: Pick<Order, 'status' | 'draft_kind'>): boolean {
  return order.draft_kind !== null && UNCONFIRMED.includes(order.status)
}

function piecesReserved(order: Order, item: StockLine<OrderItem>): number {
  return phaseOf(order.status) === 'open' && !isDraft(order) ? item.quantity_milli : 0
}

function piecesGone(order: Order, item: StockLine<OrderItem>): number {
  if (order.status === OrderStatus.PartlyReturned)
    return item.quantity_milli - milliFor(item, item.sold.returned_milli)
  return phaseOf(order.status) === 'out' ? item.quantity_milli : 0
}

/** What an order should hold, from its phase alone. */
export function orderHoldings({ order, items }: OrderWithItems): StockDocument {
  const holdings = goodsOf(order.is_history ? [] : items).map((item) => ({
    line_id: item.id,
    line_quantity_milli: item.quantity_milli,
    variation_id: item.variation_id,
    warehouse_id: order.warehouse_id,
    on_hand_milli: 0 - piecesGone(order, item),
    reserved_milli: piecesReserved(order, item),
  }))
  return { kind: 'order', id: order.id, number: order.display_id, status: order.status, holdings }
}

/** Moves stock to match the orders, and flags those that took more than could be sold. */
export async function settleOrderStock(
  tx: Db,
  context: CommandContext,
  orders: readonly OrderWithItems[],
  { areNew = false } = {},
): Promise<void> {
  const documents = orders.filter(({ order }) => !order.is_history).map(orderHoldings)
  const movements = await (areNew ? postNewDocuments : settleDocuments)(tx, context, documents)
  const shortIds = movements
    .filter(
      (movement) =>
        movement.on_hand_milli < movement.reserved_milli &&
        movement.sellable_after_milli < movement.expired_milli,
    )
    .flatMap((movement) => movement.document_id ?? [])
  await forKeys(shortIds, (ids) => tx.updateTable('orders').set({ is_short: 1 }).where('id', 'in', ids))
  for (const { order } of orders.filter(({ order }) => shortIds.includes(order.id))) {
    order.is_short = 1
    context.flag(refusal('sync.flags.oversold', { order: orderLabel(order) }))
  }
}

/** Pieces reserved by orders that wait for restocking, which have no claim on what is there now. */
async function backordered(db: Db, warehouseId: string, variationId: string): Promise<number> {
  const lines = await db
    .selectFrom('orders')
    .innerJoin('order_items as item', 'item.order_id', 'orders.id')
    .select(SOLD_LINE)
    .where('orders.status', '=', OrderStatus.Restocking)
    .where('orders.is_history', '=', 0)
    .where('orders.warehouse_id', '=', warehouseId)
    .where(takesVariation(variationId))
    .execute()
  return milliTaken(lines, variationId)
}

/**
 * Refuses an order, already settled, that holds more of a variation than could be sold. Expired pieces cannot.
 * When it has been waiting for restocking, others that still wait do not count against it.
 */
export async function refuseOversell(
  db: Db,
  { order, items }: OrderWithItems,
  { today, wasRestocking, only }: { today: Day; wasRestocking?: boolean; only?: ReadonlySet<string> },
): Promise<void> {
  const { warehouse_id } = order
  const goods = goodsOf(items).filter(({ variation_id }) => only?.has(variation_id) ?? true)
  const levels = await loadDatedLevels(
    db,
    goods.map(({ variation_id }) => levelId({ variation_id, warehouse_id })),
    today,
  )
  for (const [variation_id, lines] of Map.groupBy(goods, (item) => item.variation_id)) {
    const level = present(levels.get(levelId({ variation_id, warehouse_id })))
    const lineIds = level.expired_milli === null ? [] : lines.map(({ id }) => id)
    const expiredGone = await expiredTaken(db, variation_id, lineIds, today)
    const expired = (level.expired_milli ?? 0) + expiredGone
    let sellable = freshAndFree(level) - expiredGone
    if (sellable < 0 && wasRestocking) sellable += await backordered(db, warehouse_id, variation_id)
    if (sellable >= 0) continue
    const variation = present((await requireVariations(db, [variation_id])).get(variation_id))
    if (variation.allow_oversell) continue
    const wanted = sum(lines, (line) => line.quantity_milli)
    throw refusal(expired > 0 ? 'lots.errors.expired' : 'orders.errors.notEnoughStock', {
      order: orderLabel(order),
      variation_id,
      warehouse_id,
      name: fullName(variation),
      wanted: fromMilli(wanted),
      available: fromMilli(Math.max(0, sellable + wanted)),
      ...(expired > 0 && { expired: fromMilli(expired) }),
    })
  }
}

/** Refuses an edit, already settled, only for the variations of which it takes more than its orders held before. */
export async function refuseNewOversell(
  db: Db,
  before: readonly OrderWithItems[],
  after: OrderWithItems,
  today: Day,
): Promise<void> {
  if (after.order.status === OrderStatus.Restocking) return
  const gained = new Map<string, number>()
  for (const found of [after, ...before]) {
    for (const holding of orderHoldings(found).holdings) {
      const taken = holding.reserved_milli - holding.on_hand_milli
      gained.set(levelId(holding), (gained.get(levelId(holding)) ?? 0) + (found === after ? taken : -taken))
    }
  }
  const { warehouse_id } = after.order
  const more = goodsOf(after.items).filter(
    ({ variation_id }) => (gained.get(levelId({ variation_id, warehouse_id })) ?? 0) > 0,
  )
  await refuseOversell(db, after, { today, only: new Set(more.map((line) => line.variation_id)) })
}

/** An open order is no longer short once an edit leaves it with goods that are all there. */
export async function clearShortFlag(tx: Db, found: OrderWithItems, today: Day): Promise<void> {
  if (!found.order.is_short || phaseOf(found.order.status) !== 'open') return
  const reserved = orderHoldings(found).holdings.filter((holding) => holding.reserved_milli > 0)
  const levels = [...(await loadDatedLevels(tx, reserved.map(levelId), today)).values()]
  if (levels.some((level) => freshAndFree(level) < 0)) return
  await tx.updateTable('orders').set({ is_short: 0 }).where('id', '=', found.order.id).execute()
}
