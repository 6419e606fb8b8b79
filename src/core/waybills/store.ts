import { abilitiesOf } from '@shared/carriers/bookings'
import { byId, present } from '@shared/collections'
import { isMarketplace } from '@shared/order-sources'
import { phaseOf } from '@shared/order-status'
import type { WaybillPicture } from '@shared/waybills/picture'
import { forKeys } from '../engine/rows'
import { isInShop, labelJudge, type VoidReason } from '../labels/fingerprint'
import type { OrderWithItems } from '../orders/tables'
import { readSettings } from '../shop/settings'
import type { Db } from '../tables'
import type { WaybillPage } from './tables'

export type JudgedPage = WaybillPage & { void_reason: VoidReason | null }

/** The pages that orders hold, good and void, in printing order. An order with none has no entry. */
export async function pagesOf(db: Db, orders: readonly OrderWithItems[]): Promise<Map<string, JudgedPage[]>> {
  const ordersById = new Map(orders.map((found) => [found.order.id, found]))
  const pages = await forKeys([...ordersById.keys()], (ids) =>
    db
      .selectFrom('waybill_pages')
      .selectAll()
      .where('order_id', 'in', ids)
      .where('is_retired', '=', 0)
      .orderBy('position'),
  )
  const judge = await labelJudge(
    db,
    pages.map((page) => page.order_id),
  )
  return Map.groupBy(
    pages.map((page) => ({ ...page, void_reason: judge(present(ordersById.get(page.order_id)), page) })),
    (page) => page.order_id,
  )
}

export async function picturesOf(db: Db, pageIds: readonly string[]): Promise<Map<string, WaybillPicture>> {
  const rows = byId(
    await forKeys(pageIds, (ids) => db.selectFrom('waybill_pictures').selectAll().where('id', 'in', ids)),
  )
  return new Map([...rows].map(([id, { png, bars }]) => [id, { png, bars: JSON.parse(bars) }]))
}

/** What prints in place of our label, by the order's id. An order with no good waybill has no entry. */
export async function waybillOf(
  db: Db,
  orders: readonly OrderWithItems[],
): Promise<Map<string, WaybillPicture[]>> {
  // A cancelled order gets our own label, which says that it is cancelled.
  const standing = orders.filter(({ order }) => phaseOf(order.status) !== 'void')
  const good = [...(await pagesOf(db, standing)).values()].flat().filter((page) => page.void_reason === null)
  const pictures = await picturesOf(
    db,
    good.map((page) => page.id),
  )
  return new Map(
    [...Map.groupBy(good, (page) => page.order_id)].map(([orderId, pages]) => [
      orderId,
      pages.map((page) => present(pictures.get(page.id))),
    ]),
  )
}

/** The ids of those orders that the shop's setting keeps from being packed until they have a good waybill. */
export async function heldForWaybill(db: Db, orders: readonly OrderWithItems[]): Promise<Set<string>> {
  const { hold_without_waybill: hold } = await readSettings(db)
  if (hold === 'none') return new Set()
  const subject = orders.filter(
    ({ order }) =>
      !order.received_at_shop && isInShop(order) && (hold !== 'marketplace' || isMarketplace(order.source)),
  )
  const pages = await pagesOf(db, subject)
  const ids = subject.map(({ order }) => order.id)
  const booked = await forKeys(ids, (some) =>
    db
      .selectFrom('bookings')
      .select(['order_id', 'service'])
      .where('order_id', 'in', some)
      .where('status', '=', 'booked'),
  )
  // No waybill will ever come from a carrier that has none.
  const exempt = new Set(
    booked.filter(({ service }) => !abilitiesOf(service).hasLabel).map(({ order_id }) => order_id),
  )
  return new Set(
    ids.filter((id) => !exempt.has(id) && !pages.get(id)?.some((page) => page.void_reason === null)),
  )
}

export async function isHeldForWaybill(db: Db, found: OrderWithItems): Promise<boolean> {
  return (await heldForWaybill(db, [found])).size > 0
}
