import { ladderProblem } from '@shared/customers/level-rules'
import { mostPoints } from '@shared/points'
import { describe, expect, test } from 'vitest'
import { openHostedShop } from '../reports/hosted-shop'
import { DIALECTS, openTestShop } from '../support/shop'
import { addStation, openAuthority, rowsOf, sale, settle } from '../sync/network'

const MAI = { bill_full_name: 'Mai', bill_phone_number: '0912345678' }
const HOA = { bill_full_name: 'Hoa', bill_phone_number: '0987654321' }
const SOLD = { status: 3, received_at_shop: true }
const NO_DISCOUNT = { is_rate: false, value: 0 }

/** A point is earned for 10,000 and pays 1,000. Mai has 300, and a shirt costs 250,000. */
async function withPoints(shop) {
  const shirt = await shop.product('AO', { price: 250_000, stock: 100 })
  await shop.call('points.configure', { spend_per_point: 10_000, point_value: 1000, points_max_rate: 5000 })
  const { id: customer_id } = await shop.call('customers.create', {
    name: 'Mai',
    phones: [MAI.bill_phone_number],
  })
  await shop.call('points.adjust', { customer_id, points: 300, note: 'Welcome' })
  const balance = async () => (await shop.call('points.ledger', { customer_id })).balance
  return { shirt, customer_id, balance }
}

async function piecesOf(shop, order_id, quantity) {
  const [{ id: item_id }] = (await shop.getOrder(order_id)).items
  return [{ item_id, quantity }]
}

const edit = async (shop, order_id, fields) => ({
  order_id,
  revision: (await shop.getOrder(order_id)).revision,
  ...fields,
})

const booked = async (shop) => (await rowsOf(shop.db, 'sale_entries')).map((entry) => entry.prepaid_by_point)

test('an order takes whole points, up to the shop’s share of its goods', () => {
  const terms = { point_value: 1000, points_max_rate: 3000 }
  expect([955_000, 3333, 3334, 1e12].map((value) => mostPoints(value, terms))).toEqual([286, 0, 1, 3e8])
})

test('a ladder is refused if nobody could stand on one of its levels', () => {
  const level = (name, least_amount, least_orders, needs_both = true) => ({
    name,
    rule: { least_amount, least_orders, needs_both },
  })
  const hidden = (...ladder) => ladderProblem(ladder)?.params?.lower
  expect(hidden(level('A', 5, 0), level('B', 5, 0))).toBe('A')
  expect(hidden(level('A', 5, 3), { name: 'X', rule: null }, level('B', 9, 2, false))).toBe('A')
  expect(hidden(level('A', 5, 3, false), level('B', 5, 3))).toBeUndefined()
  expect(hidden(level('A', 9, 0), level('B', 0, 1))).toBeUndefined()
})

