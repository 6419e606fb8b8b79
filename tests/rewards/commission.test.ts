import { commissionOn, formulaFrom, periodAround } from '@shared/commission'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { stockPromotions } from '../promotions/shop'
import { attempt, stockShop, workday } from '../support/random-commands'
import { DIALECTS, openTestShop } from '../support/shop'
import { rowsOf } from '../sync/network'

const DAY = 86_400_000
const SOLD = { status: 3, received_at_shop: true }
const percent = (condition, value) => ({ condition, value, is_percent: true, is_revenue: true })

async function sendBack(shop, order_id, quantity, line = 0) {
  const { id: item_id } = (await shop.getOrder(order_id)).items[line]
  await shop.call('returns.create', { order_id, items: [{ item_id, quantity }] })
}

const amounts = async (shop, filter = {}) =>
  (await shop.call('commission.statement', filter)).rows.map((row) => row.amount).reverse()

test('with is_less a percentage is of what lies above the least revenue, and the level is still found by the whole', () => {
  const formula = { type: 'level', levels: [percent(0, 200), percent(5_000_000, 500)] }
  const on = (revenue, is_less) =>
    commissionOn({ ...formula, setting: { revenue: 2_000_000, is_less } }, { revenue, quantity_milli: 1000 })
  const revenues = [1_999_999, 2_000_000, 4_000_000, 5_000_000]
  expect(revenues.map((revenue) => on(revenue, false))).toEqual([0, 40_000, 80_000, 250_000])
  expect(revenues.map((revenue) => on(revenue, true))).toEqual([0, 0, 40_000, 150_000])
})

test('periods are the shop’s days, weeks from Monday, months and quarters; a released formula judges each order', () => {
  const around = (period, day) =>
    Object.values(periodAround({ type: 'level', setting: { period } }, day)).join(' ')
  expect([
    around('day', '2026-03-01'),
    around('week', '2026-03-01'),
    around('month', '2028-02-10'),
    around('quarter', '2026-12-31'),
  ]).toEqual([
    '2026-03-01 2026-03-01',
    '2026-02-23 2026-03-01',
    '2028-02-01 2028-02-29',
    '2026-10-01 2026-12-31',
  ])
  expect(
    periodAround(formulaFrom('{"type":"level","setting":{"user_type":"creator","revenue":0}}'), '2026-03-01'),
  ).toBeUndefined()
})

