import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { sum } from '@shared/arithmetic'
import { range } from './figures'
import { buyerOf } from './generate'
import { pick } from './seeded'

export interface Goods {
  sku: string
  price: number
}

export interface StoreStandIn {
  origin: string
  close(): void
}

const SECONDS_APART = 20

function orderOf(number: number, placedAt: number, goods: readonly Goods[]): object {
  const { name, phone, full_address } = buyerOf(number, 1_000_000)
  const address = { first_name: name, address_1: full_address, phone }
  const time = new Date(placedAt).toISOString().slice(0, 19)
  const sold = range(2).map((line) => pick(goods, number, line))
  return {
    ...{ id: number, number: `W${number}`, status: 'processing', currency: 'VND', payment_method: 'cod' },
    ...{ date_created_gmt: time, date_modified_gmt: time, prices_include_tax: true },
    ...{ billing: address, shipping: address, shipping_total: '30000' },
    total: String(30_000 + sum(sold, ({ price }) => price)),
    line_items: sold.map(({ sku, price }) => ({
      ...{ sku, name: sku, product_id: 1, variation_id: 0, quantity: 1 },
      ...{ subtotal: String(price), total: String(price) },
    })),
  }
}

/** A WooCommerce store on loopback that sells these goods, with two-line orders that were placed up to now. */
export async function serveStore(count: number, goods: readonly Goods[]): Promise<StoreStandIn> {
  const latest = Math.floor(Date.now() / 1000) * 1000 - 3_600_000
  const orders = range(count).map((age) => {
    const at = latest - age * SECONDS_APART * 1000
    return { at, row: orderOf(count - age, at, goods) }
  })
  const products = goods.map(({ sku, price }, place) => ({
    ...{ id: place + 1, type: 'simple', name: sku, sku },
    ...{ regular_price: String(price), manage_stock: true, stock_quantity: 0 },
  }))
  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url ?? '', 'http://store')
    const [after, before] = ['modified_after', 'modified_before'].map((name) =>
      Date.parse(searchParams.get(name) ?? ''),
    )
    const all = pathname.endsWith('/products')
      ? products
      : orders.filter(({ at }) => Number(after) < at && at < Number(before)).map(({ row }) => row)
    const size = Number(searchParams.get('per_page'))
    const first = (Number(searchParams.get('page') ?? 1) - 1) * size
    response.writeHead(200, { 'x-wp-total': all.length }).end(JSON.stringify(all.slice(first, first + size)))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  }
}
