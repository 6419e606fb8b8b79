import { DAY_MS } from '@shared/dates'
import { refusal } from '@shared/failure'
import { phaseOf } from '@shared/order-status'
import { Can } from '@shared/permissions'
import { codeKey } from '@shared/text'
import { MAX_WAYBILL_PAGES, type WaybillPicture } from '@shared/waybills/picture'
import { z } from 'zod'
import {
  blankShipment,
  hasCode,
  ordersByTracking,
  saveShipments,
  shipmentsOf,
} from '../carriers/shipment-store'
import { type CommandContext, stamp } from '../engine/context'
import { command } from '../engine/entries'
import { Code, Id, text } from '../engine/fields'
import { naturalId } from '../engine/ids'
import { forKeys, saveRows } from '../engine/rows'
import { fingerprint, isInShop } from '../labels/fingerprint'
import { orderLabel, requireOrder } from '../orders/store'
import type { Order, OrderWithItems } from '../orders/tables'
import type { Db } from '../tables'
import { Picture } from './fields'
import { type JudgedPage, pagesOf } from './store'

const KEPT_DAYS = 30
const SWEPT_AT_ONCE = 20

async function retire(tx: Db, pageIds: readonly string[]): Promise<void> {
  await forKeys(pageIds, (ids) => tx.deleteFrom('waybill_pictures').where('id', 'in', ids))
  await forKeys(pageIds, (ids) =>
    tx.updateTable('waybill_pages').set({ is_retired: 1 }).where('id', 'in', ids),
  )
}

/** Each new waybill clears away a few old ones whose parcels have gone, so their room is used again. */
async function sweep(tx: Db, now: number): Promise<void> {
  const old = await tx
    .selectFrom('waybill_pictures as picture')
    .innerJoin('waybill_pages as page', 'page.id', 'picture.id')
    .innerJoin('orders', 'orders.id', 'page.order_id')
    .select(['picture.id', 'orders.status'])
    .where('picture.stored_at', '<', now - KEPT_DAYS * DAY_MS)
    .orderBy('picture.stored_at')
    .orderBy('picture.id')
    .limit(SWEPT_AT_ONCE)
    .execute()
  const ids = (isWaiting: boolean): string[] =>
    old.filter((page) => isInShop(page) === isWaiting).map((page) => page.id)
  await retire(tx, ids(false))
  await forKeys(ids(true), (some) =>
    tx.updateTable('waybill_pictures').set({ stored_at: now }).where('id', 'in', some),
  )
}

/** Makes sure that the order has a shipment with the waybill's code, and gives the code as the order spells it. */
async function book(tx: Db, context: CommandContext, order: Order, tracking: string): Promise<string> {
  const shipments = await shipmentsOf(tx, order)
  const known = shipments.find((shipment) => hasCode(shipment, tracking))
  if (known?.state === 'canceled') throw refusal('waybills.errors.shipmentCancelled', { tracking })
  if (known) return known.tracking
  const holder = (await ordersByTracking(tx, tracking)).find((other) => phaseOf(other.status) !== 'void')
  if (holder) throw refusal('carriers.errors.trackingInUse', { order: orderLabel(holder) })
  await saveShipments(tx, context, order, [...shipments, blankShipment(order, shipments, tracking)], {
    change: { field: 'tracking', from: null, to: tracking },
  })
  return tracking
}

async function heldPages(tx: Db, found: OrderWithItems): Promise<JudgedPage[]> {
  return (await pagesOf(tx, [found])).get(found.order.id) ?? []
}

/**
 * `update` is for files and carriers: it takes the place of the same parcel's waybill, and does nothing with
 * pages that the order has ever held. A person may `replace` all that the order holds, or `append` to it.
 */
const AskedMode = z.enum(['update', 'replace', 'append'])
/** `renew` is for a label that was just fetched: it is good even if it looks like the void one. */
type Mode = z.output<typeof AskedMode> | 'renew'

function givesWay(page: JudgedPage, mode: Mode, tracking: string | null): boolean {
  if (mode === 'replace' || page.void_reason !== null) return true
  if (mode === 'append') return false
  return page.tracking === null || tracking === null || codeKey(page.tracking) === codeKey(tracking)
}

