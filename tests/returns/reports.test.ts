import { expect, test } from 'vitest'
import { openHostedShop } from '../reports/hosted-shop'

test('reports count only the pieces that came, and take back no cost for damaged ones', async () => {
  const shop = await openHostedShop()
  const [dress] = await shop.product('Dress', {
    retail_price: 200,
    cost: 120,
    opening_stock: [{ quantity: 20 }],
  })
  const returned = async () =>
    (await shop.report('Time.year', ['price', 'capital', 'product_count'])).totals.returned
  const order_id = await shop.order('2026-01-05T03:00Z', [[dress, 4]])
  await shop.move(order_id, 2, 3)
  const [soldLine] = await shop.itemIds(order_id)
  const { id: return_id } = await shop.call('returns.create', {
    order_id,
    items: [{ item_id: soldLine, quantity: 4 }],
  })
  expect(await returned()).toEqual({ price: 800, capital: 480, product_count: 4 })

  const [{ items }] = await shop.call('returns.list', {})
  await shop.call('returns.receive', {
    return_id,
    items: [{ item_id: items[0].id, quantity: 3, damaged: 1 }],
    is_final: true,
  })
  expect(await returned()).toEqual({ price: 600, capital: 240, product_count: 3 })

  const parcel = await shop.order('2026-01-06T03:00Z', [[dress, 2]], { status: 2 })
  const [item_id] = await shop.itemIds(parcel)
  await shop.call('returns.receiveParcel', {
    order_id: parcel,
    items: [{ item_id, quantity: 2, damaged: 1 }],
  })
  expect(await returned()).toEqual({ price: 1000, capital: 360, product_count: 5 })
})
