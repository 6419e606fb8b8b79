import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { BANK, CASH, GHN, openAccountingShop } from '../money/shop'
import { linesOf, withStatistics } from './asking'

const MARCH = { from: '2026-03-01', to: '2026-03-31' }
const APRIL = { from: '2026-04-01', to: '2026-04-30' }

/** It starts on 1 March with 100 shirts that cost 40,000 and sell at 100,000. */
async function openShop() {
  const shop = withStatistics(await openAccountingShop('sqlite'))
  await shop.call('shop.update', { language: 'en' })
  return Object.assign(shop, {
    on(day) {
      shop.now = Date.parse(`${day}T03:00Z`)
    },
    voucher: (kind, account_id, category_id, amount, more = {}) =>
      shop.call('transactions.save', { kind, account_id, category_id, amount, ...more }),
    refusalOf: (...asked) => shop.ask(...asked).catch((error) => error.failure),
  })
}

const table = (rows, ...fields) => rows.map((row) => fields.map((field) => row[field]))

async function cashShop() {
  const shop = await openShop()
  await shop.voucher('receipt', CASH, 'capital', 5_000_000)
  shop.on('2026-04-02')
  await shop.voucher('payment', CASH, 'rent', 1_200_000, { note: 'April' })
  await shop.voucher('transfer', CASH, undefined, 2_000_000, { to_account_id: BANK })
  const order_id = await shop.parcel(3)
  await shop.call('orders.addPayment', { order_id, method: 'momo', amount: 300_000 })
  shop.on('2026-04-05')
  await shop.voucher('payment', BANK, 'advertising', 700_000)
  await shop.voucher('payment', CASH, 'rent', 100_000)
  return shop
}

test('cash in and out, by day, category, account and method', async () => {
  const shop = await cashShop()
  const cash = await shop.ask('cash', APRIL)
  expect(cash.totals).toEqual({
    opening: 5_000_000,
    money_in: 300_000,
    money_out: 2_000_000,
    count: 4,
    closing: 3_300_000,
  })
  expect(cash.spans).toHaveLength(30)
  expect(
    table(
      cash.spans.filter(({ count }) => count),
      'label',
      'money_in',
      'money_out',
    ),
  ).toEqual([
    ['02/04/2026', 300_000, 1_200_000],
    ['05/04/2026', 0, 800_000],
  ])
  expect(table(cash.topics, 'key', 'money_in', 'money_out')).toEqual([
    ['rent', 0, 1_300_000],
    ['advertising', 0, 700_000],
    ['payment', 300_000, 0],
  ])
  expect(table(cash.methods, 'key', 'money_in', 'money_out')).toEqual([
    ['cash', 0, 1_300_000],
    ['transfer_money', 0, 700_000],
    ['momo', 300_000, 0],
  ])
  expect(table(cash.accounts, 'key', 'opening', 'money_in', 'money_out', 'transferred', 'closing')).toEqual([
    [CASH, 5_000_000, 0, 1_300_000, -2_000_000, 1_700_000],
    [BANK, 0, 300_000, 700_000, 2_000_000, 1_600_000],
  ])
  const always = await shop.ask('cash', { step: 'month' })
  expect(table(always.spans, 'from', 'to', 'money_in')).toEqual([
    ['2026-03-01', '2026-03-31', 5_000_000],
    ['2026-04-01', '2026-04-05', 300_000],
  ])
  expect(await shop.refusalOf('cash', { from: APRIL.to, to: APRIL.from })).toMatchObject({
    errors: { from: { message_code: 'reports.errors.backwardRange' } },
  })
})

test('a figure of cash opens its entries, a page at a time', async () => {
  const shop = await cashShop()
  const amountsOf = async (choice) =>
    (await shop.ask('cashEntries', { ...APRIL, ...choice })).rows.map((row) => row.amount)
  expect(await shop.ask('cashEntries', { ...APRIL, direction: 'out' })).toMatchObject({
    total: 3,
    amount: -2_000_000,
  })
  expect(await amountsOf({})).toEqual([-100_000, -700_000, 300_000, -1_200_000])
  expect(await amountsOf({ offset: 1, limit: 2 })).toEqual([-700_000, 300_000])
  expect(await amountsOf({ offset: 3 })).toEqual([-1_200_000])
  expect(await amountsOf({ topic: 'rent' })).toEqual([-100_000, -1_200_000])
  expect(await amountsOf({ method: 'transfer_money' })).toEqual([-700_000])
  expect(await amountsOf({ topic: 'transfer', account_id: BANK })).toEqual([2_000_000])
  const clerk = await shop.employ('xem_baocao')
  for (const name of ['cash', 'cashEntries']) {
    expect(await shop.refusalOf(name, {}, clerk)).toMatchObject({ permission: 'ql_dongtien' })
  }
})

