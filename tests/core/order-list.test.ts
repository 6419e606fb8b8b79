import { expect, test } from 'vitest'
import { openTestShop } from '../support/shop'

const DAY = 86_400_000

/** Orders 1 and 2 are of 1 March, 3 and 4 of 2 March, and 5, removed, of 3 March. */
async function shopWithOrders() {
  const shop = await openTestShop()
  const line = [[await shop.product('AO', { stock: 50 }), 1]]
  const ids = [
    await shop.order(line, {
      bill_full_name: 'Đặng Thị Hà',
      bill_phone_number: '0912345678',
      tracking: 'GHN77X',
    }),
    await shop.order(line, { bill_full_name: 'Hà Văn Đặng Thi', status: 1, custom_id: 'DH-"9"%' }),
  ]
  shop.now = Date.parse('2026-03-01T17:00:00Z')
  ids.push(await shop.order(line, { bill_full_name: 'น้ำผึ้ง', status: 1 }))
  ids.push(await shop.order(line, { bill_full_name: 'Lê Thanh', bill_phone_number: '0987655678', status: 2 }))
  shop.now += DAY
  ids.push(await shop.order(line, { bill_full_name: 'Lê Xoá', status: 7 }))
  const list = async (filter, window = {}) =>
    (await shop.call('orders.page', { filter, ...window })).rows.map((row) => ids.indexOf(row.id) + 1)
  const counts = async (filter) =>
    Object.fromEntries(
      (await shop.call('orders.statusCounts', filter)).counts.map(({ status, count }) => [status, count]),
    )
  return { shop, ids, list, counts }
}

test('the list is newest first, by tab and by the shop’s days, with counts to match', async () => {
  const { list, counts } = await shopWithOrders()
  expect(await list({})).toEqual([4, 3, 2, 1])
  expect(await list({}, { offset: 1, limit: 2 })).toEqual([3, 2])
  expect(await list({ statuses: [1] })).toEqual([3, 2])
  expect(await list({ to: '2026-03-01' })).toEqual([2, 1])
  expect(await list({ from: '2026-03-02', to: '2026-03-02' })).toEqual([4, 3])
  expect(await counts({})).toEqual({ 0: 1, 1: 2, 2: 1, 7: 1 })
  expect(await counts({ from: '2026-03-02', to: '2026-03-02' })).toEqual({ 1: 1, 2: 1 })
})

test.each([
  ['dang', [2, 1]],
  ['ĐẶNG THỊ', [2, 1]],
  ['dang thi ha', [1]],
  ['thi dang', [2, 1]],
  ['le', [4]],
  ['5678', [4, 1]],
  ['+84 912 345 678', [1]],
  ['0912.345.678', [1]],
  ['ghn77x', [1]],
  ['10010000003', [3]],
  ['#3', [3, 1]],
  ['ผึ้ง', [3]],
  ['"9"%', [2]],
  ['a* OR NEAR(', []],
])('searching for %s finds orders %j', async (search, found) => {
  expect(await (await shopWithOrders()).list({ search })).toEqual(found)
})

test('a search keeps to its tab and days, and follows edits and moves', async () => {
  const { shop, ids, list, counts } = await shopWithOrders()
  expect(await list({ search: 'dang', statuses: [1] })).toEqual([2])
  expect(await list({ search: '5678', from: '2026-03-02' })).toEqual([4])
  await shop.call('orders.annotate', { order_id: ids[0], tracking: 'SPX123' })
  await shop.move(ids[0], 1)
  expect([await list({ search: 'ghn77' }), await list({ search: 'spx123' })]).toEqual([[], [1]])
  expect(await counts({ search: 'dang' })).toEqual({ 1: 2 })
  expect(await counts({})).toEqual({ 1: 3, 2: 1, 7: 1 })
})

test('a removed order shows only in its own tab, and only for 30 days', async () => {
  const { shop, list, counts } = await shopWithOrders()
  expect([await list({ search: 'xoa' }), await list({ search: 'xoa', statuses: [7] })]).toEqual([[], [5]])
  shop.now += 31 * DAY
  expect([await list({ statuses: [7] }), await list({ search: 'xoa', statuses: [7] })]).toEqual([[], []])
  expect(await counts({})).not.toHaveProperty('7')
})

test('the product picker ignores accents, and knows a scanned code', async () => {
  const shop = await openTestShop()
  const dress = await shop.product('DAM01', { name: 'Đầm đỏ lụa', barcode: '0036000291452' })
  await shop.product('CU', { name: 'Đầm cũ', is_hidden: true })
  expect(await shop.call('catalog.pick', { search: 'dam' })).toMatchObject({
    variations: [{ id: dress }],
    exact: null,
  })
  expect((await shop.call('catalog.pick', { search: '036000291452' })).exact.id).toBe(dress)
})
