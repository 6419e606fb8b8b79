import { OrderSource } from '@shared/order-sources'
import { OrderStatus } from '@shared/order-status'
import { z } from 'zod'
import { fault } from '../../frame/faults'
import type { HttpReply, HttpRequest, Link } from '../../frame/types'
import type { Channel, SaidOrder } from '../channel'
import { noticeOf, requireSignature } from '../hooks'
import { balanced, type Money } from '../money'
import { type NumberedPage, readBackwards, totalIn, totalOf } from '../paging'
import {
  convert,
  Figure,
  Instant,
  isoSecond,
  joinAddress,
  joinWords,
  listOf,
  orderOf,
  ordersOf,
  RemoteId,
  Text,
} from '../shapes'
import { grantedToken } from '../tokens'

const PAGE_SIZE = 200
/** A list gives no more than this, whatever the page. */
const MAX_RESULTS = 10_000
const EVENTS = ['order/created', 'order/updated', 'order/paid', 'order/cancelled']

/** A text in each of the store's languages. */
const Translated = z.record(z.string(), Text).transform((texts) => Object.values(texts).find(Boolean) ?? '')

const Order = z.object({
  id: RemoteId,
  number: RemoteId,
  status: z.string(),
  payment_status: z.string(),
  shipping_status: z.string(),
  currency: z.string(),
  created_at: Instant,
  updated_at: Instant,
  total: Figure,
  shipping_cost_customer: Figure,
  shipping_tracking_number: Text,
  note: Text,
  coupon: listOf(z.object({ code: Text })),
  customer: z.object({ name: Text, email: Text, phone: Text }).nullish(),
  shipping_address: z
    .object({
      name: Text,
      phone: Text,
      address: Text,
      number: Text,
      floor: Text,
      locality: Text,
      city: Text,
      province: Text,
      zipcode: Text,
    })
    .nullish(),
  products: z.array(
    z.object({
      variant_id: RemoteId,
      name: Text,
      sku: Text,
      variant_values: listOf(Text),
      price: Figure,
      quantity: z.coerce.number(),
    }),
  ),
})

const Product = z.object({
  id: RemoteId,
  name: Translated,
  variants: z.array(
    z.object({
      id: RemoteId,
      sku: Text,
      price: Figure,
      stock: z.int().nullish(),
      values: listOf(Translated),
    }),
  ),
})

const Granted = z.union([
  z.object({ access_token: z.string().min(1), user_id: RemoteId }),
  z.object({ error: z.string(), error_description: Text }),
])

async function callStore(
  link: Link,
  path: string,
  request: Omit<HttpRequest, 'url'> = {},
): Promise<HttpReply> {
  const { access, more } = await grantedToken(link, () => Promise.reject(fault('wrongKey')))
  return link.http({
    ...request,
    url: `https://api.tiendanube.com/v1/${more.store_id}${path}`,
    headers: { authentication: `bearer ${access}`, 'user-agent': `Sampan (${link.field('contact_email')})` },
  })
}

/** An empty list, like a page past the last, is answered with 404. */
async function readPage<Row>(
  link: Link,
  path: string,
  query: Record<string, string | number>,
  shape: z.ZodType<Row[]>,
): Promise<NumberedPage<Row>> {
  const reply = await callStore(link, path, { query: { per_page: PAGE_SIZE, ...query }, accepts: [404] })
  if (reply.status !== 404) return { rows: reply.json(shape), total: totalIn(reply.headers['x-total-count']) }
  if (!reply.text().includes('Last page is')) throw fault('refused', 'HTTP 404')
  return { rows: [], total: 0 }
}

function statusOf({ status, payment_status, shipping_status }: z.output<typeof Order>): number {
  const hasLeft = ['fulfilled', 'shipped', 'delivered'].includes(shipping_status)
  if (status === 'cancelled' || payment_status === 'refunded')
    return hasLeft ? OrderStatus.Returning : OrderStatus.Canceled
  if (hasLeft) return shipping_status === 'delivered' ? OrderStatus.Delivered : OrderStatus.Shipped
  return payment_status === 'paid' ? OrderStatus.Confirmed : OrderStatus.New
}

function readOrder(order: z.output<typeof Order>, { read }: Money): SaidOrder {
  const { customer, shipping_address: to, payment_status } = order
  const status = statusOf(order)
  const isWaiting =
    order.status === 'open' && (status === OrderStatus.New || status === OrderStatus.Confirmed)
  const nextStep = order.shipping_status === 'unpacked' ? 'ready' : 'ship'
  const document = {
    source: OrderSource.Tiendanube,
    custom_id: order.number,
    inserted_at: order.created_at,
    status,
    bill_full_name: to?.name || customer?.name,
    bill_phone_number: to?.phone || customer?.phone,
    bill_email: customer?.email,
    full_address: to
      ? joinAddress([
          joinWords([to.address, to.number]),
          to.floor,
          to.locality,
          to.city,
          to.province,
          to.zipcode,
        ])
      : undefined,
    note: order.note,
    tracking: order.shipping_tracking_number,
    promotion: joinWords(
      order.coupon.map(({ code }) => code),
      ', ',
    ),
    shipping_fee: read(order.shipping_cost_customer),
    prepaid: ['paid', 'refunded', 'partially_refunded'].includes(payment_status)
      ? read(order.total)
      : undefined,
    lines: order.products.map(({ variant_id, name, sku, variant_values, price, quantity }) => ({
      ...{ listing_id: variant_id, name, sku, quantity },
      variation_name: joinWords(variant_values, ', '),
      price: read(price),
    })),
  }
  return {
    remote_id: order.id,
    remote_status: [order.status, payment_status, order.shipping_status].join(', '),
    updated_at: order.updated_at,
    currency: order.currency,
    step: isWaiting ? nextStep : null,
    draft_kind: payment_status === 'abandoned' ? 'abandoned' : undefined,
    refunded: payment_status === 'refunded' ? read(order.total) : undefined,
    document: balanced(document, read(order.total)),
  }
}

