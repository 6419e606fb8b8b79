import { chunks } from '@shared/collections'
import { z } from 'zod'
import { fault } from '../../frame/faults'
import type { Link } from '../../frame/types'
import type { Change, Channel, ReadOrder, Refusals, SaidOrder, Window } from '../channel'
import { noticeOf, requireSignature } from '../hooks'
import type { Money } from '../money'
import { type Checked, Figure, isoSecond, orderOf, ordersOf, RemoteId, said, Text } from '../shapes'
import { askForPage, askStore, NextPage } from './api'
import {
  readShopifyCheckout,
  readShopifyDraft,
  readShopifyOrder,
  ShopifyCheckout,
  ShopifyDraft,
  ShopifyOrder,
  ShopifyPieces,
} from './orders'
import { QUERIES } from './queries'

const PAGE_SIZE = 100
const MOST = 250
const OPEN = ['OPEN', 'IN_PROGRESS']

const Variant = z.object({
  id: RemoteId,
  sku: Text,
  title: Text,
  price: Figure,
  product: z.object({ id: RemoteId, title: Text, hasOnlyDefaultVariant: z.boolean() }),
  inventoryItem: z.object({
    id: RemoteId,
    tracked: z.boolean(),
    inventoryLevel: z.object({ quantities: z.array(z.object({ quantity: z.int() })) }).nullish(),
  }),
})
const Mutated = z.object({ result: z.object({ userErrors: z.array(z.object({ message: Text })) }) })

interface Lined {
  lineItems: { pageInfo?: string; nodes: unknown[] }
}

interface Reader {
  page(link: Link, money: Money, window: Window): ReturnType<Channel['readOrders']>
  one: Channel['readOrder']
}

/** Orders, drafts and checkouts are all listed and paged alike. */
function readerOf<Raw extends Lined>(
  queries: { list: string; one: string },
  shape: z.ZodType<Raw>,
  read: (raw: Raw, money: Money, link: Link) => SaidOrder | Promise<SaidOrder>,
): Reader {
  async function find(link: Link, id: string, after?: string): Promise<Checked<Raw> | null> {
    return (
      await askForPage(
        link,
        queries.one,
        { id, first: MOST, after },
        z.object({ found: orderOf(shape).nullable() }),
      )
    ).found
  }

  async function whole(link: Link, money: Money, order: Checked<Raw>): Promise<ReadOrder> {
    if (!said(order)) return order
    const { lineItems } = order.raw
    while (lineItems.pageInfo) {
      const more = await find(link, order.remote_id, lineItems.pageInfo)
      if (!more || !said(more)) return more ?? { remote_id: order.remote_id, unreadable: 'lineItems' }
      lineItems.nodes.push(...more.raw.lineItems.nodes)
      lineItems.pageInfo = more.raw.lineItems.pageInfo
    }
    return read(order.raw, money, link)
  }

  return {
    async page(link, money, { from, to, page }) {
      const query = `updated_at:>='${isoSecond(from)}' AND updated_at:<='${isoSecond(to)}'`
      const Found = z.object({ found: z.object({ pageInfo: NextPage, nodes: ordersOf(shape) }) })
      const { found } = await askForPage(link, queries.list, { first: PAGE_SIZE, after: page, query }, Found)
      const rows: ReadOrder[] = []
      for (const order of found.nodes) rows.push(await whole(link, money, order))
      return { rows, next: found.pageInfo }
    },
    async one(link, money, id) {
      const order = await find(link, id)
      return order ? whole(link, money, order) : undefined
    },
  }
}

async function readWithPieces(order: ShopifyOrder, money: Money, link: Link): Promise<SaidOrder> {
  if (order.lineItems.nodes.every((line) => line.currentQuantity === line.quantity))
    return readShopifyOrder(order, money)
  const found = await askForPage(
    link,
    QUERIES.pieces,
    { id: order.id, first: MOST },
    z.object({ order: ShopifyPieces }),
  )
  return readShopifyOrder(order, money, found.order)
}

const ORDERS = readerOf({ list: QUERIES.orders, one: QUERIES.oneOrder }, ShopifyOrder, readWithPieces)
const DRAFTS = readerOf({ list: QUERIES.drafts, one: QUERIES.oneDraft }, ShopifyDraft, readShopifyDraft)
const CHECKOUTS = readerOf(
  { list: QUERIES.checkouts, one: QUERIES.oneCheckout },
  ShopifyCheckout,
  readShopifyCheckout,
)

async function locationOf(link: Link): Promise<string> {
  const chosen = link.field('location')
  if (chosen) return `gid://shopify/Location/${chosen}`
  return (await askStore(link, QUERIES.location, {}, z.object({ location: z.object({ id: RemoteId }) })))
    .location.id
}

