import { byId } from '@shared/collections'
import { OrderStatus } from '@shared/order-status'
import { codeKey } from '@shared/text'
import { labelCode, withoutEdition } from '@shared/waybills/label-code'
import { forKeys, saveRows } from '../engine/rows'
import { requireOrders } from '../orders/store'
import type { OrderWithItems } from '../orders/tables'
import type { Db } from '../tables'
import { type JudgedPage, pagesOf } from '../waybills/store'
import { fingerprint, isInShop, labelJudge } from './fingerprint'
import type { OrderLabel } from './tables'

const DESTROYED = ''

interface Standing {
  found: OrderWithItems
  last: OrderLabel | undefined
  /** The last label no longer holds, so the next one is a new edition. */
  isOutdated: boolean
  /** Of a label that is printed now. */
  edition: number
}

async function standings(db: Db, orders: readonly OrderWithItems[]): Promise<Standing[]> {
  const orderIds = orders.map(({ order }) => order.id)
  const labels = byId(
    await forKeys(orderIds, (ids) => db.selectFrom('order_labels').selectAll().where('id', 'in', ids)),
  )
  const judge = await labelJudge(db, [...labels.keys()])
  return orders.map((found) => {
    const last = labels.get(found.order.id)
    const isOutdated = last !== undefined && isInShop(found.order) && judge(found, last) !== null
    return { found, last, isOutdated, edition: (last?.edition ?? 1) + Number(isOutdated) }
  })
}

/** The barcode for whatever is printed for each order now, by the order's id. */
export async function labelCodes(db: Db, orders: readonly OrderWithItems[]): Promise<Map<string, string>> {
  return new Map(
    (await standings(db, orders)).map(({ found: { order }, edition }) => [
      order.id,
      labelCode(order.display_id, edition),
    ]),
  )
}

export async function recordLabels(tx: Db, orderIds: readonly string[]): Promise<void> {
  const orders = await requireOrders(tx, orderIds)
  const pages = await pagesOf(tx, orders)
  const rows = (await standings(tx, orders)).map(({ found, last, isOutdated, edition }): OrderLabel => {
    const waybill = pages.get(found.order.id)?.find((page) => page.void_reason === null)
    return {
      id: found.order.id,
      fingerprint: fingerprint(found),
      edition,
      tracking: waybill?.tracking ?? found.order.tracking,
      void_tracking: (isOutdated ? last?.tracking : null) ?? last?.void_tracking ?? null,
      is_waybill: Number(waybill !== undefined),
    }
  })
  await saveRows(tx, 'order_labels', rows)
}

/** Whether an order that has not left has changed, or lost its shipment, since its label was printed. */
export async function hasVoidLabel(db: Db, found: OrderWithItems): Promise<boolean> {
  return (await withVoidLabels(db, [found])).size > 0
}

/** The ids of those orders that have a void label. */
export async function withVoidLabels(db: Db, orders: readonly OrderWithItems[]): Promise<Set<string>> {
  const all = await standings(db, orders)
  const voided = orders.filter(
    (_, index) => all[index]?.isOutdated && all[index].last?.fingerprint !== DESTROYED,
  )
  return new Set(voided.map(({ order }) => order.id))
}

/** The void label has been destroyed. Its edition is remembered, in case another copy turns up. */
export async function forgetLabel(tx: Db, orderId: string): Promise<void> {
  await tx.updateTable('order_labels').set({ fingerprint: DESTROYED }).where('id', '=', orderId).execute()
}

/**
 * `old`: the code is on a void label only. `unsure`: it is a tracking code that a void label and the good
 * one share, so only the order's barcode can tell which is on the parcel.
 */
export type LabelScan = 'good' | 'old' | 'unsure'

/** What a scanned code, which names this order, says about the paper that carries it. */
export async function judgeLabelScan(db: Db, found: OrderWithItems, code: string): Promise<LabelScan> {
  const { order } = found
  const [standing] = await standings(db, [found])
  if (!standing?.last || !isInShop(order)) return 'good'
  const { last, edition } = standing
  if (withoutEdition(code) === order.display_id) {
    // Until a packed order's void label is dealt with, `hasVoidLabel` speaks for it.
    const isPending = last.fingerprint !== DESTROYED && code === labelCode(order.display_id, last.edition)
    return isPending || code === labelCode(order.display_id, edition) ? 'good' : 'old'
  }
  if (last.void_tracking === null || codeKey(code) !== codeKey(last.void_tracking)) return 'good'
  const judge = await labelJudge(db, [order.id])
  if (judge(found, { fingerprint: fingerprint(found), tracking: code }) === 'shipment') return 'old'
  return last.is_waybill ? 'good' : 'unsure'
}

/** Whether the order's last label is what would print now, be that ours or the carrier's waybill. */
export async function isLabelCurrent(db: Db, found: OrderWithItems): Promise<boolean> {
  const [standing] = await standings(db, [found])
  if (!standing?.last || standing.isOutdated) return false
  const waybill = await goodWaybill(db, found)
  const { is_waybill, tracking } = standing.last
  return (
    is_waybill === Number(waybill !== undefined) && tracking === (waybill?.tracking ?? found.order.tracking)
  )
}

/** Whether a parcel was packed with another label than the waybill that has come for it since. */
export async function hasUnprintedWaybill(db: Db, found: OrderWithItems): Promise<boolean> {
  if (found.order.status !== OrderStatus.AwaitingPickup || !(await goodWaybill(db, found))) return false
  const [standing] = await standings(db, [found])
  return standing?.last !== undefined && !(await isLabelCurrent(db, found))
}

async function goodWaybill(db: Db, found: OrderWithItems): Promise<JudgedPage | undefined> {
  return (await pagesOf(db, [found])).get(found.order.id)?.find((page) => page.void_reason === null)
}