describe.each(DIALECTS)('on %s', (dialect) => {
  test('points pay for an order, follow its edits, and come back when it is cancelled', async () => {
    const shop = await openTestShop(dialect)
    const { shirt, customer_id, balance } = await withPoints(shop)
    const items = [{ variation_id: shirt, quantity: 2 }]
    const why = async (name, input) => {
      const failure = await shop.refused(name, input)
      return failure.errors?.points ?? failure
    }
    expect(await why('orders.create', { ...MAI, items, points: 251 })).toMatchObject({
      params: { most: 250 },
    })
    expect(await why('orders.create', { ...HOA, items, points: 1 })).toMatchObject({ params: { balance: 0 } })
    expect((await why('orders.create', { items, points: 1 })).message_code).toBe(
      'rewards.paying.needsCustomer',
    )
    expect((await shop.refused('points.configure', { point_value: 10_000 })).errors).toHaveProperty(
      'point_value',
    )

    const { id, cod } = await shop.call('orders.create', { ...MAI, items, shipping_fee: 30_000, points: 200 })
    expect([cod, await balance()]).toEqual([330_000, 100])
    expect((await shop.call('points.spendable', { phone: '+84 912345678', order_id: id })).balance).toBe(300)

    await shop.call('points.configure', { point_value: 2000 })
    expect((await shop.call('orders.update', await edit(shop, id, { shipping_fee: 0 }))).cod).toBe(300_000)
    expect((await why('orders.update', await edit(shop, id, HOA))).message_code).toBe(
      'rewards.paying.otherBuyer',
    )
    const cheaper = await edit(shop, id, { order_discount: 301_000 })
    expect((await why('orders.update', cheaper)).message_code).toBe('rewards.paying.overGoods')
    expect((await shop.call('orders.update', await edit(shop, id, { points: 120 }))).cod).toBe(260_000)
    expect(await balance()).toBe(180)

    await shop.move(id, 6)
    expect(await balance()).toBe(300)
    await shop.call('points.adjust', { customer_id, points: -200, note: 'A mug' })
    expect((await why('orders.changeStatus', { order_ids: [id], to: 0 })).params).toMatchObject({
      points: 120,
      balance: 100,
    })
    await shop.call('points.adjust', { customer_id, points: 40, note: 'Sorry' })
    await shop.move(id, 0)

    const twin = await shop.order([[shirt, 1]], { ...MAI, points: 20 })
    const merged = await shop.call('orders.merge', { order_ids: [id, twin], into_id: twin })
    expect([merged.cod, await balance()]).toEqual([750_000 - 280_000, 0])
    await shop.move(twin, 2)
    expect((await why('orders.update', await edit(shop, twin, { points: 0 }))).message_code).toBe(
      'rewards.paying.fixed',
    )
    await shop.move(twin, 4)
    expect([await balance(), await booked(shop)]).toEqual([140, [280_000, -280_000]])
    expect(await shop.problems()).toEqual([])
  })

  test('a return gives back points and money in the shares in which they paid', async () => {
    const shop = await openTestShop(dialect)
    const { shirt, balance } = await withPoints(shop)
    // 750,000, of which points pay 100,000. The other 650,000 earn 65.
    const items = [{ variation_id: shirt, quantity: 3, price: 250_000 }]
    const sold = await shop.call('counter.sell', sale(shirt, 700_000, { ...MAI, items, points: 100 }))
    expect([sold.due, sold.change, await balance()]).toEqual([650_000, 50_000, 265])

    const seen = []
    for (let piece = 0; piece < 3; piece++) {
      const { id: return_id, refund } = await shop.call('returns.create', {
        order_id: sold.id,
        items: await piecesOf(shop, sold.id, 1),
      })
      const { refund_due } = await shop.call('returns.refund', { return_id, method: 'cash', amount: refund })
      seen.push([refund, refund_due, await balance()])
    }
    // Of the 100 spent, 33, 67 and 100 are back; of the 65 earned, 43, 22 and none are left.
    expect(seen).toEqual([
      [216_667, 0, 276],
      [216_666, 0, 289],
      [216_667, 0, 300],
    ])
    expect(await booked(shop)).toEqual([100_000, -33_333, -33_334, -33_333])

    const parcel = await shop.order([[shirt, 4]], { ...MAI, points: 200, status: 2 })
    await shop.move(parcel, 3)
    await shop.call('orders.receivePieces', { order_id: parcel, pieces: await piecesOf(shop, parcel, 1) })
    const { refund_due } = await shop.call('returns.ofOrder', { order_id: parcel })
    expect([refund_due, await balance(), (await booked(shop)).at(-1)]).toEqual([
      200_000,
      300 - 150 + 60,
      -50_000,
    ])
    expect(await shop.problems()).toEqual([])
  })

  test('two stations cannot spend the same points, and the one that does prints its receipt', async () => {
    const main = await openAuthority(dialect)
    const { shirt, balance } = await withPoints(main)
    const stations = [await addStation(main), await addStation(main, { holds_confidential: false })]
    const [office, counter] = stations
    await counter.call('printing.savePrinter', { name: 'Quầy', host: '127.0.0.1', templates: ['receipt'] })
    const items = [{ variation_id: shirt, quantity: 2, price: 250_000 }]
    const paid = sale(shirt, 300_000, { ...MAI, items, points: 200 })
    await counter.call('counter.saveCart', {
      cart: { ...MAI, id: paid.id, lines: [], tenders: [], discount: NO_DISCOUNT, tax_included: false },
    })
    const { display_id } = await counter.call('counter.reserveNumber', { id: paid.id })

    counter.isOffline = true
    expect((await counter.refused('counter.sell', paid)).message_code).toBe('sync.errors.needsConnection')
    await counter.call(
      'counter.sell',
      sale(shirt, 250_000, { print_receipt: false, tenders: [{ method: 'momo', amount: 250_000 }] }),
    )
    counter.isOffline = false
    expect((await counter.call('counter.sell', { ...paid, display_id })).display_id).toBe(display_id)
    const late = await office.refused('orders.create', { ...MAI, items, points: 200 })
    expect(late.errors.points.params).toEqual({ balance: 130 })

    await settle(main, stations)
    expect([await balance(), await main.problems()]).toEqual([130, []])
    expect((await rowsOf(counter.db, 'print_jobs')).map((job) => job.order_id)).toEqual([paid.id])
    expect([await rowsOf(main.db, 'print_jobs'), await rowsOf(counter.db, 'counter_carts')]).toEqual([[], []])
  })

  test('a customer reaches a level by its rule and falls with a return, but never below a given one', async () => {
    const shop = await openTestShop(dialect)
    const shirt = await shop.product('AO', { price: 250_000, stock: 100 })
    const early = await shop.order([[shirt, 4]], { ...HOA, ...SOLD })
    const names = {}
    for (const [name, rule] of [
      ['Friend', null],
      ['Silver', { least_amount: 1_000_000, least_orders: 3, needs_both: false }],
      ['Gold', { least_amount: 2_000_000, least_orders: 2 }],
    ])
      names[(await shop.call('customers.saveLevel', { name, rule })).id] = name
    const [friend, silver, gold] = Object.keys(names)
    const levelOf = async (order) => {
      const { customer_id } = await shop.getOrder(order)
      return names[(await rowsOf(shop.db, 'customer_grades')).find(({ id }) => id === customer_id)?.level_id]
    }
    const easy = { name: 'Diamond', rule: { least_amount: 900_000 } }
    expect((await shop.refused('customers.saveLevel', easy)).params).toEqual({
      lower: 'Gold',
      higher: 'Diamond',
    })
    expect(await levelOf(early)).toBeUndefined()
    expect(await shop.call('customers.reviewLevels', {})).toEqual({ reviewed: 1, moved: 1, next: null })
    expect(await levelOf(early)).toBe('Silver')

    const big = await shop.order([[shirt, 8]], { ...MAI, status: 2 })
    const { customer_id } = await shop.getOrder(big)
    await shop.call('customers.setLevel', { id: customer_id, level_id: friend })
    await shop.move(big, 3)
    expect(await shop.call('customers.levelProgress', { customer_id })).toMatchObject({
      is_reached: true,
      next: { name: 'Gold', lacking: { least_amount: 0, least_orders: 1 } },
    })
    await shop.order([[shirt, 1]], { ...MAI, ...SOLD })
    const steps = [await levelOf(big)]
    for (const quantity of [1, 1, 4]) {
      await shop.call('returns.create', { order_id: big, items: await piecesOf(shop, big, quantity) })
      steps.push(await levelOf(big))
    }
    // 2,250,000, then 2,000,000, 1,750,000 and 750,000.
    expect(steps).toEqual(['Gold', 'Gold', 'Silver', 'Friend'])

    await shop.order([[shirt, 1]], { ...HOA, ...SOLD })
    await shop.call('customers.merge', {
      survivor_id: (await shop.getOrder(early)).customer_id,
      duplicate_id: customer_id,
    })
    expect(await levelOf(big)).toBe('Gold')
    for (const id of [gold, silver]) await shop.call('customers.removeLevel', { id })
    expect(await levelOf(big)).toBe('Friend')
  })
})