test('a cancelled payment is less money out, and not money in', async () => {
  const shop = await cashShop()
  await shop.cancel(await shop.voucher('payment', CASH, 'rent', 40_000))
  expect((await shop.ask('cash', APRIL)).totals).toMatchObject({ money_in: 300_000, money_out: 2_000_000 })
  const { rows } = await shop.ask('cashEntries', { ...APRIL, topic: 'rent', direction: 'out' })
  expect(rows.map((row) => row.amount)).toEqual([40_000, -40_000, -100_000, -1_200_000])
})

test('sums that were kept follow a backdated voucher, and outlive damage', async () => {
  const shop = await cashShop()
  const spent = async () => (await shop.ask('cash', MARCH)).totals.money_out
  expect(await spent()).toBe(0)
  await shop.voucher('payment', CASH, 'wages', 900_000, { business_date: '2026-03-01' })
  expect(await spent()).toBe(900_000)
  const folder = join(shop.folder, 'day-sums')
  expect(readdirSync(folder)).toEqual(['cash.json'])
  for (const damage of ['{"identity', 'null', '{}']) {
    writeFileSync(join(folder, 'cash.json'), damage)
    expect(await spent()).toBe(900_000)
  }
})

async function buyingShop() {
  const shop = await openShop()
  const hat = await shop.product('MU', { name: 'Hat' })
  const { id: supplier_id } = await shop.call('suppliers.save', { name: 'Weaver' })
  const { id, lineIds } = await shop.buy(
    [
      [shop.shirt, 10, 50_000],
      [hat, 20, 25_000],
    ],
    { supplier_id },
  )
  await shop.buy([[hat, 4, 30_000]])
  await shop.call('goods.move', {
    id: (await shop.buy([[hat, 7, 20_000]], { supplier_id, move_to: undefined })).id,
    to: 0,
  })
  await shop.ask('purchases')
  shop.on('2026-04-02')
  await shop.call('purchases.setBill', { id, charges: [{ kind: 'freight', amount: 100_000 }] })
  await shop.call('purchases.sendBack', { id, lines: [{ id: lineIds[0], quantity: 2 }] })
  return Object.assign(shop, { supplier_id })
}

const BOUGHT = ['label', 'received', 'received_value', 'returned', 'returned_value']

test('purchases by month, supplier and product, with a late bill and a return', async () => {
  const shop = await buyingShop()
  const bought = await shop.ask('purchases', { step: 'month' })
  // The freight falls half on each line, so a shirt lands at 55,000.
  expect(table(bought.spans, ...BOUGHT)).toEqual([
    ['03/2026', 34, 1_120_000, 0, 0],
    ['04/2026', 0, 100_000, 2, 110_000],
  ])
  expect(table(bought.suppliers, ...BOUGHT)).toEqual([
    ['Weaver', 30, 1_100_000, 2, 110_000],
    [expect.any(String), 4, 120_000, 0, 0],
  ])
  expect(table(bought.products, ...BOUGHT)).toEqual([
    ['Hat', 24, 670_000, 0, 0],
    ['AO', 10, 550_000, 2, 110_000],
  ])
  expect(bought.charges).toEqual([{ kind: 'freight', amount: 100_000, count: 1 }])
  expect(bought.awaited).toEqual({ quantity: 7, value: 140_000 })

  const behind = async (choice) =>
    table(await shop.ask('purchaseDocuments', choice), 'supplier', 'quantity', 'value')
  expect(await behind({ figure: 'received', ...MARCH, product_id: bought.products[0].key })).toEqual([
    ['', 4, 120_000],
    ['Weaver', 20, 500_000],
  ])
  expect(await behind({ figure: 'received', supplier_id: '' })).toEqual([['', 4, 120_000]])
  expect(await behind({ figure: 'returned' })).toEqual([['Weaver', 2, 110_000]])
  expect(await behind({ figure: 'awaited' })).toEqual([['Weaver', 7, 140_000]])
  expect(await behind({ figure: 'freight' })).toEqual([['Weaver', null, 100_000]])
})

