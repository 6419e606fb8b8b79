import { v7 } from 'uuid'
import { describe, expect, test } from 'vitest'
import { DIALECTS, openTestShop } from '../support/shop'

const cash = (amount) => ({ method: 'cash', amount })
const card = (amount) => ({ method: 'charged_by_card', amount })
const NO_DISCOUNT = { is_rate: false, value: 0 }

async function openCounter(dialect) {
  const shop = await openTestShop(dialect)
  const shirt = await shop.product('AO', { price: 100_000, stock: 3 })
  const item = { variation_id: shirt, quantity: 1, price: 100_000 }
  const line = { ...item, name: 'AO', variation_name: '', code: 'AO', discount: NO_DISCOUNT, tax_rate: 0 }
  const blank = {
    discount: NO_DISCOUNT,
    tax_included: false,
    bill_full_name: '',
    bill_phone_number: '',
    tenders: [],
  }
  return {
    shop,
    shirt,
    item,
    sale: (tenders, more = {}) => ({ id: v7(), items: [item], tenders, ...more }),
    cart: () => ({ id: v7(), lines: [line], ...blank }),
    balances: async () =>
      Object.fromEntries((await shop.call('money.balances')).map((one) => [one.type, one.balance])),
  }
}

describe.each(DIALECTS)('selling on %s', (dialect) => {
  test('a sale keeps its own prices, discounts and tax, and the shop keeps the cash less the change', async () => {
    const { shop, shirt, item, sale, balances } = await openCounter(dialect)
    const items = [{ ...item, quantity: 2, price: 90_000, line_discount: 20_000, tax_rate: 800 }]
    const input = sale([card(50_000), cash(200_000)], {
      items,
      order_discount: 10_000,
      bill_phone_number: '+84912345678',
    })
    // (180,000 - 30,000) × 1.08
    expect(await shop.call('counter.sell', input)).toMatchObject({
      due: 162_000,
      change: 88_000,
      is_short: false,
    })
    const order = await shop.getOrder(input.id)
    expect(order).toMatchObject({
      status: 16,
      received_at_shop: true,
      tax: 12_000,
      prepaid: 162_000,
      cod: 0,
      tag_ids: ['21'],
    })
    expect(order.customer_id).toBe((await shop.call('customers.byPhone', { phone: '0912345678' })).id)
    expect(await balances()).toEqual({ cash: 112_000, bank: 50_000, unassigned: 0 })
    expect(await shop.stock(shirt)).toEqual([1, 1])
    const { contents } = await shop.call('templates.printout', { template: 'receipt', order_ids: [input.id] })
    expect(contents[0].order).toMatchObject({ tenders: input.tenders, change: 88_000 })
    expect(await shop.problems()).toEqual([])
  })

  test('a sale sent twice is rung up once, and one beyond the stock is recorded as short', async () => {
    const { shop, shirt, item, sale, balances } = await openCounter(dialect)
    const input = sale([cash(500_000)], { items: [{ ...item, quantity: 4 }] })
    const sold = await shop.call('counter.sell', input)
    expect(sold.is_short).toBe(true)
    expect(await shop.call('counter.sell', { ...input, tenders: [card(400_000)] })).toEqual(sold)
    expect(await shop.stock(shirt)).toEqual([-1, -1])
    expect(await balances()).toMatchObject({ cash: 400_000, bank: 0 })
    expect(await shop.problems()).toEqual([])
  })

  test('figures that do not add up are refused by their field', async () => {
    const { shop, item, sale } = await openCounter(dialect)
    const wrong = [
      [sale([cash(99_999)]), 'tenders'],
      [sale([card(100_001)]), 'tenders'],
      [sale([cash(1)], { order_discount: 100_001 }), 'order_discount'],
      [sale([], { items: [{ ...item, line_discount: 100_001 }] }), 'items.0.line_discount'],
      [sale([cash(100_000)], { display_id: '10010000009' }), 'display_id'],
    ]
    for (const [input, field] of wrong) {
      expect(Object.keys((await shop.refused('counter.sell', input)).errors)).toEqual([field])
    }
    expect(await shop.call('counter.sell', sale([], { order_discount: 100_000 }))).toMatchObject({
      display_id: '10010000001',
      due: 0,
    })
  })

  test('a held sale keeps the number that its buyer was shown, and cannot come back once sold', async () => {
    const { shop, sale, cart } = await openCounter(dialect)
    const [first, second] = [cart(), cart()]
    await shop.call('counter.saveCart', { cart: first })
    const { display_id } = await shop.call('counter.reserveNumber', { id: first.id })
    await shop.call('counter.saveCart', { cart: second })
    expect((await shop.call('counter.carts')).map((one) => one.is_held)).toEqual([true, false])
    expect((await shop.call('counter.sell', sale([cash(100_000)], { id: second.id }))).display_id).toBe(
      '10010000002',
    )
    await shop.call('counter.saveCart', { cart: first })
    expect(await shop.call('counter.reserveNumber', { id: first.id })).toEqual({ display_id })
    expect(
      (await shop.call('counter.sell', sale([cash(100_000)], { id: first.id, display_id }))).display_id,
    ).toBe('10010000001')
    expect((await shop.refused('counter.saveCart', { cart: first })).message_code).toBe(
      'counter.errors.alreadySold',
    )
    expect(await shop.call('counter.carts')).toEqual([])
  })

  test('a shift does not close over cash that a held sale has taken', async () => {
    const { shop, cart, sale } = await openCounter(dialect)
    const { id: shift_id } = await shop.call('counter.openShift', { opening_float: 0 })
    const held = { ...cart(), tenders: [cash(50_000), card(10_000)] }
    await shop.call('counter.saveCart', { cart: held, is_held: true })
    expect(await shop.refused('counter.closeShift', { shift_id, counted: 50_000 })).toMatchObject({
      params: { amount: 50_000 },
    })
    await shop.call('counter.sell', sale([...held.tenders, cash(40_000)], { id: held.id }))
    expect((await shop.refused('counter.closeShift', { shift_id, counted: 90 })).errors).toHaveProperty(
      'note',
    )
    expect(await shop.call('counter.closeShift', { shift_id, counted: 90_000 })).toMatchObject({
      difference: 0,
    })
  })

  test('a shift expects all the cash of its station, and its difference goes into the ledger', async () => {
    const { shop, shirt, sale, balances } = await openCounter(dialect)
    await shop.call('counter.sell', sale([cash(100_000)]))
    const { id: shift_id } = await shop.call('counter.openShift', { opening_float: 500_000 })
    expect((await shop.refused('counter.openShift', { opening_float: 0 })).message_code).toBe(
      'counter.errors.shiftOpen',
    )
    const sold = await shop.call('counter.sell', sale([card(30_000), cash(200_000)]))
    await shop.order([[shirt, 1]], { payments: [cash(40_000)] })
    await shop.call('orders.addPayment', { order_id: sold.id, ...cash(-15_000) })
    await shop.call('counter.moveCash', { kind: 'cash_in', amount: 20_000, reason: 'Tiền lẻ' })
    await shop.call('counter.moveCash', { kind: 'cash_out', amount: 8000, reason: 'Nước' })
    await shop.call('counter.noSale')
    const tooMuch = await shop.refused('counter.moveCash', {
      kind: 'cash_out',
      amount: 607_001,
      reason: 'Nộp',
    })
    expect(tooMuch.errors.amount.params).toEqual({ expected: 607_000 })

    expect(await shop.call('counter.closeShift', { shift_id, counted: 600_000 })).toMatchObject({
      difference: -7000,
    })
    await shop.refused('counter.closeShift', { shift_id, counted: 600_000 })
    await shop.call('counter.sell', sale([cash(100_000)]))
    expect(await shop.call('counter.shift', { shift_id })).toMatchObject({
      cash: { sales: 70_000, other_orders: 40_000, refunds: -15_000, cash_in: 20_000, cash_out: -8000 },
      expected: 607_000,
      sale_count: 1,
      other_methods: [card(30_000)],
      events: [{ kind: 'cash_in' }, { kind: 'cash_out' }, { kind: 'no_sale' }],
    })
    expect(await shop.call('counter.shift')).toBeNull()
    expect(await shop.call('counter.shifts')).toMatchObject({
      total: 1,
      rows: [{ expected: 607_000, counted: 600_000 }],
    })
    expect((await balances()).cash).toBe(300_000)
    expect(await shop.problems()).toEqual([])
  })

  test('the drawer opens once for a cash sale, and never on a retry, a reprint or a restart', async () => {
    const { shop, sale } = await openCounter(dialect)
    await shop.call('counter.sell', sale([cash(100_000)]))
    expect(await shop.call('printing.unfinishedJobs')).toEqual([])
    const { id: printer_id } = await shop.call('printing.savePrinter', {
      name: 'Quầy',
      host: '127.0.0.1',
      templates: ['receipt'],
    })
    async function takeNext(problem = null) {
      const { job } = await shop.call('printing.nextJob', { printer_id })
      if (!problem) await shop.call('printing.claimJob', { job_id: job.id, printer_id })
      await shop.call('printing.finishJob', { job_id: job.id, problem })
      return job
    }

    const { id } = await shop.call('counter.sell', sale([cash(100_000)]))
    const failed = await takeNext('no_paper')
    expect(failed.opens_drawer).toBe(1)
    await shop.call('printing.retry', { job_ids: [failed.id] })
    await shop.call('printing.print', { template: 'receipt', order_ids: [id] })
    await shop.call('counter.sell', sale([card(100_000)]))
    await shop.call('counter.sell', sale([cash(100_000)]))
    await shop.call('counter.noSale')
    await shop.call('printing.recoverJobs')
    for (let left = 4; left > 0; left--) expect((await takeNext()).opens_drawer).toBe(0)
    expect(await shop.call('printing.nextJob', { printer_id })).toBeNull()

    await shop.call('counter.sell', sale([cash(100_000)], { print_receipt: false }))
    const errand = await takeNext('unreachable')
    expect(errand).toMatchObject({ errand: 'drawer', opens_drawer: 1 })
    expect(await shop.call('printing.errandTrouble')).toEqual({ errand: 'drawer', problem: 'unreachable' })
    expect(await shop.call('printing.retry', { job_ids: [errand.id] })).toMatchObject({ count: 0 })
  })
})
