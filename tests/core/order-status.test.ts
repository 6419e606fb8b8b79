import { describe, expect, test } from 'vitest'
import { DIALECTS, openTestShop } from '../support/shop'

const OPEN = [0, 10, 21, 17, 11, 20, 1, 12, 13, 8]
const OUT = [9, 2, 3, 16, 4]
const ALL = [...OPEN, ...OUT, 5, 15, 6, 7]
const ALLOWED = {
  ...Object.fromEntries(OPEN.map((status) => [status, [...OPEN, 9, 2, 6, ...(status === 0 ? [7] : [])]])),
  9: [2, 8, 6],
  2: [3, 4, 15],
  3: [16, 4, 15],
  16: [4, 15],
  4: [5, 15, 2, 3],
  5: [],
  15: [],
  6: [0, 7],
  7: [0],
}
const DAY = 86_400_000

/** `[on the shelf, sellable]` of 10 pieces, 3 of which one order has; none of them is back at 15. */
function stockAt(status) {
  if (OPEN.includes(status)) return [10, 7]
  return [...OUT, 15].includes(status) ? [7, 7] : [10, 10]
}

describe.each(DIALECTS)('on %s', (dialect) => {
  async function shopWithOrder(fields = {}) {
    const shop = await openTestShop(dialect)
    const dress = await shop.product('DAM', { stock: 10, cost: 60_000 })
    return { shop, dress, order: await shop.order([[dress, 3]], fields) }
  }

  test('staff can make exactly the listed moves, and stock follows each', async () => {
    const { shop, dress, order } = await shopWithOrder()
    for (const from of ALL) {
      for (const to of ALL) {
        await shop.call('orders.changeStatus', { order_ids: [order], to: from, correction_reason: 'reset' })
        const isAllowed = from === to || ALLOWED[from].includes(to)
        const outcome = await shop.move(order, to).catch((error) => error.failure.message_code)
        expect(outcome, `${from} to ${to}`).toBe(isAllowed ? undefined : 'orders.errors.moveNotAllowed')
        expect(await shop.stock(dress), `${from} to ${to}`).toEqual(stockAt(isAllowed ? to : from))
      }
    }
    expect(await shop.problems()).toEqual([])
  })

  test('an order picked up at the shop goes straight to delivered', async () => {
    const { shop, dress, order } = await shopWithOrder({ received_at_shop: true })
    await shop.move(order, 3)
    expect(await shop.stock(dress)).toEqual([7, 7])
  })

  test('a move of several orders is all or none', async () => {
    const { shop, dress, order } = await shopWithOrder()
    const shipped = await shop.order([[dress, 1]], { status: 2 })
    await shop.refused('orders.changeStatus', { order_ids: [order, shipped], to: 6 })
    expect((await shop.getOrder(order)).status).toBe(0)
    expect(await shop.stock(dress)).toEqual([9, 6])
  })

  test('a move from a status that the order has left is refused', async () => {
    const { shop, order } = await shopWithOrder({ status: 9 })
    const failure = await shop.refused('orders.changeStatus', { order_ids: [order], from: 1, to: 6 })
    expect(failure.message_code).toBe('orders.errors.movedMeanwhile')
  })

  test('moving an order to its own status changes nothing', async () => {
    const { shop, order } = await shopWithOrder()
    const before = await shop.getOrder(order)
    expect(await shop.call('orders.changeStatus', { order_ids: [order, order], to: 0 })).toEqual({ moved: 0 })
    expect(await shop.getOrder(order)).toEqual(before)
  })

  test('cancelling a packed order leaves a parcel to unpack', async () => {
    const { shop, order } = await shopWithOrder()
    await shop.move(order, 9, 6, 0)
    expect((await shop.getOrder(order)).needs_unpacking).toBe(true)
    await shop.call('orders.markUnpacked', { order_id: order })
    expect((await shop.getOrder(order)).needs_unpacking).toBe(false)
  })

  test('a removed order is restorable for 30 days, then hidden but kept', async () => {
    const { shop, order } = await shopWithOrder()
    await shop.move(order, 7)
    shop.now += 29 * DAY
    await shop.move(order, 0, 7)
    shop.now += 31 * DAY
    await shop.refused('orders.changeStatus', { order_ids: [order], to: 0 })
    expect(await shop.call('orders.list')).toEqual([])
    expect((await shop.getOrder(order)).status).toBe(7)
  })

  test('a partial return restocks the pieces received, and never more than were sold', async () => {
    const { shop, dress, order } = await shopWithOrder({ status: 2 })
    const item_id = (await shop.getOrder(order)).items[0].id
    const pieces = (quantity) => ({ order_id: order, pieces: [{ item_id, quantity }] })
    await shop.call('orders.receivePieces', pieces(1))
    await shop.call('orders.receivePieces', pieces(1))
    expect(await shop.stock(dress)).toEqual([8, 8])
    await shop.refused('orders.receivePieces', pieces(4))
    await shop.call('orders.changeStatus', { order_ids: [order], to: 5, correction_reason: 'all came back' })
    expect(await shop.stock(dress)).toEqual([10, 10])
    expect(await shop.problems()).toEqual([])
  })
})