test('purchases hide costs and suppliers from a buyer without those rights', async () => {
  const shop = await buyingShop()
  const buyer = await shop.employ('xem_baocao', 'ql_nhaphang')
  const bought = await shop.ask('purchases', {}, buyer)
  expect(bought).toMatchObject({ totals: { received: 34, returned: 2 }, suppliers: null, charges: null })
  const documents = await shop.ask('purchaseDocuments', { figure: 'received' }, buyer)
  expect(table(documents, 'quantity')).toEqual([[30], [4]])
  expect(JSON.stringify([bought, documents])).not.toMatch(/Weaver|value":\d/)
  const refused = (choice) => shop.refusalOf('purchaseDocuments', choice, buyer)
  expect(await refused({ figure: 'freight' })).toMatchObject({ permission: 'view_imported_price' })
  expect(await refused({ figure: 'received', supplier_id: shop.supplier_id })).toMatchObject({
    permission: 'view_supplier',
  })
  expect(await shop.refusalOf('purchases', {}, await shop.employ('xem_baocao'))).toMatchObject({
    permission: 'ql_nhaphang',
  })
})

async function tradingShop() {
  const shop = await openShop()
  await shop.move(await shop.parcel(5, { order_discount: 20_000 }), 2, 3)
  const refused = await shop.parcel(2)
  await shop.move(refused, 2)
  await shop.voucher('payment', CASH, 'rent', 150_000, { party_name: 'Landlord' })
  await shop.ask('finance')
  shop.on('2026-04-02')
  await shop.move(refused, 4, 5)
  await shop.receive(GHN, 480_000)
  await shop.buy([[shop.shirt, 10, 40_000]])
  return shop
}

test('profit, and debts at both ends of a period', async () => {
  const shop = await tradingShop()
  const both = await shop.ask('finance', { from: MARCH.from, to: APRIL.to, step: 'month' })
  expect(table(both.spans, 'revenue', 'cost', 'expenses', 'profit')).toEqual([
    [680_000, 280_000, 150_000, 250_000],
    [-200_000, -80_000, 0, -120_000],
  ])
  expect(both.totals).toEqual({ revenue: 480_000, cost: 200_000, expenses: 150_000, profit: 130_000 })
  const debtsIn = async (days) =>
    table(
      (await shop.ask('finance', days)).debts.slice(0, 3),
      'kind',
      'opening',
      'closing',
      'receivable',
      'payable',
    )
  expect(await debtsIn(MARCH)).toEqual([
    ['customer', 0, 200_000, 0, 0],
    ['supplier', 0, 0, 0, 400_000],
    ['carrier', 0, 480_000, 0, 0],
  ])
  expect(await debtsIn(APRIL)).toEqual([
    ['customer', 200_000, 0, 0, 0],
    ['supplier', 0, -400_000, 0, 400_000],
    ['carrier', 480_000, 0, 0, 0],
  ])

  expect(await shop.ask('profitDays', { sections: ['revenue'] })).toEqual({
    rows: [
      { day: '2026-04-02', amount: -200_000 },
      { day: '2026-03-01', amount: 680_000 },
    ],
    away: 0,
  })
  const documents = await shop.ask('profitDocuments', {
    day: MARCH.from,
    sections: ['revenue', 'cost', 'admin_expense'],
  })
  expect(table(documents, 'kind', 'about', 'amount')).toEqual([
    ['order', 'Lan', 280_000],
    ['transaction', 'Landlord', -150_000],
    ['order', 'Lan', 120_000],
  ])
})

test('finance shows only sales to a user who may not read the other books', async () => {
  const shop = await tradingShop()
  const ownOnly = await shop.employ('xem_baocao', 'view_finance_report')
  await expect(shop.ask('finance', {}, ownOnly)).rejects.toMatchObject({
    failure: { permission: 'view_report_all' },
  })
  const trainee = await shop.employ('xem_baocao', 'view_finance_report', 'view_report_all')
  const finance = await shop.ask('finance', MARCH, trainee)
  expect(finance).toMatchObject({
    is_whole: false,
    debts: null,
    totals: { revenue: 680_000, cost: 0, expenses: 0 },
  })
  expect(linesOf(finance.statement)).toEqual({
    'revenue: Goods sold': 700_000,
    'revenue: Discounts': -20_000,
  })
  const sections = ['cost', 'admin_expense']
  expect(await shop.ask('profitDays', { sections }, trainee)).toEqual({ rows: [], away: 0 })
  expect(await shop.ask('profitDocuments', { day: MARCH.from, sections }, trainee)).toEqual([])
  expect(await shop.refusalOf('finance', {}, await shop.employ('xem_baocao'))).toMatchObject({
    permission: 'view_finance_report',
  })
})

test('a past day follows the books when a typed debt changes its category, or an order its source', async () => {
  const shop = await openShop()
  const debt = { party_kind: 'other', party_id: 'Printer', type: 0, amount: 60_000 }
  const { id } = await shop.call('debts.save', { ...debt, category_id: 'packaging' })
  const order_id = await shop.parcel(1, { source: -3 })
  await shop.move(order_id, 2)
  const before = linesOf((await shop.ask('finance', MARCH)).statement)
  shop.on('2026-04-02')
  await shop.call('debts.save', { ...debt, of: { id, revision: 1 }, category_id: 'rent' })
  await shop.call('orders.update', {
    order_id,
    revision: (await shop.getOrder(order_id)).revision,
    source: -1,
  })
  const after = linesOf((await shop.ask('finance', MARCH)).statement)
  expect(after).not.toEqual(before)
  expect(after).toEqual(linesOf(await shop.booked(MARCH.from, MARCH.to)))
})
