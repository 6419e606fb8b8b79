import { describe, expect, test } from 'vitest'
import { DIALECTS } from '../support/shop'
import { openBoutique } from './boutique'

describe.each(DIALECTS)('on %s', (dialect) => {
  test('a cheaper piece gives COD 0 and a refund due, with the old piece still expected', async () => {
    const { shop, dress, shirt, sell, exchange, detail, money } = await openBoutique(dialect)
    const sold = await sell([[dress, 1]], { order_discount: 30_000 })
    const made = await exchange(sold, shirt)
    expect(made).toMatchObject({ order: { cod: 0 }, refund_due: 70_000 })
    expect(await shop.getOrder(made.order.id)).toMatchObject({
      status: 1,
      exchange_payment: 270_000,
      exchange_return_id: made.id,
      tag_ids: ['18'],
    })
    expect(await detail(made.id)).toMatchObject({ expected: 1, refund_due: 70_000, display: 'return_order' })
    expect([await shop.stock(dress), await shop.stock(shirt)]).toEqual([
      [4, 4],
      [5, 4],
    ])

    const twice = await shop.refused('orders.addPayment', { order_id: sold, method: 'cash', amount: -1 })
    expect(twice).toMatchObject({ message_code: 182, message: '0' })
    await shop.refused('returns.refund', { return_id: made.id, method: 'cash', amount: 70_001 })
    await shop.call('returns.refund', { return_id: made.id, method: 'cash', amount: 70_000 })
    expect(await shop.stock(dress)).toEqual([4, 4])
    await shop.call('returns.receive', { return_id: made.id })
    await shop.move(made.order.id, 2, 3, 16)
    expect(await detail(made.id)).toMatchObject({ refund_due: 0, spent: 200_000, refunded: 70_000 })
    expect(await shop.stock(dress)).toEqual([5, 5])
    expect(await money()).toEqual({ cash: -70_000, bank: 0, unassigned: 270_000 })
    expect(await shop.problems()).toEqual([])
  })

  test('a dearer piece gives the difference as COD, after the fee, tax and shipping', async () => {
    const { shop, dress, shirt, sell, exchange } = await openBoutique(dialect)
    const sold = await sell([[shirt, 1]])
    await shop.call('shop.updateSettings', { invoice_tax: 800 })
    const made = await exchange(sold, dress, { fee: 10_000, shipping_fee: 25_000 })
    expect(made).toMatchObject({ order: { cod: 300_000 + 24_000 + 25_000 - 190_000 }, refund_due: 0 })
  })

  test('an exchange that would oversell makes neither half', async () => {
    const { shop, dress, sell, lineOf } = await openBoutique(dialect)
    const order_id = await sell([[dress, 1]])
    const items = [{ item_id: await lineOf(order_id), quantity: 1 }]
    const failure = await shop.refused('returns.exchange', {
      order_id,
      items,
      new_items: [{ variation_id: dress, quantity: 5 }],
    })
    expect(failure.message_code).toBe('orders.errors.notEnoughStock')
    expect(await shop.call('returns.list')).toEqual([])
  })

  test('at the counter both pieces change hands, and the new one can be exchanged and returned again', async () => {
    const { shop, dress, shirt, sell, exchange, giveBack, detail, money } = await openBoutique(dialect)
    const atCounter = { is_received: true, is_handed_over: true }
    const first = await exchange(await sell([[shirt, 1]]), dress, { ...atCounter, method: 'momo' })
    expect([await shop.stock(dress), await shop.stock(shirt)]).toEqual([
      [4, 4],
      [5, 5],
    ])
    expect(await money()).toEqual({ cash: 0, bank: 100_000, unassigned: 200_000 })
    const second = await exchange(first.order.id, shirt, atCounter)
    const last = await giveBack(second.order.id, 1, { is_received: true })
    expect([(await detail(second.id)).refund_due, (await detail(last)).refund_due]).toEqual([
      100_000, 200_000,
    ])
    await shop.call('returns.refund', { return_id: last, method: 'cash', amount: 200_000 })
    await shop.call('returns.refund', { return_id: second.id, method: 'cash', amount: 100_000 })
    expect(await money()).toEqual({ cash: -300_000, bank: 100_000, unassigned: 200_000 })
    for (const order_id of [first.order.id, second.order.id])
      await shop.refused('orders.addPayment', { order_id, method: 'cash', amount: -1 })
    expect(await shop.problems()).toEqual([])
  })

  test('cancelling the new order gives the credit back, and reopening it takes what is left', async () => {
    const { shop, dress, shirt, sell, exchange, detail } = await openBoutique(dialect)
    const made = await exchange(await sell([[dress, 1]]), shirt)
    await shop.call('returns.refund', { return_id: made.id, method: 'cash', amount: 100_000 })
    await shop.move(made.order.id, 6)
    expect((await detail(made.id)).refund_due).toBe(200_000)
    await shop.call('returns.refund', { return_id: made.id, method: 'cash', amount: 150_000 })
    await shop.move(made.order.id, 0)
    expect((await shop.getOrder(made.order.id)).cod).toBe(150_000)
    expect((await detail(made.id)).refund_due).toBe(0)
    expect(await shop.problems()).toEqual([])
  })

  test('cancelling the return makes the new goods COD, or a debt once they have left', async () => {
    const { shop, dress, shirt, sell, exchange, standing } = await openBoutique(dialect)
    const order_id = await sell([[dress, 1]])
    const waiting = await exchange(order_id, shirt)
    await shop.call('returns.cancel', { return_id: waiting.id })
    expect(await shop.getOrder(waiting.order.id)).toMatchObject({ cod: 200_000, exchange_payment: 0 })

    const gone = await exchange(order_id, shirt)
    await shop.move(gone.order.id, 2)
    await shop.call('returns.cancel', { return_id: gone.id })
    expect(await shop.getOrder(gone.order.id)).toMatchObject({ cod: 0, exchange_payment: 200_000 })
    expect(await standing(order_id)).toMatchObject({ debt: 200_000, refund_due: 0 })
    await shop.call('orders.addPayment', { order_id, method: 'cash', amount: 200_000 })
    expect(await standing(order_id)).toMatchObject({ debt: 0, refundable: 300_000 })
    expect(await shop.problems()).toEqual([])
  })

  test('a buyer who keeps the old piece and refuses the new one neither owes nor is owed', async () => {
    const { shop, dress, shirt, sell, exchange, standing } = await openBoutique(dialect)
    const order_id = await sell([[dress, 1]])
    const made = await exchange(order_id, shirt)
    await shop.move(made.order.id, 2, 4)
    await shop.call('returns.cancel', { return_id: made.id })
    await shop.call('returns.receiveParcel', { order_id: made.order.id })
    for (const id of [order_id, made.order.id])
      expect(await standing(id)).toMatchObject({ debt: 0, refund_due: 0 })
    expect(await shop.problems()).toEqual([])
  })

  test('an order that was refunded already gives no credit', async () => {
    const { shop, dress, shirt, sell, exchange } = await openBoutique(dialect)
    const order_id = await sell([[dress, 1]])
    await shop.call('orders.addPayment', { order_id, method: 'cash', amount: -250_000 })
    expect((await exchange(order_id, shirt)).order.cod).toBe(150_000)
  })
})