export const tiendanube: Channel = {
  service: 'tiendanube',
  perSecond: 2,

  authorisation: {
    address: (link, state) =>
      `https://www.tiendanube.com/apps/${encodeURIComponent(link.field('app_id'))}/authorize?state=${state}`,
    async finish(link, code) {
      const json = {
        client_id: link.field('app_id'),
        client_secret: link.field('app_secret'),
        grant_type: 'authorization_code',
        code,
      }
      const reply = await link.http({
        method: 'POST',
        url: 'https://www.tiendanube.com/apps/authorize/token',
        json,
      })
      const granted = reply.json(Granted)
      if ('error' in granted) throw fault('refused', granted.error_description || granted.error)
      // It lasts until the app is removed from the store.
      const expires_at = Number.MAX_SAFE_INTEGER
      await link.saveToken({ access: granted.access_token, expires_at, more: { store_id: granted.user_id } })
    },
  },

  async test(link) {
    return (await callStore(link, '/store')).json(z.object({ name: Translated })).name
  },

  async readOrders(link, money, { from, to, page, canNarrow }) {
    const query = { updated_at_min: isoSecond(from), updated_at_max: isoSecond(to) }
    const found = await readBackwards(page, PAGE_SIZE, (number) =>
      readPage(link, '/orders', { ...query, page: number }, ordersOf(Order)),
    )
    if (canNarrow && totalOf(found) > MAX_RESULTS) return 'tooMany'
    return { ...found, rows: convert(found.rows, (order) => readOrder(order, money)) }
  },

  async readOrder(link, money, remoteId) {
    const reply = await callStore(link, `/orders/${encodeURIComponent(remoteId)}`, { accepts: [404] })
    return reply.status === 404
      ? undefined
      : convert([reply.json(orderOf(Order))], (order) => readOrder(order, money))[0]
  },

  async readListings(link, money, page = '1') {
    const { rows, total } = await readPage(link, '/products', { page }, z.array(Product))
    const listings = rows.flatMap(({ id, name, variants }) =>
      variants.map((variant) => ({
        ...{ remote_id: variant.id, item_id: id, place: '', sku: variant.sku, name },
        variation_name: joinWords(variant.values, ', '),
        stock: variant.stock ?? null,
        price: money.read(variant.price),
      })),
    )
    return { rows: listings, next: Number(page) * PAGE_SIZE < total ? String(Number(page) + 1) : undefined }
  },

  async push(link, money, { kind, item_id, changes }) {
    const json = changes.map(({ listing, value }) => ({
      id: Number(listing.remote_id),
      ...(kind === 'stock' ? { stock: value } : { price: money.write(value) }),
    }))
    const reply = await callStore(link, `/products/${item_id}/variants`, {
      method: 'PATCH',
      json,
      accepts: [422],
    })
    if (reply.status === 422) throw fault('refused', reply.json(z.object({ description: Text })).description)
    reply.json(z.array(z.object({ id: RemoteId })))
    return new Map()
  },

  async takeStep(link, step, remoteId, { tracking }) {
    const json = step === 'ship' && tracking ? { shipping_tracking_number: tracking } : {}
    await callStore(link, `/orders/${remoteId}/${step === 'ship' ? 'fulfill' : 'pack'}`, {
      method: 'POST',
      json,
    })
  },

  async subscribe(link, url) {
    const reply = await callStore(link, '/webhooks', { query: { url }, accepts: [404] })
    const known = reply.status === 404 ? [] : reply.json(z.array(z.object({ event: z.string() })))
    for (const event of EVENTS.filter((wanted) => !known.some((hook) => hook.event === wanted)))
      await callStore(link, '/webhooks', { method: 'POST', json: { event, url } })
  },

  async receive(link, { headers, body }) {
    requireSignature(headers['x-linkedstore-hmac-sha256'], link.field('app_secret'), [body], 'hex')
    const Notice = z.object({ event: z.string().startsWith('order/'), id: RemoteId })
    // Its notices carry no time or id of their own, so the second change to an order reads like the first.
    return noticeOf(
      body,
      Notice.transform(({ id }) => id),
      { repeatsItself: true },
    )
  },
}