/** `unchanged`: the order holds these pages, and they are good. `outdated`: they are void, replaced or removed. */
export type StoreOutcome = 'stored' | 'replaced' | 'unchanged' | 'outdated'

interface Pages {
  tracking: string | null
  pages: readonly WaybillPicture[]
  origin: string
  mode: Mode
  /** Of the order that they describe, where that may no longer be the order as it is. */
  fingerprint?: string
}

export async function storePages(
  tx: Db,
  context: CommandContext,
  found: OrderWithItems,
  input: Pages,
): Promise<StoreOutcome> {
  const { order } = found
  const { id: order_id } = order
  const { origin, mode } = input
  const pictures = new Map(input.pages.map((picture) => [naturalId(picture.png), picture]))
  const pages = [...pictures].map(([digest, picture]) => ({
    id: naturalId(order_id, digest),
    digest,
    picture,
  }))
  const held = await heldPages(tx, found)

  const known = await forKeys(
    pages.map((page) => page.id),
    (ids) => tx.selectFrom('waybill_pages').select('id').where('id', 'in', ids),
  )
  if (mode === 'update' && known.length === pages.length) {
    const isGood = pages.every(({ id }) => held.some((page) => page.id === id && page.void_reason === null))
    return isGood ? 'unchanged' : 'outdated'
  }

  const tracking = input.tracking === null ? order.tracking : await book(tx, context, order, input.tracking)
  const replaced = held.filter((page) => givesWay(page, mode, tracking)).map((page) => page.id)
  await retire(tx, replaced)
  const next = (held.at(-1)?.position ?? 0) + 1
  const common = {
    order_id,
    tracking,
    origin,
    fingerprint: input.fingerprint ?? fingerprint(found),
    is_retired: 0,
    ...stamp(context),
  }
  await saveRows(
    tx,
    'waybill_pages',
    pages.map(({ id, digest }, index) => ({ id, digest, position: next + index, ...common })),
  )
  await saveRows(
    tx,
    'waybill_pictures',
    pages.map(({ id, picture }) => ({
      id,
      stored_at: context.now,
      bars: JSON.stringify(picture.bars),
      png: picture.png,
    })),
  )
  await sweep(tx, context.now)
  return replaced.length > 0 ? 'replaced' : 'stored'
}

const store = command({
  name: 'waybills.store',
  kind: 'request',
  needs: Can.ManageOrders,
  input: z.strictObject({
    order_id: Id,
    /** The code on the waybill. If the order has no shipment with it, it gets one. */
    tracking: Code.min(1).nullable().default(null),
    pages: z.array(Picture).min(1).max(MAX_WAYBILL_PAGES),
    origin: text(250).default(''),
    mode: AskedMode.default('update'),
  }),
  async run(tx, { order_id, ...input }, context): Promise<{ outcome: StoreOutcome }> {
    const found = await requireOrder(tx, order_id)
    const { order } = found
    if (!isInShop(order)) throw refusal('waybills.errors.notInShop', { order: orderLabel(order) })
    return { outcome: await storePages(tx, context, found, input) }
  },
})

const remove = command({
  name: 'waybills.remove',
  kind: 'request',
  needs: Can.ManageOrders,
  input: z.strictObject({ order_id: Id }),
  async run(tx, { order_id }) {
    const pageIds = (await heldPages(tx, await requireOrder(tx, order_id))).map((page) => page.id)
    await retire(tx, pageIds)
    return { count: pageIds.length }
  },
})

/** A person has compared the waybill with the changed order: many waybills list no goods, say. */
const confirm = command({
  name: 'waybills.confirm',
  kind: 'request',
  needs: Can.ManageOrders,
  input: z.strictObject({ order_id: Id }),
  async run(tx, { order_id }, context) {
    const found = await requireOrder(tx, order_id)
    const changed = (await heldPages(tx, found)).filter((page) => page.void_reason === 'changed')
    const fields = { fingerprint: fingerprint(found), ...stamp(context) }
    await forKeys(
      changed.map((page) => page.id),
      (ids) => tx.updateTable('waybill_pages').set(fields).where('id', 'in', ids),
    )
    return { count: changed.length }
  },
})

export const waybillCommands = [store, remove, confirm]
