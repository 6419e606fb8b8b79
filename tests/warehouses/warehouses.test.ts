import { markupIn, offeredPrice } from '@shared/affiliate'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { openHostedShop } from '../reports/hosted-shop'
import { DIALECTS, openTestShop } from '../support/shop'

const FIFTEEN_PERCENT = { is_price_by_percent: true, percent: 1500 }

describe.each(DIALECTS)('on %s', (dialect) => {
  test('only an empty warehouse closes, and goods that come back reopen it', async () => {
    const shop = await openTestShop(dialect)
    const [home] = await shop.call('stock.listWarehouses')
    const { id } = await shop.call('stock.saveWarehouse', {
      name: 'Kho Lào',
      custom_id: 'LA',
      country_code: '856',
    })
    await shop.call('stock.saveWarehouse', { id, name: 'Kho Viêng Chăn' })
    expect((await shop.call('stock.listWarehouses'))[1]).toMatchObject({
      custom_id: 'LA',
      country_code: '856',
    })
    expect(
      (await shop.refused('stock.saveWarehouse', { name: 'Khác', custom_id: 'la' })).errors,
    ).toHaveProperty('custom_id')

    const variation_id = await shop.product('AO')
    const stocking = { warehouse_id: id, lines: [{ variation_id, quantity: 1 }] }
    await shop.call('stock.adjust', stocking)
    const codeOf = async (name, input) => (await shop.refused(name, input)).message_code
    expect(await codeOf('stock.closeWarehouse', { id: home.id })).toBe('warehouses.errors.closingDefault')
    expect(await codeOf('stock.closeWarehouse', { id })).toBe('warehouses.errors.notEmpty')
    const order = await shop.order([[variation_id, 1]], { warehouse_id: id, status: 2 })
    await shop.call('stock.closeWarehouse', { id })
    expect(await shop.call('stock.listWarehouses')).toHaveLength(1)
    expect(await shop.call('stock.listWarehouses', { with_closed: true })).toHaveLength(2)
    expect(await codeOf('stock.adjust', stocking)).toBe('warehouses.errors.closed')
    await shop.move(order, 4, 5)
    expect(await shop.call('stock.listWarehouses')).toHaveLength(2)
  })

  test('an affiliate sells only its categories, at its prices, on the terms of the day of sale', async () => {
    const shop = await openTestShop(dialect)
    const [home] = await shop.call('stock.listWarehouses')
    const clothes = await shop.call('catalog.saveCategory', { name: 'Quần áo' })
    const shirts = await shop.call('catalog.saveCategory', { name: 'Áo', parent_id: clothes.id })
    const variations = [{ retail_price: 99_999, allow_oversell: true }]
    const [shirt] = (
      await shop.call('catalog.createProduct', { name: 'Áo', category_id: shirts.id, variations })
    ).variation_ids
    const hat = await shop.product('MU', { allow_oversell: true })
    const affiliate = { ...FIFTEEN_PERCENT, sync_categories: [clothes.id] }
    const { id: warehouse_id } = await shop.call('stock.saveWarehouse', { name: 'CTV', affiliate })
    const hats = { warehouse_id, items: [{ variation_id: hat, quantity: 1 }] }
    expect((await shop.refused('orders.create', hats)).errors).toHaveProperty('warehouse_id')

    const order_id = await shop.order([[shirt, 10]], { warehouse_id })
    const kept = async (id = order_id) =>
      (await shop.call('affiliates.ofOrder', { order_id: id })).affiliate_price
    const edit = async (fields) =>
      shop.call('orders.update', { order_id, revision: (await shop.getOrder(order_id)).revision, ...fields })
    const [line] = (await shop.getOrder(order_id)).items
    expect([line.price, await kept()]).toEqual([114_999, 150_000])

    const byAmount = { is_price_by_percent: false, retail_price: 7000 }
    await shop.call('stock.saveWarehouse', { id: warehouse_id, name: 'CTV', affiliate: byAmount })
    await edit({ items: [{ id: line.id, variation_id: shirt, quantity: 4 }], discount_rate: 5000 })
    expect(await kept()).toBe(30_000)
    const later = await shop.order([[hat, 3]], { warehouse_id })
    expect([(await shop.getOrder(later)).total_price, await kept(later)]).toEqual([321_000, 21_000])
    await edit({ warehouse_id: home.id })
    expect(await kept()).toBe(0)

    await shop.db
      .updateTable('users')
      .set({ is_admin: 0, permissions: '["ql_donhang","ql_danhsachkho"]' })
      .execute()
    expect((await shop.call('stock.listWarehouses'))[1]).toMatchObject({
      is_affiliate: true,
      affiliate: null,
    })
    await shop.refused('affiliates.ofOrder', { order_id })
    await shop.refused('stock.saveWarehouse', { id: warehouse_id, name: 'CTV', affiliate: null })
  })
})

test('the markup is found again in the price, to the đồng', () => {
  const property = fc.property(fc.nat(1e9), fc.nat(100_000), (price, percent) => {
    const offer = { is_price_by_percent: true, percent }
    const offered = offeredPrice(offer, price)
    expect(offered - markupIn(offer, offered)).toBe(price)
  })
  fc.assert(property, { seed: 2026 })
})

test('revenue leaves out what the affiliate keeps, and a return takes its part back', async () => {
  const shop = await openHostedShop()
  const [bag] = await shop.product('Túi', { retail_price: 200_000 })
  const { id: warehouse_id } = await shop.call('stock.saveWarehouse', {
    name: 'CTV',
    affiliate: FIFTEEN_PERCENT,
  })
  const order_id = await shop.order('2026-03-01T03:00Z', [[bag, 3]], { warehouse_id, status: 2 })
  await shop.move(order_id, 3)
  const [item_id] = await shop.itemIds(order_id)
  await shop.call('returns.create', { order_id, items: [{ item_id, quantity: 1 }] })
  expect((await shop.report('Time.day', ['price', 'affiliate_price', 'revenue'])).rows).toMatchObject([
    {
      success: { price: 690_000, affiliate_price: 90_000, revenue: 600_000 },
      returned: { price: 230_000, affiliate_price: 30_000, revenue: 200_000 },
    },
  ])
})

test('shelves are listed in walking order, beside the goods that have none', async () => {
  const shop = await openTestShop()
  const [{ id: warehouse_id }] = await shop.call('stock.listWarehouses')
  for (const [sku, shelf] of [
    ['AAA', '10.A.1'],
    ['BBB', '2.aa.1'],
    ['CCC', '2.B.10'],
    ['DDD', '2.B.9'],
    ['EEE', ''],
  ]) {
    await shop.call('shelves.set', { variation_id: await shop.product(sku, { stock: 1 }), shelf })
  }
  await shop.product('NONE')
  const listed = async (input) =>
    (await shop.call('shelves.page', { warehouse_id, ...input })).rows.map(
      (row) => row.shelf ?? row.variation.code,
    )
  expect(await listed({})).toEqual(['2.B.9', '2.B.10', '2.AA.1', '10.A.1'])
  expect(await listed({ search: '2.b' })).toEqual(['2.B.9', '2.B.10'])
  expect(await listed({ search: 'aaa' })).toEqual(['10.A.1'])
  expect(await listed({ tab: 'unshelved' })).toEqual(['EEE'])
})
