import assert from 'node:assert/strict'
import { answer, standIn } from '../stand-in'
import { CARD, hmac, iso, newGrants, newStore } from './store'

const FIELDS = { ...CARD, app_id: '123', app_secret: 'nube-secret', contact_email: 'shop@example.com' }
const STORE_ID = 789
const SHIPPING = { ready: 'unfulfilled', shipped: 'fulfilled', delivered: 'fulfilled' }

const idOf = (order) => 450_000_000 + order.number
const money = (amount) => amount.toFixed(2)

export async function tiendanubeStandIn(options = {}) {
  const store = newStore(options)
  const grants = newGrants(store, Number.POSITIVE_INFINITY)
  const webhooks = []

  const shown = (order) => ({
    id: idOf(order),
    number: order.number,
    status: order.stage === 'cancelled' ? 'cancelled' : 'open',
    payment_status: order.stage === 'unpaid' || order.isCod ? 'pending' : 'paid',
    shipping_status: SHIPPING[order.stage] ?? 'unpacked',
    currency: order.currency,
    created_at: `${iso(order.created_at)}+0000`,
    updated_at: `${iso(order.updated_at)}+0000`,
    ...{
      discount: money(order.voucher),
      total: money(store.due(order)),
      shipping_cost_customer: money(order.shipping),
    },
    shipping_tracking_number: order.tracking || null,
    note: order.note || null,
    coupon: [],
    customer: { name: order.name, email: 'mai@example.com', phone: order.phone },
    shipping_address: {
      name: order.name,
      phone: order.phone,
      address: order.street,
      number: null,
      floor: null,
      city: order.city,
      province: order.city,
    },
    products: order.lines.map(({ variant, quantity, price }) => ({
      ...{ product_id: variant.item, variant_id: String(variant.id), sku: variant.sku || null },
      name: variant.option ? `${variant.name} (${variant.option})` : variant.name,
      ...{
        variant_values: variant.option ? [variant.option] : [],
        price: money(price),
        quantity: String(quantity),
      },
    })),
    ...order.raw,
  })

  function paged(rows, { page = '1', per_page = '30' }, show) {
    assert(per_page <= 200 && page * per_page <= 10_000)
    const last = Math.ceil(rows.length / per_page)
    if (page > last)
      return answer(404, { code: 404, message: 'Not Found', description: `Last page is ${last}` })
    return answer(200, rows.slice((page - 1) * per_page, page * per_page).map(show), {
      'x-total-count': rows.length,
    })
  }

  function onOrder(order, part, { json }) {
    if (!order) return undefined
    if (part === 'pack') store.step('ready', order, { stage: 'ready' })
    if (part === 'fulfill')
      store.step('ship', order, { stage: 'shipped', tracking: json.shipping_tracking_number })
    return shown(order)
  }

  function update(changes) {
    if (changes.some(({ id }) => store.frozen.has(id)))
      return answer(422, { code: 422, message: 'Unprocessable Entity', description: 'It is frozen' })
    for (const { id, stock, price } of changes)
      Object.assign(store.variant(id), price === undefined ? { stock } : { price: Number(price) })
    return changes
  }

  const server = await standIn('tiendanube', (request) => {
    const { method, host, path, query, headers, json } = request
    if (host === 'www.tiendanube.com' && path === '/apps/authorize/token') {
      const isGood =
        json.client_secret === FIELDS.app_secret &&
        json.grant_type === 'authorization_code' &&
        json.code === grants.code
      if (!isGood) return { error: 'invalid_grant', error_description: 'The authorization code has expired' }
      return { access_token: grants.issue().access, token_type: 'bearer', user_id: STORE_ID }
    }
    assert(host === 'api.tiendanube.com' && headers['user-agent'].includes(FIELDS.contact_email))
    if (!grants.allows(headers.authentication?.replace('bearer ', '')))
      return answer(401, { code: 401, message: 'Unauthorized' })
    const [kind, id, part] = path.replace(`/v1/${STORE_ID}/`, '').split('/')
    if (kind === 'store') return { id: STORE_ID, name: { es: 'Mây Store' } }
    if (kind === 'webhooks') return method === 'GET' ? webhooks : answer(201, { id: webhooks.push(json) })
    if (kind === 'orders' && id) return onOrder(store.order(id - 450_000_000), part, request)
    if (kind === 'orders')
      return paged(
        store.changedIn(Date.parse(query.updated_at_min), Date.parse(query.updated_at_max)),
        query,
        shown,
      )
    if (kind !== 'products') return undefined
    if (part === 'variants' && method === 'PATCH') return update(json)
    return paged(store.items(), query, (variants) => ({
      ...{ id: variants[0].item, name: { es: variants[0].name } },
      variants: variants.map((one) => ({
        id: one.id,
        sku: one.sku || null,
        stock: one.stock,
        price: money(one.price),
        values: one.option ? [{ es: one.option }] : [],
      })),
    }))
  })

  return Object.assign(server, {
    store,
    grants,
    webhooks,
    fields: FIELDS,
    secret: 'app_secret',
    customId: (order) => String(order.number),
    consent: (state) => `https://shop.example/back?code=${grants.code}&state=${state}`,
    notice(order, secret = FIELDS.app_secret) {
      const body = JSON.stringify({ store_id: STORE_ID, event: 'order/updated', id: idOf(order) })
      return { body, headers: { 'x-linkedstore-hmac-sha256': hmac(secret, body) } }
    },
  })
}
