import { compareShipmentStates, SHIPMENT_STATES, shipmentRank } from '@shared/carriers/shipment-states'
import { describe, expect, test } from 'vitest'
import { DIALECTS, openTestShop, START } from '../support/shop'

/** A confirmed order for 2 of 10 pieces, with the typed code A1. News is dated in minutes of the day before. */
async function parcel(dialect) {
  const shop = await openTestShop(dialect)
  const shirt = await shop.product('AO', { stock: 10, cost: 40_000 })
  const order_id = await shop.order([[shirt, 2]], { status: 1, tracking: 'A1' })
  const at = (minute) => START - 86_400_000 + minute * 60_000
  return {
    shop,
    shirt,
    order_id,
    at,
    async news(state, minute, more = {}) {
      const happened_at = minute === undefined ? undefined : new Date(at(minute)).toISOString()
      const result = await shop.call('shipments.recordState', { tracking: 'A1', state, happened_at, ...more })
      expect((await shop.getOrder(order_id)).status).toBe(result.order_status)
      return [result.outcome, result.order_status]
    },
    shipments: async () => (await shop.call('shipments.ofOrder', { order_id })).shipments,
    listed: () => shop.db.selectFrom('order_deliveries').selectAll().executeTakeFirst(),
  }
}

test('states have their ranks, and any other ranks 0', () => {
  expect([...SHIPMENT_STATES, 'sorting', 'constructor'].map(shipmentRank)).toEqual([
    1, 2, 2.5, 2.6, 2.7, 3, 4, 5, 7, 0, 0,
  ])
  expect(compareShipmentStates('undeliverable', 'delivered')).toBe('before')
  expect(compareShipmentStates('sorting', 'weighing')).toBe('equal')
  expect(compareShipmentStates('canceled', 'returned')).toBe('after')
})

