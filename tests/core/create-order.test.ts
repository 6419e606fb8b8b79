import { describe, expect, test } from 'vitest'
import { DIALECTS, openTestShop } from '../support/shop'

describe.each(DIALECTS)('on %s', (dialect) => {
  test('an order’s figures, number and day', async () => {
    const shop = await openTestShop(dialect)
    const dress = await shop.product('DAM', { price: 200_000, stock: 5 })
    const silk = await shop.product('LUA', { price: 99_999, stock: 20 })
    shop.now = Date.parse('2026-03-01T17:19:59Z')
    const { id } = await shop.call('orders.create', {
      bill_phone_number: '+84 900 000 002',
      items: [
        { variation_id: dress, quantity: 1, line_discount: 20_000 },
        { variation_id: silk, quantity: 1.5 },
      ],
      order_discount: 33_000,
      shipping_fee: 25_000,
      surcharge: 5000,
      payments: [{ method: 'momo', amount: 50_000 }],
    })
    expect(await shop.getOrder(id)).toMatchObject({
      display_id: '10010000001',
      inserted_at: '2026-03-01T17:20:00.000Z',
      business_date: '2026-03-02',
      bill_phone_number: '0900000002',
      total_price: 349_999,
      discount: 53_000,
      prepaid: 50_000,
      cod: 276_999,
      items: [
        { total: 200_000, discount: 38_000 },
        { total: 149_999, discount: 15_000 },
      ],
    })
    expect(await shop.stock(silk)).toEqual([20, 18.5])
  })

  test('the last piece is sold once, even to two at the same moment or over two lines', async () => {
    const shop = await openTestShop(dialect)
    const last = await shop.product('M', { stock: 1 })
    await expect(
      shop.order([
        [last, 1],
        [last, 1],
      ]),
    ).rejects.toMatchObject({ failure: { params: { wanted: 2, available: 1 } } })
    const race = await Promise.allSettled([shop.order([[last, 1]]), shop.order([[last, 1]])])
    expect(race.map((outcome) => outcome.status).sort()).toEqual(['fulfilled', 'rejected'])
    expect(await shop.stock(last)).toEqual([1, 0])
  })

  test('restocking, overselling variations and counter sales may go short, and are flagged', async () => {
    const shop = await openTestShop(dialect)
    const none = await shop.product('NONE')
    const free = await shop.product('FREE', { allow_oversell: true })
    const orders = [
      await shop.order([[none, 1]], { status: 11 }),
      await shop.order([[free, 1]]),
      await shop.order([[none, 1]], { status: 16, received_at_shop: true }),
    ]
    for (const order of orders) expect((await shop.getOrder(order)).is_short).toBe(true)
    expect(await shop.stock(none)).toEqual([-1, -2])
  })

  test('a waiting order moves on once its own goods are in, whoever else still waits', async () => {
    const shop = await openTestShop(dialect)
    const skirt = await shop.product('VAY')
    const first = await shop.order([[skirt, 1]], { status: 11 })
    const second = await shop.order([[skirt, 1]], { status: 11 })
    await shop.refused('orders.changeStatus', { order_ids: [first], to: 1 })
    await shop.call('stock.adjust', { lines: [{ variation_id: skirt, quantity: 1 }] })
    await shop.move(first, 1)
    const failure = await shop.refused('orders.changeStatus', { order_ids: [second], to: 9 })
    expect(failure.message_code).toBe('orders.errors.notEnoughStock')
  })

  test('stock is reserved in the order’s own warehouse', async () => {
    const shop = await openTestShop(dialect)
    const shirt = await shop.product('AO', { stock: 5 })
    const { id: warehouse_id } = await shop.call('stock.saveWarehouse', { name: 'Kho 2' })
    await shop.refused('orders.create', { warehouse_id, items: [{ variation_id: shirt, quantity: 1 }] })
    await shop.call('stock.adjust', { warehouse_id, lines: [{ variation_id: shirt, quantity: 2 }] })
    await shop.order([[shirt, 2]], { warehouse_id })
    expect((await shop.variation(shirt)).variations_warehouses).toMatchObject([
      { actual_remain_quantity: 5, remain_quantity: 5 },
      { warehouse_id, actual_remain_quantity: 2, remain_quantity: 0 },
    ])
  })

  test('bad input is refused by field, and takes no number', async () => {
    const shop = await openTestShop(dialect)
    const variation_id = await shop.product('AO', { stock: 5 })
    const items = [{ variation_id, quantity: 1 }]
    const cases = [
      [{ items: [] }, 'items', 'orders.errors.noItems'],
      [{ items: [{ variation_id, quantity: 0 }] }, 'items.0.quantity', 'errors.moreThan'],
      [{ items: [{ variation_id, quantity: 0.0001 }] }, 'items.0.quantity', 'errors.threeDecimals'],
      [{ items: [{ variation_id, quantity: 1, price: -1 }] }, 'items.0.price', 'errors.atLeast'],
      [
        { items: [{ variation_id, quantity: 1e6, price: 1e12 }] },
        'items.0.quantity',
        'orders.errors.lineTooLarge',
      ],
      [{ items, order_discount: 100_001 }, 'order_discount', 'orders.errors.discountTooLarge'],
      [{ items, bill_phone_number: '09x1' }, 'bill_phone_number', 'errors.phoneNumberNotEmpty'],
      [{ items, bill_email: 'lan@' }, 'bill_email', 'errors.email'],
      [{ items, status: 5 }, 'status', 'orders.errors.cannotStartAs'],
      [{ items, shiping_fee: 1 }, '', 'errors.unknownFields'],
    ]
    for (const [input, field, message_code] of cases) {
      expect((await shop.refused('orders.create', input)).errors).toMatchObject({ [field]: { message_code } })
    }
    expect((await shop.call('orders.create', { items })).display_id).toBe('10010000001')
  })

  test('one phone, however it is written, is one customer', async () => {
    const shop = await openTestShop(dialect)
    const shirt = await shop.product('AO', { stock: 5 })
    await shop.order([[shirt, 1]], {
      bill_phone_number: '0900000001',
      bill_full_name: 'Lan',
      full_address: 'Huế',
    })
    await shop.order([[shirt, 1]], { bill_phone_number: '+84900000001', full_address: 'Đà Nẵng' })
    await shop.order([[shirt, 1]], { bill_full_name: 'Lan' })
    expect(await shop.call('customers.list')).toMatchObject([{ name: 'Lan', phone: '0900000001' }])
    expect(await shop.call('customers.byPhone', { phone: '900 000 001' })).toMatchObject({
      name: 'Lan',
      full_address: 'Đà Nẵng',
      order_count: 2,
    })
  })

  test('a reference that names several orders is refused, listing them', async () => {
    const shop = await openTestShop(dialect)
    const shirt = await shop.product('AO', { stock: 5 })
    const id = await shop.order([[shirt, 1]], { custom_id: 'DH1', tracking: 'VD9' })
    await shop.order([[shirt, 1]], { custom_id: 'DH1', source: -3 })
    expect(await shop.call('orders.resolve', { references: ['vd9', '10010000001'] })).toMatchObject([
      { id },
      { id },
    ])
    const failure = await shop.refused('orders.resolve', { references: ['DH1'] })
    expect(failure.params.numbers).toBe('10010000001, 10010000002')
    const twin = await shop.refused('orders.create', {
      custom_id: 'DH1',
      items: [{ variation_id: shirt, quantity: 1 }],
    })
    expect(twin).toMatchObject({ message_code: 415, message: 'DH1' })
  })
})