test('reports take the points that paid off the profit, and give back the share of each return', async () => {
  const shop = await openHostedShop()
  const [dress] = await shop.product('Dress', {
    retail_price: 200_000,
    cost: 120_000,
    opening_stock: [{ quantity: 20 }],
  })
  await shop.call('points.configure', { point_value: 1000 })
  const { id: customer_id } = await shop.call('customers.create', {
    name: 'Mai',
    phones: [MAI.bill_phone_number],
  })
  await shop.call('points.adjust', { customer_id, points: 140, note: 'Welcome' })
  const items = [{ variation_id: dress, quantity: 4 }]
  const oneOf = async (id) => [{ item_id: (await shop.itemIds(id))[0], quantity: 1 }]
  const { id: kept } = await shop.call('orders.create', { ...MAI, ...SOLD, items, points: 100 })
  const { id: parcel } = await shop.call('orders.create', { ...MAI, items, points: 40, status: 2 })
  await shop.call('returns.create', { order_id: kept, items: await oneOf(kept), is_received: true })
  await shop.call('orders.receivePieces', { order_id: parcel, pieces: await oneOf(parcel) })
  expect((await shop.report('Time.year', ['prepaid_by_point', 'profit'])).totals).toMatchObject({
    success: { prepaid_by_point: 140_000, profit: 8 * 80_000 - 140_000 },
    returned: { prepaid_by_point: 35_000, profit: 2 * 80_000 - 35_000 },
  })
})
