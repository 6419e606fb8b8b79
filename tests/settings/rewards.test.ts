import { commissionOn } from '@shared/commission'
import { describe, expect, test } from 'vitest'
import { DIALECTS, openTestShop } from '../support/shop'

const MAI = { bill_full_name: 'Mai', bill_phone_number: '0912345678' }
const HOA = { bill_full_name: 'Hoa', bill_phone_number: '0987654321' }

async function sendBack(shop, order_id, quantity) {
  const [{ id: item_id }] = (await shop.getOrder(order_id)).items
  return (await shop.call('returns.create', { order_id, items: [{ item_id, quantity }] })).id
}

test('a level formula pays by the highest level that an order reaches, once it has the least revenue', () => {
  const level = (condition, value, more = {}) => ({ condition, value, is_revenue: true, ...more })
  const levels = [
    level(1_000_000, 500, { is_percent: true }),
    level(200_000, 8000),
    level(500_000, 4000, { by_unit: true }),
  ]
  const formula = { type: 'level', levels, setting: { revenue: 300_000 } }
  const on = (revenue, changed = {}) =>
    commissionOn({ ...formula, ...changed }, { revenue, quantity_milli: 3000 })
  expect([299_999, 300_000, 500_000, 999_999, 1_000_010].map((revenue) => on(revenue))).toEqual([
    0, 8000, 12_000, 12_000, 50_001,
  ])
  expect(
    on(400_000, { levels: [level(3, 9000, { is_revenue: false }), level(4, 1, { is_revenue: false })] }),
  ).toBe(9000)
  expect([on(400_000, { type: 'unit', value: 2500 }), on(400_000, { type: 'percent', value: 150 })]).toEqual([
    7500, 6000,
  ])
})

