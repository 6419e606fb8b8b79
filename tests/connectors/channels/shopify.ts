import assert from 'node:assert/strict'
import { answer, standIn } from '../stand-in'
import { CARD, hmac, iso, newGrants, newStore, total } from './store'

const FIELDS = {
  ...CARD,
  domain: 'may.myshopify.com',
  client_id: 'client-1',
  client_secret: 'shopify-secret',
}
const LOCATION = 'gid://shopify/Location/1'
const TYPES = { order: 'Order', draft: 'DraftOrder', checkout: 'AbandonedCheckout' }

const kindOf = (order) => order.kind ?? 'order'
const idOf = (order) => `gid://shopify/${TYPES[kindOf(order)]}/${order.number}`
const nameOf = (order) => `#${{ order: '', draft: 'D', checkout: '3012' }[kindOf(order)]}${order.number}`
const numberIn = (id) => id.split('/').at(-1)
const set = (amount, currencyCode = 'VND') => ({ shopMoney: { amount: amount.toFixed(1), currencyCode } })
const lineId = (place) => ({ id: `gid://shopify/LineItem/${place}` })

function paged(rows, { first, after }, keyOf, show) {
  assert(first <= 250)
  const rest = rows.filter((row, place) => keyOf(row, place) > (after ?? ''))
  const some = rest.slice(0, first)
  const last = some.at(-1)
  return {
    pageInfo: { hasNextPage: rest.length > first, endCursor: last ? keyOf(last, rows.indexOf(last)) : null },
    nodes: some.map(show),
  }
}

/**
 * An order's `kind` may be `draft` or `checkout`, with `became`. A line may have `sent`, `tax`, and `refunds` as
 * `[quantity, restock type]`; `refunded` is the money. `maxPage` is the largest page that is not too costly.
 */
