import type { RemoteListing } from '@core/channels/remote'
import { chunks } from '@shared/collections'
import { z } from 'zod'
import type { Link } from '../../frame/types'
import type { Channel, ReadOrder } from '../channel'
import { noticeOf, requireSignature } from '../hooks'
import type { Money } from '../money'
import { type NumberedPage, readBackwards, totalIn } from '../paging'
import {
  type Checked,
  Figure,
  isoSecond,
  joinWords,
  listOf,
  orderOf,
  ordersOf,
  RemoteId,
  said,
  Text,
} from '../shapes'
import { callStore, PAGE_SIZE } from './api'
import { readWooOrder, WooOrder, WooRefund } from './orders'

/** Each product with variations takes a call of its own. */
const PRODUCTS_PER_PAGE = 20

const Sold = z.object({
  id: RemoteId,
  sku: Text,
  regular_price: Figure,
  /** A variation says "parent" where its product counts for all of them. */
  manage_stock: z.union([z.boolean(), z.string()]),
  stock_quantity: z.number().nullish(),
})
const Product = Sold.extend({ name: Text, type: z.string() })
const Variation = Sold.extend({ attributes: listOf(z.object({ option: Text })) })
const Batch = z.object({
  update: z.array(z.object({ id: RemoteId, error: z.object({ message: Text }).optional() })),
})

async function readPage<Row>(
  link: Link,
  path: string,
  query: Record<string, string | number>,
  shape: z.ZodType<Row[]>,
): Promise<NumberedPage<Row>> {
  const reply = await callStore(link, path, { query: { per_page: PAGE_SIZE, orderby: 'id', ...query } })
  return { rows: reply.json(shape), total: totalIn(reply.headers['x-wp-total']) }
}

async function withRefunds(
  link: Link,
  money: Money,
  order: Checked<z.output<typeof WooOrder>>,
): Promise<ReadOrder> {
  if (!said(order)) return order
  const { id, refunds } = order.raw
  const reply =
    refunds.length > 0 && (await callStore(link, `/orders/${id}/refunds`, { query: { per_page: PAGE_SIZE } }))
  return readWooOrder(order.raw, reply ? reply.json(z.array(WooRefund)) : [], money)
}

async function readVariations(link: Link, productId: string): Promise<z.output<typeof Variation>[]> {
  const all: z.output<typeof Variation>[] = []
  for (let page = 1; ; page++) {
    const path = `/products/${productId}/variations`
    const { rows, total } = await readPage(link, path, { page, order: 'asc' }, z.array(Variation))
    all.push(...rows)
    if (rows.length === 0 || all.length >= total) return all
  }
}

async function listingsOf(
  link: Link,
  money: Money,
  product: z.output<typeof Product>,
): Promise<RemoteListing[]> {
  if (product.type === 'grouped' || product.type === 'external') return []
  const all =
    product.type === 'variable' ? await readVariations(link, product.id) : [{ ...product, attributes: [] }]
  return all.map((sold) => ({
    remote_id: sold.id,
    item_id: product.id,
    place: '',
    // A variation without a SKU shows its product's, which would make one of them all.
    sku: sold.id !== product.id && sold.sku === product.sku ? '' : sold.sku,
    name: product.name,
    variation_name: joinWords(
      sold.attributes.map(({ option }) => option),
      ', ',
    ),
    stock: sold.manage_stock === true ? Math.floor(sold.stock_quantity ?? 0) : null,
    price: money.read(sold.regular_price),
  }))
}

export const woocommerce: Channel = {
  service: 'woocommerce',
  perSecond: 10,

  async test(link) {
    await readPage(link, '/orders', { per_page: 1 }, z.array(z.object({ id: RemoteId })))
    return new URL(link.field('address')).host
  },

  async readOrders(link, money, { from, to, page }) {
    const query = {
      // Both bounds are exclusive.
      modified_after: isoSecond(from - 1000),
      modified_before: isoSecond(to + 1000),
      dates_are_gmt: 'true',
      order: 'desc',
      dp: 6,
    }
    const { rows, next } = await readBackwards(page, PAGE_SIZE, (number) =>
      readPage(link, '/orders', { ...query, page: number }, ordersOf(WooOrder)),
    )
    const orders: ReadOrder[] = []
    for (const order of rows) orders.push(await withRefunds(link, money, order))
    return { rows: orders, next }
  },

  async readOrder(link, money, remoteId) {
    const reply = await callStore(link, `/orders/${encodeURIComponent(remoteId)}`, {
      query: { dp: 6 },
      accepts: [404],
    })
    return reply.status === 404 ? undefined : withRefunds(link, money, reply.json(orderOf(WooOrder)))
  },

  async readListings(link, money, page = '1') {
    const query = { page, per_page: PRODUCTS_PER_PAGE, order: 'asc' }
    const { rows, total } = await readPage(link, '/products', query, z.array(Product))
    const listings: RemoteListing[] = []
    for (const product of rows) listings.push(...(await listingsOf(link, money, product)))
    return {
      rows: listings,
      next: Number(page) * PRODUCTS_PER_PAGE < total ? String(Number(page) + 1) : undefined,
    }
  },

  async push(link, money, { kind, item_id, changes }) {
    const refusals = new Map<string, string>()
    const isSimple = changes[0]?.listing.remote_id === item_id
    for (const some of chunks(changes, PAGE_SIZE)) {
      const update = some.map(({ listing, value }) => ({
        id: Number(listing.remote_id),
        ...(kind === 'stock' ? { stock_quantity: value } : { regular_price: money.write(value) }),
      }))
      const path = isSimple ? '/products/batch' : `/products/${item_id}/variations/batch`
      const reply = await callStore(link, path, { method: 'POST', json: { update } })
      for (const { id, error } of reply.json(Batch).update) if (error) refusals.set(id, error.message)
    }
    return refusals
  },

  /** WooCommerce has no field for a tracking code, so the buyer gets it in a note. */
  async takeStep(link, _step, remoteId, { tracking, carrier_name }) {
    const path = `/orders/${remoteId}`
    if (tracking) {
      const notes = (await callStore(link, `${path}/notes`)).json(z.array(z.object({ note: Text })))
      const json = { note: joinWords([carrier_name, tracking], ': '), customer_note: true }
      if (!notes.some(({ note }) => note.includes(tracking)))
        await callStore(link, `${path}/notes`, { method: 'POST', json })
    }
    await callStore(link, path, { method: 'PUT', json: { status: 'completed' } })
  },

  async receive(link, { headers, body }) {
    // A new webhook is tried with an unsigned form, and is not saved unless that is answered.
    if (/^webhook_id=\d+$/.test(body.toString())) return { jobs: [] }
    requireSignature(headers['x-wc-webhook-signature'], link.field('webhook_secret'), [body], 'base64')
    const isOfOrder = headers['x-wc-webhook-resource'] === 'order'
    return noticeOf(
      body,
      z.object({ id: RemoteId }).transform(({ id }) => (isOfOrder ? id : undefined)),
    )
  },
}
