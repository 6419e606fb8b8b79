import { v7 } from 'uuid'
import { describe, expect, test } from 'vitest'
import { DIALECTS } from '../support/shop'
import { addStation, openAuthority, openItems, rowsOf, sale, settle } from './network'

const summary = (items) =>
  items.map(({ kind, name, reasons: [first] }) => [
    kind,
    name,
    first.message_code ?? first.permission ?? first.errors,
  ])

async function twoStations(dialect, stock = 1) {
  const main = await openAuthority(dialect)
  const shirt = await main.product('AO', { stock, cost: 60_000 })
  const stations = [await addStation(main), await addStation(main, { holds_confidential: false })]
  const meet = async () => {
    await settle(main, stations)
    expect(await main.problems()).toEqual([])
  }
  const pieces = [{ variation_id: shirt, quantity: 1, method: 'scanned' }]
  return { main, shirt, office: stations[0], counter: stations[1], meet, pieces }
}

const cashOf = async (shop) =>
  (await rowsOf(shop.db, 'money_accounts')).find(({ type }) => type === 'cash').balance

describe.each(DIALECTS)('with an authority on %s', (dialect) => {
  test('a sale of the last piece is recorded and flagged, and prints once', async () => {
    const { main, shirt, office, counter, meet } = await twoStations(dialect)
    await counter.call('printing.savePrinter', { name: 'Quầy', host: '127.0.0.1', templates: ['receipt'] })
    await office.call('counter.sell', sale(shirt))
    const sold = await counter.call('counter.sell', sale(shirt, 90_000))
    await meet()

    expect(await counter.stock(shirt)).toEqual([-1, -1])
    expect(await cashOf(main)).toBe(190_000)
    expect(await openItems(counter)).toMatchObject([
      { kind: 'flagged', numbers: [sold.display_id], reasons: [{ message_code: 'sync.flags.oversold' }] },
    ])
    expect(await rowsOf(counter.db, 'print_jobs')).toHaveLength(1)
    expect(await rowsOf(main.db, 'print_jobs')).toEqual([])

    await counter.call('attention.dismiss', { ids: [(await openItems(counter))[0].id] })
    await meet()
    expect(await office.call('attention.count')).toEqual({ open: 0 })
  })

  test('a refused order waits with all that was done to it, and one retry books it all', async () => {
    const { main, shirt, office, counter, meet } = await twoStations(dialect)
    await office.order([[shirt, 1]], { status: 1 })
    const late = await counter.call('orders.create', { items: [{ variation_id: shirt, quantity: 1 }] })
    await counter.move(late.id, 1)
    await counter.call('shipments.addCall', { order_id: late.id, outcome: 'no_answer' })
    await meet()

    const items = await openItems(counter)
    expect(summary(items)).toEqual([
      ['refused', 'orders.create', 'orders.errors.notEnoughStock'],
      ['refused', 'orders.changeStatus', 'orders.errors.notFound'],
      ['held', 'shipments.addCall', 'orders.errors.notFound'],
    ])
    expect(items.map(({ cause_id }) => cause_id)).toEqual([null, items[0].id, items[0].id])
    expect(items[1].input).toMatchObject({ order_ids: [late.id], to: 1 })
    expect(await counter.call('orders.ids', { filter: {}, limit: 10 })).toHaveLength(1)
    const retry = { id: items[0].id }
    expect(await counter.refused('attention.retry', retry)).toMatchObject({
      message_code: 'orders.errors.notEnoughStock',
    })

    await main.call('stock.adjust', { lines: [{ variation_id: shirt, quantity: 1 }] })
    expect(await counter.call('attention.retry', retry)).toEqual({ retried: 3, waiting: 0 })
    expect(await counter.getOrder(late.id)).toMatchObject({ display_id: late.display_id, status: 1 })
    expect(await counter.refused('attention.retry', retry)).toMatchObject({
      message_code: 'sync.errors.alreadyBooked',
    })
    await meet()
    expect(await openItems(office)).toEqual([])
  })

  test('an order that was packed, and a product that was sold, stand although they would be refused', async () => {
    const { main, shirt, office, counter, meet, pieces } = await twoStations(dialect)
    await office.order([[shirt, 1]], { status: 1 })
    await office.product('MU')
    const order_id = await counter.order([[shirt, 1]])
    await counter.move(order_id, 1)
    await counter.call('packing.complete', { order_id, pieces })
    const hat = await counter.product('MU', { stock: 3, barcode: '555' })
    await counter.call('counter.sell', sale(hat, 45_000))
    await meet()

    expect(await counter.getOrder(order_id)).toMatchObject({ status: 9, is_short: true })
    expect(await counter.variation(hat)).toMatchObject({
      custom_id: null,
      barcode: '555',
      actual_remain_quantity: 2,
    })
    expect(await cashOf(main)).toBe(45_000)
    expect((await openItems(counter)).map(({ kind, name }) => [kind, name])).toEqual([
      ['flagged', 'orders.create'],
      ['flagged', 'catalog.createProduct'],
    ])
  })

  test('parcels that were packed and handed over meet their cancellations', async () => {
    const { main, shirt, office, counter, meet, pieces } = await twoStations(dialect, 5)
    const open = await main.order([[shirt, 1]], { status: 1 })
    const [stopped, fine] = [
      await main.order([[shirt, 1]], { status: 9 }),
      await main.order([[shirt, 1]], { status: 9 }),
    ]
    await meet()
    await office.call('orders.changeStatus', { order_ids: [open, stopped], to: 6 })
    await office.call('handovers.open')
    await counter.call('packing.complete', { order_id: open, pieces })
    const { id: handover_id } = await counter.call('handovers.open')
    for (const id of [stopped, fine])
      await counter.call('handovers.scan', { handover_id, code: (await counter.getOrder(id)).display_id })
    await counter.call('handovers.handOver', { handover_id })
    await meet()

    expect(summary(await openItems(counter))).toEqual([
      ['flagged', 'packing.complete', 'sync.flags.packedButCancelled'],
      ['flagged', 'handovers.scan', 'sync.flags.notListed'],
    ])
    const { rows } = await counter.call('attention.list')
    expect(rows.find(({ name }) => name === 'packing.complete').numbers).toEqual(['10010000001'])
    expect(
      (await counter.call('orders.get', { order_ids: [open, stopped, fine] })).map(({ status }) => status),
    ).toEqual([6, 6, 2])
    expect((await counter.call('unpacking.list')).total).toBe(2)
  })

  test('money that two stations took or paid back for one order is all in the books', async () => {
    const { main, shirt, office, counter, meet } = await twoStations(dialect, 5)
    const paid = await main.order([[shirt, 1]], { payments: [{ method: 'cash', amount: 40_000 }] })
    const unpaid = await main.order([[shirt, 1]], { status: 2 })
    await meet()
    for (const station of [office, counter])
      await station.call('orders.addPayment', { order_id: paid, method: 'cash', amount: -30_000 })
    await office.move(unpaid, 3, 16)
    await counter.call('orders.addPayment', { order_id: unpaid, method: 'cash', amount: 100_000 })
    await meet()

    expect(await cashOf(main)).toBe(40_000 - 30_000 - 30_000 + 100_000)
    expect((await openItems(main)).map(({ kind, reasons }) => [kind, reasons.at(-1)])).toMatchObject([
      ['flagged', { message_code: 'sync.flags.refundedTwice', params: { amount: 20_000 } }],
      ['flagged', { message_code: 'orders.errors.alreadyCollected' }],
    ])
    expect(await office.call('returns.ofOrder', { order_id: unpaid })).toMatchObject({ refund_due: 100_000 })
  })

  test('goods received at a denied station against a cancelled purchase are stocked at their price', async () => {
    const { main, shirt, office, counter, meet } = await twoStations(dialect, 0)
    const lines = [{ variation_id: shirt, quantity: 10, price: 50_000 }]
    const { id } = await main.call('goods.save', { kind: 'purchase', lines, move_to: 0 })
    await meet()
    const { revision, lines: ordered } = await counter.call('goods.get', { id })
    await office.call('goods.move', { id, to: 2 })
    await counter.call('purchases.receive', { id, revision, lines: [{ id: ordered[0].id, quantity: 4 }] })
    await meet()

    expect(await counter.stock(shirt)).toEqual([4, 4])
    expect(await rowsOf(office.db, 'variation_costs')).toMatchObject([{ value: 200_000 }])
    expect(summary(await openItems(main))).toEqual([['flagged', 'purchases.receive', 'goods.errors.changed']])
  })

  test('the authority takes no word for who may do what', async () => {
    const main = await openAuthority(dialect)
    const shirt = await main.product('AO', { stock: 5 })
    const { id: lan } = await main.call('staff.save', { name: 'Lan', permissions: ['ql_donhang'] })
    const counter = await addStation(main, { holds_confidential: false, user_ids: [lan] })
    const asLan = { user_id: lan }

    await counter.call('counter.sell', sale(shirt))
    expect(await counter.refused('shop.update', { name: 'Khác' })).toMatchObject({
      message_code: 'sync.errors.notEnrolled',
    })
    // The station's own file is no evidence.
    await counter.store.write((tx) => tx.updateTable('users').set({ is_admin: 1 }).execute())
    await counter.call('stock.adjust', { lines: [{ variation_id: shirt, quantity: 100 }] }, asLan)
    expect(await counter.refused('shop.update', { name: 'Khác' }, asLan)).toMatchObject({
      permission: 'ql_cauhinh',
    })
    await counter.call('counter.sell', sale(shirt), asLan)
    await main.call('staff.save', { id: lan, name: 'Lan', permissions: ['xem_baocao'] })
    await settle(main, [counter])

    const items = await openItems(main)
    expect(summary(items)).toEqual([
      ['held', 'counter.sell', 'sync.errors.notEnrolled'],
      ['refused', 'stock.adjust', 'ql_nhaphang'],
      ['held', 'counter.sell', 'ql_donhang'],
    ])
    expect(await counter.stock(shirt)).toEqual([5, 5])
    expect(await openItems(counter, asLan)).toHaveLength(2)
    expect(await counter.refused('attention.retry', { id: items[2].id }, asLan)).toMatchObject({
      permission: 'ql_donhang',
    })
    expect(await counter.refused('attention.dismiss', { ids: [items[2].id] }, asLan)).toMatchObject({
      permission: 'admin',
    })
    await main.call('attention.retry', { id: items[2].id })
    expect([await main.stock(shirt), await cashOf(main)]).toEqual([[4, 4], 100_000])
  })

  test('a station itself refuses whoever it knows not to be enrolled there', async () => {
    const { main, shirt, counter, meet } = await twoStations(dialect, 5)
    const { id: lan } = await main.call('staff.save', { name: 'Lan', permissions: ['ql_donhang'] })
    const row = { id: counter.enrolment.id, name: 'Quầy', prefix: 3, holds_confidential: 0, enrolled_at: 0 }
    await main.store.write((tx) =>
      tx
        .insertInto('stations')
        .values({ ...row, user_ids: `["${lan}"]` })
        .execute(),
    )
    await meet()
    expect(await counter.refused('counter.sell', sale(shirt))).toMatchObject({
      message_code: 'sync.errors.notEnrolled',
    })
    await counter.call('counter.sell', sale(shirt), { user_id: lan })
    await counter.call('importLog.markInterrupted')
    counter.enrolment.user_ids = [lan]
    expect(await counter.sync()).toMatchObject({ pushed: 2, refused: 0 })
  })

  test('a station cannot take the name or the numbers of another, or read what it is denied', async () => {
    const { main, shirt, office, counter } = await twoStations(dialect, 5)
    await counter.call('counter.sell', sale(shirt))
    const [{ envelope }] = await counter.db.selectFrom('outbox').selectAll().execute()
    const forged = JSON.parse(envelope.replace('10030000001', '10010000001'))
    forged.station_id = office.enrolment.id
    await counter.db
      .updateTable('outbox')
      .set({ envelope: JSON.stringify(forged) })
      .execute()
    await main.order([[shirt, 1]])
    const pushes = []
    const { exchange } = counter
    counter.exchange = (request) => {
      if (request.type === 'push') pushes.push(request)
      return exchange(request)
    }
    await settle(main, [counter])

    expect(await openItems(main)).toMatchObject([
      { station_id: counter.enrolment.id, reasons: [{ params: { from: '10010000001', to: '10010000002' } }] },
    ])
    const [pushed] = pushes
    await expect(office.exchange(pushed)).rejects.toThrow('errors.invalid')
    const { format } = pushed
    const backdated = {
      ...forged,
      id: v7(),
      sequence: 2,
      name: 'shop.update',
      input: { name: 'Khác' },
      numbers: {},
    }
    const { outcomes } = await exchange({ ...pushed, after: 1, commands: [backdated] })
    expect(outcomes).toEqual([{ id: backdated.id, verdict: 'refused' }])
    for (const table of ['variation_costs', 'command_log'])
      expect((await exchange({ type: 'fetch', format, table })).found.rows).toEqual([])
    await expect(exchange({ type: 'fetch', format, table: 'sync_streams' })).rejects.toThrow('errors.invalid')
    const run = { type: 'run', format, id: v7(), user_id: forged.user_id, version: 1, input: {} }
    for (const name of ['shop.create', 'printing.recoverJobs', 'orders.list'])
      await expect(exchange({ ...run, name })).rejects.toThrow('errors.unknownCall')
    for (const body of [null, [], 'push', { type: 'pull' }])
      await expect(exchange(body)).rejects.toThrow('errors.invalid')
  })

  test('an import at a denied station arrives, and what the authority rejects of it is flagged', async () => {
    const { main, office, counter, meet } = await twoStations(dialect, 5)
    await main.product('QUAN')
    await meet()
    const sources = [{ path: 'a.csv', digest: '' }]
    const { id: import_id } = await counter.call('importLog.begin', {
      kind: 'products',
      origin: 'screen',
      sources,
    })
    await counter.sync()
    const write = (sku, barcode) =>
      counter.call('importLog.write', {
        import_id,
        name: 'imports.recordProducts',
        input: { documents: [{ name: sku, lines: [{ sku, barcode, cost: 7000, stock: 2 }] }] },
      })
    await write('MU', '111')
    await office.product('NON', { barcode: '222' })
    await write('QUAN', '222')
    await counter.call('importLog.finish', { import_id, outcome: 'done' })
    await meet()

    expect(await rowsOf(office.db, 'variation_costs')).toContainEqual(
      expect.objectContaining({ value: 14_000 }),
    )
    expect(await rowsOf(counter.db, 'import_log')).toMatchObject([{ outcome: 'done', created: 1 }])
    expect(await openItems(counter)).toMatchObject([{ kind: 'flagged', name: 'importLog.write' }])
  })
})