describe.each(DIALECTS)('on %s', (dialect) => {
  test('points are earned on delivery, taken back in proportion, and never rewritten', async () => {
    const shop = await openTestShop(dialect)
    const shirt = await shop.product('AO', { price: 250_000, stock: 50 })
    const before = await shop.order([[shirt, 2]], { ...MAI, status: 2 })
    await shop.move(before, 3)
    await shop.call('points.configure', { spend_per_point: 10_000 })
    const id = await shop.order([[shirt, 4]], {
      ...MAI,
      order_discount: 45_000,
      shipping_fee: 30_000,
      status: 2,
    })
    const { customer_id } = await shop.getOrder(id)
    const points = async () =>
      (await shop.call('points.ledger', { customer_id })).rows.map((row) => row.points).reverse()
    await sendBack(shop, before, 1)
    expect(await points()).toEqual([])

    await shop.move(id, 3, 16)
    await shop.call('points.configure', { spend_per_point: 1000 })
    // 955,000 earns 95, and three quarters of that is 71.25.
    const returned = await sendBack(shop, id, 1)
    expect(await points()).toEqual([95, -24])
    await shop.call('returns.cancel', { return_id: returned })
    await shop.call('points.adjust', { customer_id, points: -90, note: 'A mug' })
    const refusal = await shop.refused('points.adjust', { customer_id, points: -6, note: 'Another' })
    expect(refusal.errors.points.params).toEqual({ balance: 5 })
    await shop.call('shop.setModule', { id: 13, is_active: false })
    await shop.order([[shirt, 1]], { ...MAI, status: 3, received_at_shop: true })
    await shop.move(id, 4)
    expect(await points()).toEqual([95, -24, 24, -90, -95])
  })

  test('a referral code needs a level if the shop says so, and rewards its holder once', async () => {
    const shop = await openTestShop(dialect)
    const shirt = await shop.product('AO', { stock: 50 })
    const customerOf = async (buyer) =>
      (await shop.getOrder(await shop.order([[shirt, 1]], buyer))).customer_id
    const [mai, hoa] = [await customerOf(MAI), await customerOf(HOA)]
    const { code } = await shop.call('referrals.issueCode', { customer_id: mai })
    await shop.call('points.configure', {
      referral_points: 50,
      only_customers_with_level_will_have_referral_code: true,
    })
    expect((await shop.call('referrals.ofCustomer', { customer_id: mai })).code).toBeNull()
    expect((await shop.refused('referrals.issueCode', { customer_id: hoa })).message_code).toBe(
      'rewards.referrals.needsLevel',
    )
    expect((await shop.refused('referrals.enterCode', { customer_id: hoa, code })).errors).toHaveProperty(
      'code',
    )

    const level = await shop.call('customers.saveLevel', { name: 'Gold' })
    await shop.call('customers.setLevel', { id: mai, level_id: level.id })
    expect((await shop.call('referrals.ofCustomer', { customer_id: mai })).code).toBe(code)
    await shop.call('referrals.enterCode', { customer_id: hoa, code: code.toLowerCase() })
    const sale = { ...HOA, status: 3, received_at_shop: true }
    const first = await shop.order([[shirt, 2]], sale)
    await shop.order([[shirt, 1]], sale)
    const balance = async (customer_id) => (await shop.call('points.ledger', { customer_id })).balance
    expect([await balance(mai), await balance(hoa)]).toEqual([50, 0])

    const survivor_id = await customerOf({ bill_phone_number: '0903111222' })
    await shop.call('customers.merge', { survivor_id, duplicate_id: mai })
    await sendBack(shop, first, 1)
    expect([await balance(mai), await balance(survivor_id)]).toEqual([0, 25])
    expect((await shop.call('referrals.ofCustomer', { customer_id: survivor_id })).code).toBe(code)
  })

  test('commission follows the formula of the day of delivery, and a return counts on its own day', async () => {
    const shop = await openTestShop(dialect)
    const shirt = await shop.product('AO', { price: 200_000, stock: 50 })
    const { id: lan } = await shop.call('staff.save', { name: 'Lan', permissions: ['ql_donhang'] })
    const formula = { name: 'Sales', type: 'percent', value: 250, source: [-1] }
    const { id: formulaId } = await shop.call('commission.saveFormula', formula)
    const id = await shop.order([[shirt, 4]], { assignee_id: lan, source: -1, status: 2 })
    const elsewhere = await shop.order([[shirt, 1]], { assignee_id: lan, source: -8, status: 2 })
    for (const order of [id, elsewhere]) await shop.move(order, 3)
    await shop.call('commission.saveFormula', { ...formula, id: formulaId, value: 900 })
    await shop.move(id, 16)
    shop.now += 86_400_000
    await sendBack(shop, id, 1)

    expect(await shop.call('commission.totals', { to: '2026-03-01' })).toEqual([
      { id: lan, name: 'Lan', order_count: 1, earned: 20_000, taken_back: 0, net: 20_000 },
    ])
    expect((await shop.call('commission.statement', { user_id: lan })).rows).toMatchObject([
      { day: '2026-03-02', display_id: '10010000001', formula: 'Sales', amount: -5000 },
      { day: '2026-03-01', amount: 20_000 },
    ])
    expect((await shop.refused('commission.totals', {}, { user_id: lan })).permission).toBe('view_commission')
    expect(
      (await shop.refused('commission.saveFormula', { ...formula, value: 10_001 })).errors,
    ).toHaveProperty('value')
  })
})

test('undoing an import takes its points back', async () => {
  const shop = await openTestShop()
  await shop.call('points.configure', { spend_per_point: 1000 })
  const sources = [{ path: 'orders.xlsx', digest: '' }]
  const { id: import_id } = await shop.call('importLog.begin', { kind: 'orders', origin: 'screen', sources })
  const documents = [
    { ...MAI, custom_id: 'S1', status: 3, lines: [{ name: 'Shirt', quantity: 1, price: 70_000 }] },
  ]
  await shop.call('importLog.write', { import_id, name: 'imports.recordOrders', input: { documents } })
  await shop.call('importLog.finish', { import_id, outcome: 'done' })
  await shop.call('importLog.undoStep', { import_id })
  const entries = await shop.db.selectFrom('point_entries').select('amount').orderBy('id').execute()
  expect(entries).toEqual([{ amount: 70 }, { amount: -70 }])
})

test('the log tells how a formula changed', async () => {
  const shop = await openTestShop('sqlite', { settings: { language: 'en' } })
  const formula = { name: 'Sales', type: 'percent', value: 250 }
  const { id } = await shop.call('commission.saveFormula', formula)
  await shop.call('commission.saveFormula', { ...formula, id, value: 300 })
  const [{ changes }] = (await shop.call('systemLog.page', { record_id: id })).rows
  expect(changes[0].fields).toEqual([{ label: 'Rate', before: '2,5%', after: '3%' }])
})