function stockInput(changes: readonly Change[]): object {
  const quantities = changes.map(({ listing, value }) => {
    const [inventoryItemId, locationId] = listing.place.split(' ')
    return { inventoryItemId, locationId, quantity: value, changeFromQuantity: null }
  })
  return { name: 'available', reason: 'correction', quantities }
}

export const shopify: Channel = {
  service: 'shopify',
  perSecond: 10,
  streams: (link) => (link.field('takes_drafts') ? ['drafts', 'checkouts', 'orders'] : ['orders']),

  async test(link) {
    return (await askStore(link, QUERIES.shop, {}, z.object({ shop: z.object({ name: Text }) }))).shop.name
  },

  readOrders(link, money, window) {
    return { drafts: DRAFTS, checkouts: CHECKOUTS, orders: ORDERS, returns: ORDERS }[window.stream].page(
      link,
      money,
      window,
    )
  },

  readOrder(link, money, remoteId) {
    if (remoteId.includes('/DraftOrder/')) return DRAFTS.one(link, money, remoteId)
    return (remoteId.includes('/AbandonedCheckout/') ? CHECKOUTS : ORDERS).one(link, money, remoteId)
  },

  async readListings(link, money, after) {
    const location = await locationOf(link)
    const Found = z.object({ found: z.object({ pageInfo: NextPage, nodes: z.array(Variant) }) })
    const { found } = await askForPage(link, QUERIES.variants, { first: PAGE_SIZE, after, location }, Found)
    const rows = found.nodes.map(({ id, sku, title, price, product, inventoryItem: item }) => ({
      ...{ remote_id: id, item_id: product.id, sku, name: product.title },
      variation_name: product.hasOnlyDefaultVariant ? '' : title,
      place: `${item.id} ${location}`,
      stock: item.tracked ? (item.inventoryLevel?.quantities[0]?.quantity ?? null) : null,
      price: money.read(price),
    }))
    return { rows, next: found.pageInfo }
  },

  /** A mutation is all or nothing, so one refusal is that of all its changes. */
  async push(link, money, { kind, item_id, changes, key }) {
    const refusals: Refusals = new Map()
    for (const [place, some] of chunks(changes, MOST).entries()) {
      const variants = some.map(({ listing, value }) => ({
        id: listing.remote_id,
        price: money.write(value),
      }))
      const { result } = await (kind === 'stock'
        ? askStore(link, QUERIES.setStock, { input: stockInput(some), key: `${key}-${place}` }, Mutated)
        : askStore(link, QUERIES.setPrices, { product: item_id, variants }, Mutated))
      const [error] = result.userErrors
      if (error) for (const { listing } of some) refusals.set(listing.remote_id, error.message)
    }
    return refusals
  },

  /** One fulfilment may hold the goods of only one location, so each part gets its own. */
  async takeStep(link, _step, id, { tracking, carrier_name }) {
    const Parts = z.object({
      fulfillmentOrders: z.object({ nodes: z.array(z.object({ id: RemoteId, status: Text })) }),
    })
    const { order } = await askStore(link, QUERIES.toFulfil, { id }, z.object({ order: Parts }))
    for (const part of order.fulfillmentOrders.nodes.filter(({ status }) => OPEN.includes(status))) {
      const fulfillment = {
        lineItemsByFulfillmentOrder: [{ fulfillmentOrderId: part.id }],
        notifyCustomer: true,
        trackingInfo: tracking ? { number: tracking, company: carrier_name || undefined } : undefined,
      }
      const [error] = (await askStore(link, QUERIES.fulfil, { fulfillment }, Mutated)).result.userErrors
      if (error) throw fault('refused', error.message)
    }
  },

  /** A webhook that was made in the store's admin is signed with a key of the store's, and an app's with its secret. */
  async receive(link, { headers, body }) {
    const secret = link.field('webhook_secret') || link.field('client_secret')
    requireSignature(headers['x-shopify-hmac-sha256'], secret, [body], 'base64')
    const [subject] = (headers['x-shopify-topic'] ?? '').split('/')
    if (subject === 'refunds' || subject === 'fulfillments')
      return noticeOf(
        body,
        z.object({ order_id: RemoteId }).transform(({ order_id }) => `gid://shopify/Order/${order_id}`),
      )
    const isWanted = subject === 'orders' || (subject === 'draft_orders' && link.field('takes_drafts'))
    if (!isWanted) return { jobs: [] }
    return noticeOf(
      body,
      z.object({ admin_graphql_api_id: z.string() }).transform((one) => one.admin_graphql_api_id),
    )
  },
}
