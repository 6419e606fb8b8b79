import { describe, expect, test } from 'vitest'
import { DIALECTS, openTestShop } from '../support/shop'

async function importOrders(shop, orders) {
  const lines = [{ sku: 'AO', quantity: 1, price: 1000 }]
  const documents = orders.map((fields, index) => ({ custom_id: `D${index}`, status: 1, lines, ...fields }))
  await shop.call('imports.recordOrders', { documents })
  return shop.call('orders.list', {})
}

describe.each(DIALECTS)('imported carriers on %s', (dialect) => {
  test('a name finds its carrier however the file spells it, and is kept', async () => {
    const shop = await openTestShop(dialect)
    const { partner_id: own } = await shop.call('carriers.saveCustom', {
      name: 'Nhà xe Bắc Nam',
      color: '#000000',
    })
    const expected = [
      ['J&T Express', 15],
      ['Giao Hàng Nhanh', 5],
      ['giaohangtietkiem', 1],
      ['Nhanh-SPX Express', 42],
      ['GHN - Hàng Cồng Kềnh', 5],
      ['VNPost Tiết Kiệm', 17],
      ['NinjaVan', 19],
      ['Snappy', 0],
      ['nha xe bac nam', own],
      ['Best friend', null],
      ['Flash Express', null],
      ['Nhanh', null],
      ['---', null],
    ]
    const orders = await importOrders(
      shop,
      expected.map(([carrier_name]) => ({ carrier_name })),
    )
    expect(orders.map((order) => [order.carrier_name, order.partner_id])).toEqual(expected)
  })

  test('J&T is the one of the shop’s country', async () => {
    const shop = await openTestShop(dialect, { settings: { country: '63' } })
    expect(await importOrders(shop, [{ carrier_name: 'J&T' }])).toMatchObject([{ partner_id: 10 }])
  })

  test('a file that still has a cancelled code does not undo the new booking', async () => {
    const shop = await openTestShop(dialect)
    const first = { carrier_name: 'GHN', tracking: 'A1' }
    const [{ id: order_id }] = await importOrders(shop, [first])
    await shop.call('shipments.recordState', { tracking: 'A1', state: 'canceled' })
    await shop.call('shipments.save', { order_id, tracking: 'B2', partner_id: 1 })
    expect(await importOrders(shop, [{ ...first, note: 'Gấp' }])).toMatchObject([
      { tracking: 'B2', partner_id: 1, note: 'Gấp' },
    ])
    // Both sides have changed the parcel by now, so the shop's stays.
    await importOrders(shop, [{ carrier_name: 'Viettel Post', tracking: 'C3' }])
    const { shipments } = await shop.call('shipments.ofOrder', { order_id })
    expect(shipments.map((one) => [one.tracking, one.partner_id])).toEqual([
      ['A1', 5],
      ['B2', 1],
    ])
  })
})