describe.each(DIALECTS)('on %s', (dialect) => {
  test('a filter counts only its goods, as they were classed on delivery, for whoever the formula names', async () => {
    const shop = await openTestShop(dialect)
    await shop.call('shop.updateSettings', { allow_selling_upsell_product: true })
    const { id: clothes } = await shop.call('catalog.saveCategory', { name: 'Clothes' })
    const { id: tops } = await shop.call('catalog.saveCategory', { name: 'Tops', parent_id: clothes })
    const { id: store } = await shop.call('stock.saveWarehouse', { name: 'Store' })
    const [shirt, belt] = [
      await shop.product('AO', { price: 200_000, stock: 50 }),
      await shop.product('DAY', { price: 100_000, stock: 50 }),
    ]
    const productOf = async (id) => (await shop.variation(id)).product_id
    const classify = async (id) =>
      shop.call('catalog.bulkEdit', {
        level: 'products',
        ids: [await productOf(shirt)],
        change: { action: 'category', id },
      })
    await classify(tops)
    const { id: lan } = await shop.call('staff.save', { name: 'Lan', permissions: ['ql_donhang'] })
    const before = await shop.order([[shirt, 1]], SOLD)

    const save = (name, type, value, filter, user_type = 'creator') =>
      shop.call('commission.saveFormula', { name, type, value, setting: { user_type, filter } })
    await save('Clothes', 'percent', 1000, { category_ids: [clothes] })
    await save('Belts', 'unit', 3000, { product_ids: [await productOf(belt)] }, 'confirmer')
    await save('Upsold', 'percent', 100, { is_upsale: true })
    await save('Store', 'percent', 5000, { warehouse_ids: [store] })
    const stray = { name: 'X', type: 'unit', setting: { filter: { product_ids: [store] } } }
    expect((await shop.refused('commission.saveFormula', stray)).errors).toHaveProperty([
      'setting.filter.product_ids',
    ])

    // A tenth off leaves 360,000 of shirts and 270,000 of belts.
    const items = [
      { variation_id: shirt, quantity: 2 },
      { variation_id: belt, quantity: 3, is_upsale: true },
    ]
    const { id } = await shop.call('orders.create', { items, order_discount: 70_000 })
    await shop.call('orders.changeStatus', { order_ids: [id], to: 1 }, { user_id: lan })
    await shop.move(id, 2, 3)
    await classify(null)
    for (const order of [id, before]) await shop.move(order, 16)
    await sendBack(shop, id, 1, 1)
    const { rows } = await shop.call('commission.statement', {})
    expect(rows.reverse().map((row) => [row.formula, row.user_name === 'Lan', row.amount])).toEqual([
      ['Clothes', false, 36_000],
      ['Belts', true, 9000],
      ['Upsold', false, 2700],
      ['Belts', true, -3000],
      ['Upsold', false, -900],
    ])
  })

  test('levels over a month pay on the whole month, and a later return reopens it on its own day', async () => {
    const shop = await openTestShop(dialect)
    const shirt = await shop.product('AO', { price: 1_000_000, stock: 50 })
    const setting = { user_type: 'creator', period: 'month', revenue: 3_000_000 }
    const formula = {
      name: 'Month',
      type: 'level',
      setting,
      levels: [percent(0, 100), percent(10_000_000, 300)],
    }
    const senseless = { ...formula, setting: { is_less: true }, levels: [percent(5, 10_001), percent(5, 1)] }
    expect(Object.keys((await shop.refused('commission.saveFormula', senseless)).errors)).toEqual([
      'setting.revenue',
      'levels.0.value',
      'levels.1.condition',
    ])
    const { id } = await shop.call('commission.saveFormula', formula)
    const orders = []
    for (const quantity of [2, 4, 5]) orders.push(await shop.order([[shirt, quantity]], SOLD))
    // Nothing on 2 million, 1% of 6, and then 3% of 11.
    expect(await amounts(shop)).toEqual([60_000, 270_000])
    const raise = (value) =>
      shop.call('commission.saveFormula', {
        ...formula,
        id,
        levels: [percent(0, value), percent(10_000_000, 400)],
      })
    await raise(200)
    expect(await amounts(shop)).toEqual([60_000, 270_000, 110_000])

    shop.now += 31 * DAY
    await raise(50)
    await shop.move(orders[2], 16)
    await sendBack(shop, orders[2], 2)
    await shop.order([[shirt, 4]], SOLD)
    // March falls to 9 million at its own 2%, from 440,000. April's 4 million earn 0.5%.
    expect(await amounts(shop, { from: '2026-04-01' })).toEqual([-260_000, 20_000])
    expect(await shop.call('commission.totals', { to: '2026-03-31' })).toMatchObject([{ net: 440_000 }])
    expect(await shop.call('commission.periods', {})).toMatchObject([
      { from: '2026-04-01', to: '2026-04-30', revenue: 4_000_000, quantity: 4, amount: 20_000 },
      { from: '2026-03-01', revenue: 9_000_000, amount: 180_000, next: { condition: 10_000_000 } },
    ])
  })

  test('undoing an import takes back the level that it helped later orders to reach', async () => {
    const shop = await openTestShop(dialect)
    const shirt = await shop.product('AO', { stock: 50 })
    const levels = [1, 5].map((condition) => ({
      condition,
      is_revenue: false,
      by_unit: true,
      value: condition * 1000,
    }))
    await shop.call('commission.saveFormula', {
      name: 'Week',
      type: 'level',
      levels,
      setting: { user_type: 'creator', period: 'week' },
    })
    const sources = [{ path: 'orders.xlsx', digest: '' }]
    const { id: import_id } = await shop.call('importLog.begin', {
      kind: 'orders',
      origin: 'screen',
      sources,
    })
    const documents = [{ custom_id: 'S1', status: 3, lines: [{ name: 'Hat', quantity: 3, price: 70_000 }] }]
    await shop.call('importLog.write', { import_id, name: 'imports.recordOrders', input: { documents } })
    await shop.call('importLog.finish', { import_id, outcome: 'done' })
    await shop.order([[shirt, 2]], SOLD)
    await shop.call('importLog.undoStep', { import_id })
    expect(await amounts(shop)).toEqual([3000, 22_000, -3000, -20_000])
  })
})

