import { applyPromotions } from '@shared/promotions/price'
import { v7 } from 'uuid'

export const MAI = '0912000001'
export const LAN = '0912000002'

/** Three products, with ways to name them in a rule and to promote them. */
export async function stockPromotions(shop) {
  const shirt = await shop.product('AO', { name: 'Áo', price: 200_000, cost: 120_000, stock: 50 })
  const skirt = await shop.product('VAY', { name: 'Váy', price: 100_000, cost: 50_000, stock: 50 })
  const socks = await shop.product('TAT', { name: 'Tất', price: 30_000, cost: 8000, stock: 5 })
  const variations = await shop.call('catalog.listVariations', {})
  const item = (variation_id, more = {}) => ({
    product_id: variations.find(({ id }) => id === variation_id).product_id,
    variation_id,
    ...more,
  })
  const promote = async (kind, fields = {}) =>
    (await shop.call('promotions.create', { kind, name: kind, ...fields })).id
  return { shirt, skirt, socks, item, promote }
}

/** What a screen works out for `[variation id, quantity]` pairs. */
export async function quote(shop, pairs, sale = {}) {
  const situation = await shop.call('promotions.situation', sale)
  const variations = await shop.call('catalog.variations', { variation_ids: pairs.map(([id]) => id) })
  const lines = pairs.map(([variation_id, quantity], index) => ({
    ...variations[index],
    variation_id,
    price: variations[index].retail_price,
    quantity_milli: Math.round(quantity * 1000),
    line_discount: 0,
  }))
  const items = pairs.map(([variation_id, quantity], index) => ({
    variation_id,
    quantity,
    price: lines[index].price,
  }))
  return { ...applyPromotions(lines, situation), items }
}

/** The input of a counter sale as the till makes it, paid exactly. */
export async function counterSale(shop, pairs, { id = v7(), coupon_code = '', bill_phone_number = '' } = {}) {
  const sale = { sale_id: id, source: 'counter', coupon_code, bill_phone_number }
  const { granted, items } = await quote(shop, pairs, sale)
  const goods = items.reduce((sum, { price, quantity }) => sum + price * quantity, 0)
  const amount = granted
    .flatMap(({ shares }) => shares)
    .reduce((rest, { discount }) => rest - discount, goods)
  return {
    id,
    items,
    bill_phone_number,
    promotions: granted,
    tenders: amount ? [{ method: 'cash', amount }] : [],
  }
}

/** The input of an order as the editor makes it. */
export async function quotedOrder(shop, pairs, { coupon_code = '', ...fields } = {}) {
  const { granted, items } = await quote(shop, pairs, {
    coupon_code,
    bill_phone_number: fields.bill_phone_number,
  })
  return { ...fields, items, promotions: { coupon_code, granted } }
}

/** Sells a package of three sessions, of which one is then used. */
export async function sellPackage(
  call,
  name,
  buyer = { bill_full_name: name, bill_phone_number: MAI },
  note = '',
) {
  await call('crm.configure', { is_use_service_package: true })
  const service = { name, kind: 'service', variations: [{ retail_price: 300_000 }] }
  const [variation_id] = (await call('catalog.createProduct', service)).variation_ids
  await call('servicePackages.define', { variation_id, valid_days: 90 })
  const { id: order_id } = await call('orders.create', {
    ...buyer,
    status: 1,
    items: [{ variation_id, quantity: 3 }],
  })
  const [sold] = await call('servicePackages.ofOrder', { order_id })
  await call('servicePackages.deduct', { order_id, item_id: sold.id, note })
}

/** The last part of a refusal's code, or of its first field's. */
export const why = (failure) =>
  (failure.message_code ?? Object.values(failure.errors)[0].message_code).split('.').at(-1)
