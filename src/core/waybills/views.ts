import { present } from '@shared/collections'
import { Can } from '@shared/permissions'
import { pictureUrl } from '@shared/waybills/picture'
import { z } from 'zod'
import { query } from '../engine/entries'
import { Id, text } from '../engine/fields'
import { isInShop } from '../labels/fingerprint'
import { hasUnprintedWaybill } from '../labels/store'
import { findByReference, requireOrder, withItems } from '../orders/store'
import type { Order } from '../orders/tables'
import { orderNumbersWithCounter } from '../sync/prefixes'
import { isHeldForWaybill, pagesOf, picturesOf } from './store'

export type OrderBrief = Pick<
  Order,
  'id' | 'display_id' | 'custom_id' | 'bill_full_name' | 'status' | 'tracking'
>

export function briefOf({ id, display_id, custom_id, bill_full_name, status, tracking }: Order): OrderBrief {
  return { id, display_id, custom_id, bill_full_name, status, tracking }
}

const ofOrder = query({
  name: 'waybills.ofOrder',
  needs: Can.ManageOrders,
  reads: ['orders', 'shipments', 'waybill_pages', 'shop_settings'],
  input: z.strictObject({ order_id: Id }),
  async run(db, { order_id }) {
    const found = await requireOrder(db, order_id)
    const pages = (await pagesOf(db, [found])).get(order_id) ?? []
    const pictures = await picturesOf(
      db,
      pages.map((page) => page.id),
    )
    return {
      is_in_shop: isInShop(found.order),
      is_held: await isHeldForWaybill(db, found),
      pages: pages.map(({ id, tracking, origin, at, void_reason }) => ({
        id,
        tracking,
        origin,
        at,
        void_reason,
        url: pictureUrl(present(pictures.get(id))),
      })),
    }
  },
})

/** The orders that a page may be given to by hand. */
const candidates = query({
  name: 'waybills.candidates',
  needs: Can.ManageOrders,
  reads: ['orders', 'waybill_pages'],
  input: z.strictObject({ reference: text(100).min(1) }),
  async run(db, { reference }) {
    const numbers = await orderNumbersWithCounter(db, reference)
    const orders: Order[] = []
    for (const code of [reference, ...numbers]) orders.push(...(await findByReference(db, code)))
    const pages = await pagesOf(db, await withItems(db, orders))
    return orders.map((order) => ({
      ...briefOf(order),
      is_in_shop: isInShop(order),
      has_waybill: pages.get(order.id)?.some((page) => page.void_reason === null) ?? false,
    }))
  },
})

const isUnprinted = query({
  name: 'waybills.isUnprinted',
  needs: Can.ManageOrders,
  reads: ['orders', 'shipments', 'waybill_pages', 'order_labels'],
  input: z.strictObject({ order_id: Id }),
  run: async (db, { order_id }) => hasUnprintedWaybill(db, await requireOrder(db, order_id)),
})

export const waybillViews = [ofOrder, isUnprinted, candidates]
