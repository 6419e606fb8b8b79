import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { DIALECTS } from '../support/shop'
import { BUYER, openDesk } from './setting'

const FIGURES = [
  'total_price',
  'discount',
  'tax',
  'shipping_fee',
  'surcharge',
  'prepaid',
  'fee_marketplace',
  'cod',
]

const figuresOf = (...orders) =>
  FIGURES.map((name) => orders.reduce((total, order) => total + order[name], 0))

describe.each(DIALECTS)('on %s', (dialect) => {
  test('merging adds everything up, moves the deposit, and cannot be undone by restoring', async () => {
    const { shop, dress, shirt } = await openDesk(dialect)
    const first = await shop.order([[dress, 2]], {
      ...BUYER,
      shipping_fee: 30_000,
      discount_rate: 1000,
      note: 'a',
    })
    const second = await shop.order(
      [
        [dress, 3],
        [shirt, 1],
      ],
      {
        ...BUYER,
        shipping_fee: 20_000,
        order_discount: 7000,
        note: 'b',
        tag_ids: ['5'],
        payments: [{ method: 'momo', amount: 50_000 }],
      },
    )
    const accounts = () => shop.db.selectFrom('money_accounts').selectAll().orderBy('id').execute()
    const before = await accounts()
    await shop.call('orders.merge', { order_ids: [second, first] })
    expect(await shop.getOrder(first)).toMatchObject({
      total_price: 1_100_000,
      discount: 47_000,
      shipping_fee: 50_000,
      prepaid: 50_000,
      cod: 1_053_000,
      note: 'a\nb',
      is_short: false,
      tag_ids: ['5', '5003'],
    })
    expect(await shop.getOrder(second)).toMatchObject({ status: 7, prepaid: 0, merged_into_id: first })
    expect(await shop.stock(dress)).toEqual([5, 0])
    expect(await accounts()).toEqual(before)
    const failure = await shop.refused('orders.changeStatus', { order_ids: [second], to: 0 })
    expect(failure.message_code).toBe('orders.errors.wasMerged')
    expect(await shop.problems()).toEqual([])
  })

  test('orders of others, sent or locked ones, and drafts beyond the stock are not merged', async () => {
    const { shop, dress } = await openDesk(dialect)
    const first = await shop.order([[dress, 1]], BUYER)
    const locked = await shop.order([[dress, 1]], BUYER)
    await shop.call('orders.setLock', { order_id: locked, is_lock: true })
    const cases = [
      [locked, 'orders.limits.locked'],
      [await shop.order([[dress, 1]], { bill_phone_number: '0900000002' }), 'orders.errors.otherCustomer'],
      [await shop.order([[dress, 1]], { ...BUYER, status: 2 }), 'orders.errors.notOpen'],
      [await shop.order([[dress, 2]], { ...BUYER, draft_kind: 'draft' }), 'orders.errors.notEnoughStock'],
    ]
    for (const [other, code] of cases) {
      expect((await shop.refused('orders.merge', { order_ids: [first, other] })).message_code).toBe(code)
    }
  })

  test('splitting lets what is there leave, and moves the payment that the first order no longer needs', async () => {
    const { shop, dress, shirt, current, update } = await openDesk(dialect)
    const id = await shop.order(
      [
        [shirt, 1],
        [dress, 7],
      ],
      {
        status: 11,
        order_discount: 150_000,
        payments: [{ method: 'cash', amount: 1_000_000 }],
      },
    )
    await update(id, BUYER)
    const { items } = await shop.getOrder(id)
    const split = (...quantities) =>
      current(id, {
        is_restocking: true,
        pieces: quantities.map((quantity, index) => ({ item_id: items[index].id, quantity })),
      })
    expect((await shop.refused('orders.split', await split(1, 7))).message_code).toBe(
      'orders.errors.splitNeedsBoth',
    )
    expect((await shop.refused('orders.split', await split(0, 8))).errors).toHaveProperty([
      'pieces.1.quantity',
    ])
    const part = await shop.call('orders.split', await split(0, 3))
    expect(await shop.getOrder(id)).toMatchObject({
      discount: 90_000,
      prepaid: 810_000,
      cod: 0,
      tag_ids: ['5004'],
    })
    expect(await shop.getOrder(part.id)).toMatchObject({
      status: 11,
      discount: 60_000,
      prepaid: 190_000,
      cod: 350_000,
    })
    expect(await shop.call('orders.detail', { order_id: id })).toMatchObject({
      duplicates: [],
      mergeable_ids: [part.id],
    })
    await shop.move(id, 1, 2)
    expect(await shop.stock(dress)).toEqual([1, -2])
    expect(await shop.problems()).toEqual([])
  })

  test('no split, and no merge after it, gains or loses a đồng or a piece', async () => {
    const { shop, current } = await openDesk(dialect)
    const silk = await shop.product('LUA', { stock: 100_000 })
    await shop.call('shop.updateSettings', { invoice_tax: 800 })
    const line = fc.record({
      price: fc.integer({ min: 1000, max: 999_999 }),
      milli: fc.integer({ min: 1000, max: 9999 }),
      leaving: fc.integer({ min: 1, max: 999 }),
      discount_rate: fc.integer({ min: 0, max: 5000 }),
    })
    const property = fc.asyncProperty(
      fc.array(line, { minLength: 1, maxLength: 3 }),
      fc.nat(100),
      async (lines, paid) => {
        const items = lines.map(({ price, milli, discount_rate }) => ({
          variation_id: silk,
          price,
          discount_rate,
          quantity: milli / 1000,
        }))
        const { id, cod } = await shop.call('orders.create', {
          ...BUYER,
          items,
          discount_rate: 333,
          shipping_fee: 9,
          fee_marketplace: 101,
        })
        if (paid)
          await shop.call('orders.addPayment', {
            order_id: id,
            method: 'cash',
            amount: Math.floor((cod * paid) / 100),
          })
        const [whole, stock] = [await shop.getOrder(id), await shop.stock(silk)]
        const pieces = whole.items.map((item, index) => ({
          item_id: item.id,
          quantity: lines[index].leaving / 1000,
        }))
        const part = await shop.call('orders.split', await current(id, { pieces, shipping_fee: 4 }))
        expect(figuresOf(await shop.getOrder(id), await shop.getOrder(part.id))).toEqual(figuresOf(whole))
        await shop.call('orders.merge', { order_ids: [id, part.id], into_id: id })
        expect(figuresOf(await shop.getOrder(id))).toEqual(figuresOf(whole))
        expect(await shop.stock(silk)).toEqual(stock)
      },
    )
    await fc.assert(property, { seed: 3, numRuns: 15 })
    expect(await shop.problems()).toEqual([])
  })
})