test('a promotion’s gift is no piece', async () => {
  const shop = await openTestShop()
  const { shirt, socks, item, promote } = await stockPromotions(shop)
  await promote('gift', { gifts: [item(socks, { quantity: 2 })] })
  await shop.call('commission.saveFormula', {
    name: 'Piece',
    type: 'unit',
    value: 1000,
    setting: { user_type: 'creator' },
  })
  const id = await shop.order([[shirt, 3]], { ...SOLD, promotions: {} })
  expect([(await shop.getOrder(id)).items.length, await amounts(shop)]).toEqual([2, [3000]])
})

/** Few random days return goods that points paid for. */
const PAID_AND_RETURNED = [
  { kind: 'order', lines: [[1, 3]], status: 3, discount: 0, paid: 28 },
  { kind: 'return', order: 0, line: 0, quantity: 1 },
]

const total = (rows, figure) => rows.reduce((sum, row) => sum + figure(row), 0)

test('after any day’s work, points, levels and a period’s commission are what the documents say', async () => {
  const seen = { spent: 0, credited: 0, levels: 0 }
  const property = fc.asyncProperty(workday, async (steps) => {
    const shop = await openTestShop()
    const variations = await stockShop(shop)
    await shop.call('points.configure', { spend_per_point: 7000, point_value: 333 })
    await shop.call('customers.saveLevel', { name: 'Gold', rule: { least_amount: 150_000 } })
    const setting = { user_type: 'creator', period: 'month' }
    await shop.call('commission.saveFormula', {
      name: 'Month',
      type: 'level',
      setting,
      levels: [percent(0, 100), percent(400_000, 300)],
    })
    for (const digit of [0, 1, 2]) {
      const { id: customer_id } = await shop.call('customers.create', {
        name: 'Mai',
        phones: [`090000000${digit}`],
      })
      await shop.call('points.adjust', { customer_id, points: 200, note: 'Welcome' })
    }
    const call = shop.call
    shop.call = (name, input, options) =>
      call(
        name,
        name === 'orders.create' && input.payments
          ? { ...input, points: input.payments[0].amount % 29 }
          : input,
        options,
      )
    for (const step of [...PAID_AND_RETURNED, ...steps]) await attempt(shop, variations, step)

    expect(await shop.problems()).toEqual([])
    const [orders, lines, entries, grades] = await Promise.all(
      ['orders', 'order_items', 'point_entries', 'customer_grades'].map((table) => rowsOf(shop.db, table)),
    )
    const returns = (await rowsOf(shop.db, 'returns')).filter(({ status }) => status !== 6)
    let revenue = 0
    for (const order of orders) {
      const held = -total(entries, (entry) =>
        entry.order_id === order.id && entry.basis === 'spent' ? entry.amount : 0,
      )
      const own = returns.filter(({ order_id }) => order_id === order.id)
      const back = lines.filter(({ order_id }) => order_id === order.id)
      const returned =
        total(own, (one) => one.total_price - one.discount) +
        total(back, (line) =>
          Math.round(((line.total - line.discount) * line.returned_milli) / line.quantity_milli),
        )
      const net = order.total_price - order.discount
      const share = [4, 5, 6, 7].includes(order.status) ? 0 : 1 - returned / (net || 1)
      expect(Math.abs(held - order.points_spent * share)).toBeLessThan(0.51)
      if ([3, 15, 16].includes(order.status) && !order.is_history) revenue += Math.max(0, net - returned)
      seen.spent += held
      seen.credited += total(own, (one) => one.points_credit)
    }
    const paid = total(await rowsOf(shop.db, 'commission_entries'), (entry) => entry.amount)
    expect(paid).toBe(Math.round((revenue * (revenue >= 400_000 ? 3 : 1)) / 100))
    const profiles = await shop.db.selectFrom('customer_index').selectAll().orderBy('customer_id').execute()
    expect(grades.map(({ id }) => id)).toEqual(
      profiles.filter(({ amount }) => amount >= 150_000).map((one) => one.customer_id),
    )
    seen.levels += grades.length
    await shop.close()
  })
  await fc.assert(property, { numRuns: Number(process.env.SAMPAN_RUNS ?? 3), seed: 50, endOnFailure: true })
  expect(
    Object.values(seen).every((count) => count > 0),
    JSON.stringify(seen),
  ).toBe(true)
})
