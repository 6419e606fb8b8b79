import { expect, test } from 'vitest'
import { openTestShop } from '../support/shop'

/** Ten shirts: three are sold, one of those comes back, and four more arrive in another warehouse. */
async function tradedShop() {
  const shop = await openTestShop()
  const shirt = await shop.product('AO', { stock: 10 })
  const order = await shop.order([[shirt, 3]])
  await shop.move(order, 9, 2, 3)
  const items = [{ item_id: (await shop.getOrder(order)).items[0].id, quantity: 1 }]
  const returned = await shop.call('returns.create', { order_id: order, items })
  await shop.call('returns.receive', { return_id: returned.id })
  const store = (await shop.call('stock.saveWarehouse', { name: 'Cửa hàng' })).id
  const lines = [{ variation_id: shirt, quantity: 4 }]
  await shop.call('stock.adjust', { warehouse_id: store, note: 'Xưởng giao', lines })
  return { shop, shirt, order, store }
}

async function changes(shop, filter) {
  const { rows } = await shop.call('inventory.history', { filter })
  expect(await shop.call('inventory.historyCount', filter)).toBe(rows.length)
  return rows.map((row) => row.change)
}

test('each physical movement says why, who, and what was left in its warehouse', async () => {
  const { shop, order } = await tradedShop()
  const { rows } = await shop.call('inventory.history', { filter: {} })
  expect(rows).toMatchObject([
    { document_kind: 'adjustment', change: 4, balance: 4, warehouse_name: 'Cửa hàng', note: 'Xưởng giao' },
    { document_kind: 'return', change: 1, balance: 8, order_id: order, document_number: '20010000001' },
    { document_kind: 'order', change: -3, balance: 7, order_id: order, document_status: 9 },
    { document_kind: 'opening', change: 10, balance: 10, order_id: null, user_name: 'Chủ cửa hàng' },
  ])
  const window = await shop.call('inventory.history', { filter: {}, offset: 1, limit: 2 })
  expect(window.rows).toEqual(rows.slice(1, 3))
})

test('it narrows by variation, warehouse and kind, and shows reservations on request', async () => {
  const { shop, shirt, store } = await tradedShop()
  await shop.product('MU', { stock: 99 })
  expect(await changes(shop, { variation_id: shirt })).toEqual([4, 1, -3, 10])
  expect(await changes(shop, { warehouse_id: store })).toEqual([4])
  expect(await changes(shop, { kind: 'opening' })).toEqual([99, 10])
  expect(await changes(shop, { kind: 'order' })).toEqual([-3])
  expect(await changes(shop, { kind: 'all' })).toEqual([99, 4, 1, -3, 0, 10])
  const { rows } = await shop.call('inventory.history', { filter: { kind: 'reserved' } })
  expect(rows.map((row) => row.reserved_change)).toEqual([-3, 3])
})

test('days are the shop’s, to the millisecond', async () => {
  const shop = await openTestShop()
  const shirt = await shop.product('AO')
  const times = ['01T23:59:59.999', '02T00:00:00.000', '02T23:59:59.999', '03T00:00:00.000']
  for (const [index, time] of times.entries()) {
    shop.now = Date.parse(`2026-03-${time}+07:00`) - 1000
    await shop.call('stock.adjust', { lines: [{ variation_id: shirt, quantity: index + 1 }] })
  }
  expect(await changes(shop, { from: '2026-03-02', to: '2026-03-02' })).toEqual([3, 2])
  expect(await changes(shop, { from: '1900-01-01', to: '2026-03-01' })).toEqual([1])
  expect(await changes(shop, { from: '2026-03-03', to: '2999-12-31' })).toEqual([4])
})
