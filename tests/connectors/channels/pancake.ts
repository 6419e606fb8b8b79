import assert from 'node:assert/strict'
import { answer, standIn } from '../stand-in'
import { CARD, iso, newStore } from './store'

const FIELDS = { ...CARD, shop_id: '20', api_key: 'pancake-secret' }
const STATUSES = { unpaid: 0, paid: 1, ready: 9, shipped: 2, delivered: 3, cancelled: 6 }

export async function pancakeStandIn(options = {}) {
  const store = newStore(options)
  const traits = ({ option }) => (option ? [{ name: 'Size', value: option }] : null)

  const shown = (order) => ({
    id: order.number,
    status: STATUSES[order.stage],
    inserted_at: `${iso(order.created_at)}.000000`,
    updated_at: `${iso(order.updated_at)}.000000`,
    order_currency: order.currency,
    order_sources: '-1',
    account: '104438181227821',
    bill_full_name: order.name,
    bill_phone_number: `0${order.phone.slice(3)}`,
    shipping_address: {
      full_name: order.name,
      phone_number: `0${order.phone.slice(3)}`,
      full_address: `${order.street}, ${order.city}`,
    },
    ...{
      note: order.note,
      note_print: null,
      received_at_shop: false,
      is_free_shipping: false,
      customer_pay_fee: false,
    },
    ...{ total_discount: order.voucher, shipping_fee: order.shipping, partner_fee: 0, surcharge: 0, tax: 0 },
    cod: order.isCod || order.stage === 'unpaid' ? store.due(order) : 0,
    partner: order.tracking ? { partner_id: 5, extend_code: order.tracking } : null,
    items: order.lines.map(({ variant, quantity, price }) => ({
      ...{ variation_id: String(variant.id), quantity, discount_each_product: 0, is_bonus_product: false },
      variation_info: {
        name: variant.name,
        display_id: variant.sku || null,
        retail_price: price,
        fields: traits(variant),
      },
    })),
    ...order.raw,
  })

  function paged(rows, { page_number, page_size }, show) {
    const data = rows.slice((page_number - 1) * page_size, page_number * page_size).map(show)
    return {
      success: true,
      data,
      total_entries: rows.length,
      total_pages: Math.ceil(rows.length / page_size),
    }
  }

  function update(changes) {
    if (changes.some(([id]) => store.frozen.has(Number(id))))
      return { success: false, message: 'It is frozen' }
    for (const [id, fields] of changes) Object.assign(store.variant(id), fields)
    return { success: true }
  }

  function onOrder(order, { method, json }) {
    if (!order) return undefined
    if (method === 'PUT') {
      const [what, stage] = json.status === 2 ? ['ship', 'shipped'] : ['ready', 'ready']
      // An update drops the fees that it does not name.
      store.step(what, order, {
        stage,
        shipping: json.shipping_fee ?? 0,
        tracking: json.partner?.extend_code ?? order.tracking,
      })
    }
    return { success: true, data: shown(order) }
  }

  const server = await standIn('pancake', (request) => {
    const { method, host, path, query, json } = request
    assert.equal(host, 'pos.pages.fm')
    if (query.api_key !== FIELDS.api_key)
      return answer(403, { success: false, error_code: 105, message: `api_key ${query.api_key} is invalid` })
    if (path === '/api/v1/shops') return { success: true, shops: [{ id: 20, name: 'Mây Store' }] }
    const [kind, id] = path.replace('/api/v1/shops/20/', '').split('/')
    if (kind === 'warehouses') return { success: true, data: [{ id: 'c52e' }] }
    if (kind === 'orders' && id) return onOrder(store.order(id), request)
    if (kind === 'orders') {
      assert.equal(query.updateStatus, 'updated_at')
      return paged(store.changedIn(query.startDateTime * 1000, query.endDateTime * 1000), query, shown)
    }
    if (kind === 'variations' && id === 'update_quantity') {
      assert(
        json.is_actual_remain_quantity === false &&
          json.variations_warehouses.every((one) => one.warehouse_id === 'c52e'),
      )
      return update(
        json.variations_warehouses.map((one) => [one.variation_id, { stock: one.remain_quantity }]),
      )
    }
    if (kind !== 'products') return undefined
    if (method === 'PUT')
      return update(json.product.variations.map((one) => [one.id, { price: one.retail_price }]))
    return paged(store.variants, query, (one) => ({
      ...{
        id: String(one.id),
        product_id: String(one.item),
        display_id: one.sku || null,
        retail_price: one.price,
      },
      ...{ fields: traits(one), product: { name: one.name } },
      variations_warehouses: [{ warehouse_id: 'c52e', remain_quantity: one.stock }],
    }))
  })

  return Object.assign(server, {
    store,
    fields: FIELDS,
    secret: 'api_key',
    customId: (order) => String(order.number),
  })
}
