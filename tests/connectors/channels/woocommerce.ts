import assert from 'node:assert/strict'
import { answer, standIn } from '../stand-in'
import { CARD, hmac, iso, newStore } from './store'

const FIELDS = {
  ...CARD,
  address: 'https://shop.example',
  consumer_key: 'ck_key-secret',
  consumer_secret: 'cs_shared-secret',
  webhook_secret: 'hook-secret',
}
const STATUSES = {
  unpaid: 'on-hold',
  paid: 'processing',
  shipped: 'completed',
  delivered: 'completed',
  cancelled: 'cancelled',
}

const money = (amount) => amount.toFixed(2)
const idsOf = ({ item, id, option }) => ({ product_id: item, variation_id: option ? id : 0 })

/** `fields` are those of its card. Add goods with `store.sell`, and orders with `store.place`. */
export async function wooCommerceStandIn(options = {}) {
  const store = newStore(options)

  function shown(order) {
    const address = {
      first_name: order.name,
      last_name: '',
      address_1: order.street,
      address_2: '',
      city: order.city,
      state: '',
      postcode: '',
    }
    const isSent = STATUSES[order.stage] === 'completed'
    const isPaid = order.isCod ? isSent : order.stage !== 'unpaid'
    return {
      id: order.number + 90_000,
      number: String(order.number),
      status: STATUSES[order.stage],
      currency: order.currency,
      date_created_gmt: iso(order.created_at),
      date_modified_gmt: iso(order.updated_at),
      date_paid_gmt: isPaid ? iso(order.created_at) : null,
      date_completed_gmt: isSent ? iso(order.completed_at ?? order.updated_at) : null,
      prices_include_tax: false,
      ...{
        shipping_total: money(order.shipping),
        shipping_tax: '0.00',
        total: money(store.due(order)),
        total_tax: '0.00',
      },
      payment_method: order.isCod ? 'cod' : 'bacs',
      customer_note: order.note,
      billing: { ...address, phone: order.phone, email: 'mai@example.com' },
      shipping: address,
      line_items: order.lines.map(({ variant, quantity, price }, place) => ({
        ...{ ...idsOf(variant), sku: variant.sku, quantity },
        name: [variant.name, variant.option].filter(Boolean).join(' - '),
        ...{ subtotal: money(price * quantity), subtotal_tax: '0.00', total_tax: '0.00' },
        total: money(price * quantity - (place === 0 ? order.voucher : 0)),
      })),
      coupon_lines: [],
      refunds: (order.refunds ?? []).map(({ amount }, id) => ({ id, reason: '', total: money(-amount) })),
      ...order.raw,
    }
  }

  const sold = (variant, id) => ({
    ...{ id, sku: variant.sku, regular_price: String(variant.price), stock_quantity: variant.stock },
    manage_stock: variant.stock !== null,
  })

  function paged(rows, { page = '1', per_page = '10' }, show) {
    assert(Number(per_page) <= 100)
    const some = rows.slice((page - 1) * per_page, page * per_page)
    return answer(200, some.map(show), {
      'x-wp-total': rows.length,
      'x-wp-totalpages': Math.ceil(rows.length / per_page),
    })
  }

  function update(changes, find) {
    assert(changes.length <= 100)
    return changes.map(({ id, stock_quantity, regular_price }) => {
      const variant = find(id)
      if (store.frozen.has(variant.id))
        return {
          id,
          error: { code: 'woocommerce_rest_invalid', message: 'It is frozen', data: { status: 400 } },
        }
      if (regular_price !== undefined) assert.equal(typeof regular_price, 'string')
      Object.assign(
        variant,
        regular_price === undefined ? { stock: stock_quantity } : { price: Number(regular_price) },
      )
      return { id }
    })
  }

  function onOrder(order, part, { method, json }) {
    if (!order) return answer(404, { code: 'woocommerce_rest_shop_order_invalid_id', message: 'Invalid ID.' })
    order.notes ??= []
    if (part === 'notes' && method === 'GET') return order.notes
    if (part === 'notes') {
      order.notes.push(json)
      order.tracking = json.note.split(' ').at(-1)
      return answer(201, json)
    }
    if (part === 'refunds') {
      return order.refunds.map(({ at, amount, lines = [] }) => ({
        ...{ date_created_gmt: iso(at), amount: money(amount) },
        line_items: lines.map(([variant, quantity]) => ({ ...idsOf(variant), quantity: -quantity })),
      }))
    }
    if (method === 'PUT') {
      assert.deepEqual(json, { status: 'completed' })
      store.step('ship', order, { stage: 'shipped', completed_at: store.now() })
    }
    return shown(order)
  }

  const server = await standIn('woocommerce', (request) => {
    const { host, path, query, headers, json } = request
    assert.equal(host, 'shop.example')
    const keys = query.consumer_key
      ? `${query.consumer_key}:${query.consumer_secret}`
      : Buffer.from(headers.authorization?.replace('Basic ', '') ?? '', 'base64').toString()
    if (keys !== `${FIELDS.consumer_key}:${FIELDS.consumer_secret}`)
      return answer(401, {
        code: 'woocommerce_rest_authentication_error',
        message: 'Consumer secret is invalid.',
      })
    const [kind, id, part, batch] = path.replace('/wp-json/wc/v3/', '').split('/')
    if (kind === 'orders' && id) return onOrder(store.order(id - 90_000), part, request)
    if (kind === 'orders') {
      if (!query.modified_after) return paged(store.orders, query, shown)
      assert.equal(query.dates_are_gmt, 'true')
      return paged(
        store.changedIn(Date.parse(query.modified_after) + 1, Date.parse(query.modified_before) - 1),
        query,
        shown,
      )
    }
    if (kind !== 'products') return undefined
    if (id === 'batch')
      return { update: update(json.update, (item) => store.variants.find((one) => one.item === item)) }
    if (batch) return { update: update(json.update, store.variant) }
    if (part === 'variations') {
      const variants = store.variants.filter(({ item }) => item === Number(id))
      return paged(variants, query, (one) => ({
        ...sold(one, one.id),
        attributes: [{ name: 'Size', option: one.option }],
      }))
    }
    return paged(store.items(), query, ([one]) => ({
      ...{ ...sold(one, one.item), name: one.name },
      ...(one.option ? { type: 'variable', sku: '' } : { type: 'simple' }),
    }))
  })

  return Object.assign(server, {
    store,
    fields: FIELDS,
    secret: 'consumer_secret',
    customId: (order) => String(order.number),
    notice(order, secret = FIELDS.webhook_secret) {
      const body = JSON.stringify(shown(order))
      return {
        body,
        headers: { 'x-wc-webhook-resource': 'order', 'x-wc-webhook-signature': hmac(secret, body, 'base64') },
      }
    },
  })
}
