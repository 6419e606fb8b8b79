import { describe, expect, test } from 'vitest'
import { DIALECTS, openTestShop } from '../support/shop'

async function balances(shop) {
  return Object.fromEntries(
    (await shop.call('money.balances')).map((account) => [account.type, account.balance]),
  )
}

describe.each(DIALECTS)('on %s', (dialect) => {
  test('payments lower the COD, which is collected once', async () => {
    const shop = await openTestShop(dialect)
    const shirt = await shop.product('AO', { price: 100_000, stock: 5 })
    const order_id = await shop.order([[shirt, 3]], { payments: [{ method: 'cash', amount: 50_000 }] })
    const paid = await shop.call('orders.addPayment', { order_id, method: 'transfer_money', amount: 70_000 })
    expect(paid).toEqual({ prepaid: 120_000, cod: 180_000 })
    await shop.move(order_id, 2, 3, 16, 4, 3, 16)
    expect(await balances(shop)).toEqual({ cash: 50_000, bank: 70_000, unassigned: 180_000 })
    await shop.refused('orders.addPayment', { order_id, method: 'cash', amount: 1 })
    expect(await shop.problems()).toEqual([])
  })

  test('correcting a collection appends its reversal', async () => {
    const shop = await openTestShop(dialect)
    const shirt = await shop.product('AO', { price: 100_000, stock: 5 })
    const order_id = await shop.order([[shirt, 1]], { status: 16, received_at_shop: true })
    await shop.call('orders.changeStatus', {
      order_ids: [order_id],
      to: 6,
      correction_reason: 'rung up twice',
    })
    const { payments } = await shop.call('orders.detail', { order_id })
    expect(payments.map((entry) => entry.amount)).toEqual([100_000, -100_000])
  })

  test('refunds never add up to more than was received', async () => {
    const shop = await openTestShop(dialect)
    const shirt = await shop.product('AO', { price: 100_000, stock: 5 })
    const order_id = await shop.order([[shirt, 1]], {
      status: 2,
      payments: [{ method: 'cash', amount: 30_000 }],
    })
    await shop.move(order_id, 3, 16, 4, 5)
    await shop.call('orders.addPayment', { order_id, method: 'cash', amount: -60_000 })
    const failure = await shop.refused('orders.addPayment', { order_id, method: 'cash', amount: -40_001 })
    expect(failure).toMatchObject({ message_code: 182, message: '40000' })
  })

  test('a return refunds its share of the order’s discount', async () => {
    const shop = await openTestShop(dialect)
    const dear = await shop.product('A', { price: 200_000, stock: 5 })
    const cheap = await shop.product('B', { price: 100_000, stock: 5 })
    const order_id = await shop.order(
      [
        [dear, 1],
        [cheap, 1],
      ],
      { order_discount: 30_000, status: 2 },
    )
    const items = [{ item_id: (await shop.getOrder(order_id)).items[1].id, quantity: 1 }]
    await shop.refused('returns.create', { order_id, items })
    await shop.move(order_id, 3)
    expect(await shop.call('returns.create', { order_id, items })).toMatchObject({
      display_id: '20010000001',
      refund: 90_000,
    })
  })

  test('pieces returned one at a time refund exactly what was paid, and restock once', async () => {
    const shop = await openTestShop(dialect)
    const sock = await shop.product('TAT', { price: 50_000, stock: 10 })
    const order_id = await shop.order([[sock, 3]], {
      order_discount: 10_000,
      status: 3,
      received_at_shop: true,
    })
    const one = { order_id, items: [{ item_id: (await shop.getOrder(order_id)).items[0].id, quantity: 1 }] }
    const returns = []
    for (let count = 0; count < 3; count++) returns.push(await shop.call('returns.create', one))
    expect(returns.map((document) => document.refund)).toEqual([46_667, 46_666, 46_667])
    await shop.refused('returns.create', one)
    expect(await shop.stock(sock)).toEqual([7, 7])

    await shop.call('returns.receive', { return_id: returns[0].id })
    await shop.call('returns.receive', { return_id: returns[0].id })
    await shop.refused('returns.cancel', { return_id: returns[0].id })
    const whole = await shop.refused('orders.changeStatus', { order_ids: [order_id], to: 4 })
    expect(whole.message_code).toBe('orders.errors.hasReturns')
    expect(await shop.stock(sock)).toEqual([8, 8])
    expect(await shop.problems()).toEqual([])
  })
})