describe.each(DIALECTS)('shipments on %s', (dialect) => {
  test('news takes a typed code to delivery; late and repeated news changes nothing', async () => {
    const { shop, shirt, order_id, at, news, shipments, listed } = await parcel(dialect)
    expect(await shipments()).toMatchObject([{ tracking: 'A1', state: null, events: [] }])
    expect(await news('request_received', 1)).toEqual(['recorded', 1])
    expect(await shop.stock(shirt)).toEqual([10, 8])
    expect(await news('on_the_way', 2, { tracking: 'a1' })).toEqual(['recorded', 2])
    expect(await shop.stock(shirt)).toEqual([8, 8])
    expect(await news('undeliverable', 5, { note: 'Thuê bao' })).toEqual(['recorded', 2])
    expect(await listed()).toEqual({
      id: order_id,
      state: 'undeliverable',
      state_at: at(5),
      note: 'Thuê bao',
    })
    expect(await news('undeliverable', 5)).toEqual(['repeated', 2])
    expect(await news('out_for_delivery', 4)).toEqual(['late', 2])
    expect(await news('out_for_delivery')).toEqual(['late', 2])
    expect(await news('sorting', 6)).toEqual(['recorded', 2])
    expect(await news('sorting', 6)).toEqual(['repeated', 2])
    expect(await news('out_for_delivery', 7)).toEqual(['recorded', 2])
    expect(await news('delivered', 8)).toEqual(['recorded', 3])
    const delivered = await shop.getOrder(order_id)
    expect(await news('on_the_way', 9)).toEqual(['late', 3])
    expect(await news('returning', 6)).toEqual(['late', 3])
    expect(await news('delivered', 10)).toEqual(['repeated', 3])
    expect(await shop.getOrder(order_id)).toEqual(delivered)
    expect((await shipments())[0].events).toHaveLength(6)
    expect(await shop.problems()).toEqual([])
  })

  test('a parcel sent back restocks nothing, and only newer news redelivers it', async () => {
    const { shop, shirt, order_id, news } = await parcel(dialect)
    expect(await news('returning', 5)).toEqual(['recorded', 4])
    expect(await news('delivered', 4)).toEqual(['late', 4])
    expect(await news('out_for_delivery', 6)).toEqual(['recorded', 2])
    expect(await news('returned', 7)).toEqual(['recorded', 4])
    expect(await shop.stock(shirt)).toEqual([8, 8])
    await shop.move(order_id, 5)
    expect(await news('canceled', 8)).toEqual(['recorded', 5])
    expect(await shop.stock(shirt)).toEqual([10, 10])
  })

  test('an order with a return document is not brought back a second time', async () => {
    const { shop, order_id, news } = await parcel(dialect)
    await news('delivered', 1)
    const [item] = (await shop.getOrder(order_id)).items
    await shop.call('returns.create', { order_id, items: [{ item_id: item.id, quantity: 1 }] })
    expect(await news('returning', 2)).toEqual(['recorded', 3])
  })

  test('a cancelled booking leaves the order to be booked again, but brings back one that has left', async () => {
    const { shop, order_id, news, listed } = await parcel(dialect)
    expect(await news('canceled', 1)).toEqual(['recorded', 1])
    expect((await shop.getOrder(order_id)).tracking).toBeNull()
    await shop.call('shipments.save', { order_id, tracking: 'B2', partner_id: 1 })
    expect(await shop.getOrder(order_id)).toMatchObject({
      tracking: 'B2',
      partner_id: 1,
      carrier_name: 'GHTK',
    })
    expect(await listed()).toBeUndefined()
    await news('on_the_way', 2, { tracking: 'B2' })
    expect(await news('canceled', 3, { tracking: 'B2' })).toEqual(['recorded', 4])
    expect((await shop.getOrder(order_id)).tracking).toBe('B2')
  })

  test('an order in two boxes is delivered when both are', async () => {
    const { shop, order_id, news, listed } = await parcel(dialect)
    await shop.call('shipments.save', { order_id, tracking: 'B2' })
    expect((await shop.getOrder(order_id)).tracking).toBe('A1')
    expect(await news('delivered', 1)).toEqual(['recorded', 2])
    await news('undeliverable', 2, { tracking: 'B2' })
    expect((await listed()).state).toBe('undeliverable')
    await shop.refused('shipments.writeOff', { order_id, reason: 'lost', amount: 1 })
    expect(await news('delivered', 3, { tracking: 'B2' })).toEqual(['recorded', 3])
  })

  test('codes are corrected and removed, and never shared', async () => {
    const { shop, shirt, order_id, news, shipments, listed } = await parcel(dialect)
    await news('on_the_way', 1)
    await shop.call('shipments.save', { order_id, replaces: 'A1', tracking: 'A7', partner_id: 5 })
    expect(await shipments()).toMatchObject([{ tracking: 'A7', state: 'on_the_way', partner_id: 5 }])
    const { tracking: ownNumber } = await shop.call('shipments.save', { order_id })
    const other = await shop.order([[shirt, 1]])
    for (const tracking of ['a7', ownNumber])
      expect((await shop.refused('shipments.save', { order_id: other, tracking })).errors).toHaveProperty(
        'tracking',
      )
    await shop.refused('shipments.recordState', { tracking: 'A1', state: 'delivered' })
    await shop.refused('shipments.recordState', {
      tracking: 'A7',
      state: 'delivered',
      happened_at: '2030-01-01T00:00:00Z',
    })
    await shop.call('shipments.remove', { order_id, tracking: 'A7' })
    const order = await shop.getOrder(order_id)
    expect(order).toMatchObject({ tracking: order.display_id, status: 2 })
    expect(await listed()).toBeUndefined()
  })

  test('a code that is replaced before any news leaves no shipment behind', async () => {
    const { shop, order_id, shipments } = await parcel(dialect)
    await shop.call('shipments.save', { order_id, replaces: 'A1', tracking: 'A2' })
    await shop.db.updateTable('orders').set({ tracking: 'A3' }).execute()
    expect(await shipments()).toMatchObject([{ tracking: 'A3' }])
  })

  test('a packed order loses a cancelled code, and keeps its status', async () => {
    const { shop, order_id, news } = await parcel(dialect)
    await shop.move(order_id, 9)
    expect(await news('canceled', 1)).toEqual(['recorded', 9])
    expect((await shop.getOrder(order_id)).tracking).toBeNull()
  })

  test('news of a failed try does not undo a return that staff recorded', async () => {
    const { shop, order_id, news } = await parcel(dialect)
    await shop.move(order_id, 2, 4)
    expect(await news('out_for_delivery', 1)).toEqual(['recorded', 4])
    expect(await news('undeliverable', 24 * 60 + 5)).toEqual(['recorded', 4])
    expect(await news('out_for_delivery', 24 * 60 + 6)).toEqual(['recorded', 2])
  })

  test('calls are kept, newest first', async () => {
    const { shop, order_id } = await parcel(dialect)
    await shop.call('shipments.addCall', { order_id, outcome: 'no_answer' })
    await shop.refused('shipments.addCall', { order_id, outcome: 'other' })
    await shop.call('shipments.addCall', { order_id, outcome: 'redeliver', note: 'Sau 17h' })
    const { calls } = await shop.call('shipments.ofOrder', { order_id })
    expect(calls).toMatchObject([{ outcome: 'redeliver', note: 'Sau 17h' }, { outcome: 'no_answer' }])
  })

  test('a lost parcel counts as returned and restocks nothing, until it turns up', async () => {
    const { shop, shirt, order_id, news } = await parcel(dialect)
    const value = async () =>
      (await shop.db.selectFrom('variation_costs').select('value').executeTakeFirst()).value
    const loss = { order_id, reason: 'lost', amount: 200_000 }
    await shop.refused('shipments.writeOff', loss)
    await news('on_the_way', 1)
    await shop.call('shipments.writeOff', loss)
    await shop.refused('shipments.writeOff', loss)
    expect(await news('delivered', 2)).toEqual(['recorded', 5])
    expect([await shop.stock(shirt), await value()]).toEqual([[8, 8], 320_000])
    const { claim } = await shop.call('shipments.ofOrder', { order_id })
    expect(claim).toMatchObject({ tracking: 'A1', amount: 200_000, status: 'open' })
    expect(await shop.problems()).toEqual([])

    await shop.call('shipments.withdrawClaim', { order_id })
    expect([(await shop.getOrder(order_id)).status, await shop.stock(shirt)]).toEqual([4, [8, 8]])
    await shop.move(order_id, 5)
    expect([await shop.stock(shirt), await value()]).toEqual([[10, 10], 400_000])
    expect(await shop.problems()).toEqual([])
  })
})