export async function shopifyStandIn({ maxPage = 250, ...options } = {}) {
  const store = newStore(options)
  const grants = newGrants(store, 86_399_000)
  const stockKeys = new Set()
  const isSent = (order) => order.stage === 'shipped' || order.stage === 'delivered'
  const sentOf = (order, line) => line.sent ?? (isSent(order) ? line.quantity : 0)
  const refundsOf = (line) => line.refunds ?? (line.returned ? [[line.returned, 'RETURN']] : [])

  function shownLine(order, line) {
    const { variant, quantity, price, tax = 0 } = line
    const place = order.lines.indexOf(line)
    const currentQuantity = quantity - total(refundsOf(line), ([count]) => count)
    return {
      ...{
        ...lineId(place),
        sku: variant.sku || null,
        title: variant.name,
        variantTitle: variant.option || null,
      },
      ...{ variant: { id: `gid://shopify/ProductVariant/${variant.id}` }, quantity, currentQuantity },
      unfulfilledQuantity: Math.max(0, currentQuantity - sentOf(order, line)),
      originalUnitPriceSet: set(price),
      discountAllocations: place === 0 && order.voucher ? [{ allocatedAmountSet: set(order.voucher) }] : [],
      taxLines: tax ? [{ priceSet: set(tax) }] : [],
    }
  }

  function shown(order, linePage = { first: 20 }) {
    const tax = total(order.lines, (line) => line.tax ?? 0)
    const due = store.due(order) + (order.isTaxIncluded ? 0 : tax)
    const isPaid = order.stage !== 'unpaid' && !order.isCod
    const hasLeft = order.lines.some((line) => sentOf(order, line) > 0)
    const payment = isPaid ? 'PAID' : 'PENDING'
    const unsent = hasLeft ? 'PARTIALLY_FULFILLED' : 'UNFULFILLED'
    const trackingInfo = order.tracking ? [{ company: 'GHN', number: order.tracking }] : []
    return {
      ...{
        id: idOf(order),
        name: nameOf(order),
        createdAt: `${iso(order.created_at)}Z`,
        updatedAt: `${iso(order.updated_at)}Z`,
      },
      cancelledAt: order.stage === 'cancelled' ? `${iso(order.updated_at)}Z` : null,
      ...{
        currencyCode: order.currency,
        taxesIncluded: Boolean(order.isTaxIncluded),
        email: 'mai@example.com',
        phone: null,
        note: order.note || null,
      },
      ...{ discountCodes: [], paymentGatewayNames: [order.isCod ? 'Cash on Delivery (COD)' : 'onepay'] },
      displayFinancialStatus: order.refunded ? 'PARTIALLY_REFUNDED' : payment,
      displayFulfillmentStatus: isSent(order) ? 'FULFILLED' : unsent,
      shippingAddress: {
        name: order.name,
        phone: order.phone,
        address1: order.street,
        address2: null,
        city: order.city,
        province: null,
        zip: null,
      },
      billingAddress: null,
      ...{
        totalPriceSet: set(due),
        totalReceivedSet: set(isPaid ? due : 0),
        totalRefundedSet: set(order.refunded ?? 0),
      },
      ...{
        totalTaxSet: set(tax),
        totalShippingPriceSet: set(order.shipping),
        totalDiscountSet: set(order.voucher),
      },
      shippingLines: { nodes: [{ discountedPriceSet: set(order.shipping), taxLines: [] }] },
      fulfillments: hasLeft
        ? [
            {
              status: 'SUCCESS',
              displayStatus: order.stage === 'delivered' ? 'DELIVERED' : 'FULFILLED',
              trackingInfo,
            },
          ]
        : [],
      ...{
        status: order.became ? 'COMPLETED' : 'OPEN',
        completedAt: order.became ? `${iso(order.updated_at)}Z` : null,
      },
      order: order.became ? { name: nameOf(order.became) } : null,
      lineItems: paged(
        order.lines,
        linePage,
        (_, place) => String(place).padStart(4, '0'),
        (line) => shownLine(order, line),
      ),
      ...order.raw,
    }
  }

  function list(kind, variables) {
    const [, from, to] = /^updated_at:>='(.+)' AND updated_at:<='(.+)'$/.exec(variables.query)
    const keyOf = (order) => `${order.updated_at} ${String(order.number).padStart(8, '0')}`
    const all = store.changedIn(Date.parse(from), Date.parse(to)).filter((order) => kindOf(order) === kind)
    return {
      found: paged(
        all.sort((one, other) => one.updated_at - other.updated_at || one.number - other.number),
        variables,
        keyOf,
        (order) => shown(order),
      ),
    }
  }

  function one({ id, ...linePage }) {
    const order = store.order(numberIn(id))
    return { found: order ? shown(order, linePage) : null }
  }

  function update(changes) {
    if (changes.some(([id]) => store.frozen.has(Number(numberIn(id)))))
      return { result: { userErrors: [{ message: 'It is frozen' }] } }
    for (const [id, fields] of changes) Object.assign(store.variant(numberIn(id)), fields)
    return { result: { userErrors: [] } }
  }

  const operations = {
    Shop: () => ({ shop: { name: 'Mây Store' }, orders: { nodes: [] } }),
    Location: () => ({ location: { id: LOCATION } }),
    Orders: (variables) => list('order', variables),
    Drafts: (variables) => list('draft', variables),
    Checkouts: (variables) => list('checkout', variables),
    ...{ OneOrder: one, OneDraftOrder: one, OneAbandonedCheckout: one },
    Pieces({ id }) {
      const order = store.order(numberIn(id))
      const refunded = order.lines.flatMap((line, place) =>
        refundsOf(line).map(([quantity, restockType]) => ({
          quantity,
          restockType,
          lineItem: lineId(place),
        })),
      )
      const sent = order.lines.map((line, place) => ({
        quantity: sentOf(order, line),
        lineItem: lineId(place),
      }))
      return {
        order: {
          refunds: [{ refundLineItems: { nodes: refunded } }],
          fulfillments: [{ status: 'SUCCESS', fulfillmentLineItems: { nodes: sent } }],
        },
      }
    },
    Variants: (variables) => ({
      found: paged(
        store.variants,
        variables,
        (variant) => String(variant.id),
        ({ id, item, name, option, sku, price, stock }) => ({
          ...{
            id: `gid://shopify/ProductVariant/${id}`,
            sku: sku || null,
            title: option || 'Default Title',
            price: String(price),
          },
          product: { id: `gid://shopify/Product/${item}`, title: name, hasOnlyDefaultVariant: !option },
          inventoryItem: {
            id: `gid://shopify/InventoryItem/${id}`,
            tracked: stock !== null,
            inventoryLevel: { quantities: [{ quantity: stock ?? 0 }] },
          },
        }),
      ),
    }),
    SetStock({ input, key }, query) {
      assert(query.includes('@idempotent(key: $key)') && input.name === 'available')
      assert(
        input.quantities.every((level) => level.locationId === LOCATION && level.changeFromQuantity === null),
      )
      if (stockKeys.has(key)) return update([])
      const done = update(input.quantities.map((level) => [level.inventoryItemId, { stock: level.quantity }]))
      if (done.result.userErrors.length === 0) stockKeys.add(key)
      return done
    },
    SetPrices: ({ variants }) => update(variants.map(({ id, price }) => [id, { price: Number(price) }])),
    ToFulfil: ({ id }) => ({
      order: {
        fulfillmentOrders: {
          nodes: [
            {
              id: `gid://shopify/FulfillmentOrder/${numberIn(id)}`,
              status: isSent(store.order(numberIn(id))) ? 'CLOSED' : 'OPEN',
            },
          ],
        },
      },
    }),
    Fulfil({ fulfillment }) {
      const order = store.order(numberIn(fulfillment.lineItemsByFulfillmentOrder[0].fulfillmentOrderId))
      store.step('ship', order, { stage: 'shipped', tracking: fulfillment.trackingInfo?.number })
      return update([])
    },
  }

  const server = await standIn('shopify', ({ host, path, headers, form, json }) => {
    assert.equal(host, FIELDS.domain)
    if (path === '/admin/oauth/access_token') {
      assert.equal(form.grant_type, 'client_credentials')
      if (form.client_id !== FIELDS.client_id || form.client_secret !== FIELDS.client_secret)
        return answer(400, { error: 'invalid_client' })
      return { access_token: grants.issue().access, scope: 'read_orders', expires_in: 86_399 }
    }
    assert.equal(path, '/admin/api/2026-04/graphql.json')
    if (!grants.allows(headers['x-shopify-access-token']))
      return answer(401, { errors: '[API] Invalid API key or access token' })
    if (server.isOutOfPoints) return { errors: [{ message: 'Throttled', extensions: { code: 'THROTTLED' } }] }
    if (json.variables.first > maxPage)
      return {
        errors: [{ message: 'Query cost exceeds the limit', extensions: { code: 'MAX_COST_EXCEEDED' } }],
      }
    return { data: operations[/^\w+ (\w+)/.exec(json.query)[1]](json.variables, json.query) }
  })

  return Object.assign(server, {
    store,
    grants,
    isOutOfPoints: false,
    fields: FIELDS,
    secret: 'client_secret',
    customId: nameOf,
    notice(order, secret = FIELDS.client_secret) {
      const body = JSON.stringify({
        id: order.number,
        admin_graphql_api_id: idOf(order),
        updated_at: iso(order.updated_at),
      })
      return {
        body,
        headers: {
          'x-shopify-topic': 'orders/updated',
          'x-shopify-hmac-sha256': hmac(secret, body, 'base64'),
        },
      }
    },
  })
}
