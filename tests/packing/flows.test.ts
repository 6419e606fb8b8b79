import { compareShelves, parseShelf } from '@shared/shelf'
import { describe, expect, test } from 'vitest'
import { DIALECTS, openTestShop } from '../support/shop'

const SECOND = 1000
const jpeg = (text) => Buffer.concat([Buffer.from([0xff, 0xd8, 0xff]), Buffer.from(text)]).toString('base64')

test('shelves have one spelling, and sort as a picker walks', () => {
  expect([' 02.b.07', '1.A', 'A.1.2', '1.Á.2', '1.A.-2'].map(parseShelf)).toEqual([
    '2.B.7',
    ...Array(4).fill(undefined),
  ])
  const walk = ['1.A.2', '1.A.10', '1.Z.1', '1.AA.1', '2.A.1', '10.A.1', null]
  expect(walk.toReversed().sort(compareShelves)).toEqual(walk)
})

describe.each(DIALECTS)('packing flows on %s', (dialect) => {
  async function openShop() {
    const shop = await openTestShop(dialect)
    const shirt = await shop.product('AO', { stock: 20 })
    const hire = async (name) => (await shop.call('staff.save', { name })).id
    return {
      shop,
      shirt,
      lan: await hire('Lan'),
      minh: await hire('Minh'),
      async orders(count, fields = {}) {
        const ids = []
        while (ids.length < count) ids.push(await shop.order([[shirt, 1]], { status: 1, ...fields }))
        return ids
      },
      claim: async (packer_id, count, more = {}) =>
        (await shop.call('packing.claim', { packer_id, count, ...more })).order_ids,
      pack: (order_id, packer_id, piece = {}) =>
        shop.call('packing.complete', {
          order_id,
          packer_id,
          pieces: [{ variation_id: shirt, quantity: 1, method: 'scanned', ...piece }],
        }),
      jobs: async () =>
        (await shop.db.selectFrom('print_jobs').select('template').orderBy('position').execute()).map(
          (job) => job.template,
        ),
    }
  }

  test('each order goes to exactly one packer, oldest first, and changes hands only on record', async () => {
    const { shop, lan, minh, orders, claim } = await openShop()
    const ids = await orders(5)
    expect(await Promise.all([claim(lan, 3), claim(minh, 3)])).toEqual([ids.slice(0, 3), ids.slice(3)])
    expect(await shop.refused('packing.claim', { count: 1 })).toMatchObject({
      message_code: 'packing.errors.nothingToClaim',
    })
    const work = await shop.call('packing.worklist', { packer_id: minh })
    expect([work.batch_count, work.waiting.map((order) => order.holder)]).toEqual([2, ['Lan', 'Lan', 'Lan']])

    const first = { holder_id: lan, order_ids: [ids[0]], packer_id: minh }
    await shop.call('packing.takeOver', first)
    expect(await shop.refused('packing.release', first)).toMatchObject({
      message_code: 'packing.errors.notHeld',
    })
    await shop.call('packing.release', { holder_id: minh, packer_id: lan })
    expect(await shop.call('packing.batches')).toMatchObject({
      held: [{ name: 'Lan', count: 2 }],
      free: [{ count: 3 }],
    })
    expect((await shop.call('packing.record', { order_id: ids[0] })).events).toMatchObject([
      { kind: 'claimed', packer_name: 'Lan' },
      { kind: 'taken_over', packer_name: 'Minh', former_name: 'Lan' },
      { kind: 'released', packer_name: 'Lan', former_name: 'Minh' },
    ])
  })

  test('a batch is chosen by warehouse and carrier, and picked in shelf order', async () => {
    const { shop, shirt, lan, minh, orders, claim } = await openShop()
    const [hat, bag] = [await shop.product('MU', { stock: 9 }), await shop.product('BAO', { stock: 9 })]
    const { id: warehouse_id } = await shop.call('stock.saveWarehouse', { name: 'Kho 2' })
    await shop.call('stock.adjust', { warehouse_id, lines: [{ variation_id: shirt, quantity: 1 }] })
    const [far] = await orders(1, { warehouse_id })
    const [plain, byPost] = await orders(2)
    await shop.db.updateTable('orders').set({ carrier_name: 'VNPost' }).where('id', '=', byPost).execute()
    await shop.order(
      [
        [bag, 1],
        [shirt, 2],
        [hat, 1.5],
        [shirt, 1],
      ],
      { status: 1 },
    )
    await shop.call('shelves.set', { variation_id: shirt, shelf: '10.a.1' })
    await shop.call('shelves.set', { variation_id: hat, shelf: '2.B.3' })
    await shop.call('shelves.set', { variation_id: shirt, warehouse_id, shelf: '1.A.1' })
    expect(await shop.refused('shelves.set', { variation_id: bag, shelf: 'A1' })).toMatchObject({
      errors: { shelf: {} },
    })

    expect(await claim(minh, 9, { carrier_name: 'VNPost' })).toEqual([byPost])
    expect(await claim(minh, 9, { warehouse_id })).toEqual([far])
    expect((await claim(lan, 9))[0]).toBe(plain)
    const walk = async () =>
      (await shop.call('packing.pickList', { packer_id: lan })).lines.map((line) => [
        line.shelf,
        line.code,
        line.quantity,
      ])
    expect(await walk()).toEqual([
      ['2.B.3', 'MU', 1.5],
      ['10.A.1', 'AO', 4],
      [null, 'BAO', 1],
    ])
    await shop.call('shelves.set', { variation_id: hat, shelf: '' })
    await shop.move(plain, 6)
    expect(await walk()).toEqual([
      ['10.A.1', 'AO', 3],
      [null, 'BAO', 1],
      [null, 'MU', 1.5],
    ])
  })

  test('a label printed with the batch is not printed again, unless it has become void', async () => {
    const { shop, lan, orders, claim, pack, jobs } = await openShop()
    const [kept, changed] = await orders(2)
    await claim(lan, 2, { prints_pick_list: true, prints_labels: true })
    expect(await jobs()).toEqual(['pick_list', 'label', 'label'])
    await shop.call('orders.addPayment', { order_id: changed, method: 'cash', amount: 1000 })
    expect([(await pack(kept, lan)).has_label, (await pack(changed, lan)).has_label]).toEqual([true, false])
    expect(await jobs()).toHaveLength(4)
    expect((await shop.call('packing.batches')).held).toEqual([])
  })

  test('a batch label that was destroyed is printed anew, and its old code is refused', async () => {
    const { shop, lan, orders, claim, pack } = await openShop()
    const [order_id] = await orders(1)
    await claim(lan, 1, { prints_labels: true })
    await shop.call('orders.addPayment', { order_id, method: 'cash', amount: 1000 })
    await shop.call('packing.discardLabel', { order_id })
    expect((await pack(order_id, lan)).has_label).toBe(false)
    const isOld = async (is_typed) =>
      (await shop.call('packing.lookup', { readings: ['10010000001'], is_typed })).orders[0].is_old_label
    expect([await isOld(false), await isOld(true)]).toEqual([true, false])
  })

  test('an order that waits for its waybill is neither given out nor packed', async () => {
    const { shop, lan, orders, claim, pack, jobs } = await openShop()
    const [held] = await orders(1)
    const collected = await orders(1, { received_at_shop: true })
    await shop.call('shop.updateSettings', { hold_without_waybill: 'all' })
    expect((await shop.call('packing.worklist', {})).waiting.map((order) => order.awaits_waybill)).toEqual([
      true,
      false,
    ])
    expect(await claim(lan, 1)).toEqual(collected)
    const list = await shop.call('templates.printout', { template: 'pick_list', order_ids: collected })
    expect(list.contents[0].picking).toMatchObject({ packers: ['Lan'], orders: [{ barcode: '10010000002' }] })
    expect((await shop.call('packing.order', { order_id: held })).obstacle).toBe('no_waybill')
    expect((await pack(held, lan)).outcome).toBe('no_waybill')
    expect(await jobs()).toEqual([])
  })

  test('parked orders share one count, which corrects the books and brings them back', async () => {
    const { shop, shirt, lan, minh, orders, claim } = await openShop()
    const ids = await orders(3)
    await claim(lan, 1)
    const park = (id) => ({ order_ids: [id], variation_id: shirt, reason: 'empty_shelf', packer_id: lan })
    await shop.call('packing.park', park(ids[0]))
    await shop.call('packing.park', park(ids[1]))
    const other = { ...park(ids[2]), variation_id: await shop.product('MU') }
    expect(await shop.refused('packing.park', other)).toMatchObject({
      message_code: 'packing.errors.cannotPark',
    })
    expect(await claim(minh, 9)).toEqual([ids[2]])
    const tasks = await shop.call('packing.counts')
    expect(tasks).toMatchObject([{ code: 'AO', expected: 20, order_count: 2 }])

    const count = { task_id: tasks[0].id, counted: 4, packer_id: minh }
    expect(await shop.refused('packing.settleCount', count, { user_id: lan })).toBeDefined()
    expect((await shop.call('packing.settleCount', count)).difference).toBe(-16)
    expect(await shop.refused('packing.settleCount', count)).toMatchObject({
      message_code: 'packing.errors.alreadyCounted',
    })
    expect(await shop.stock(shirt)).toEqual([4, 1])
    expect(await shop.call('packing.worklist', { packer_id: lan })).toMatchObject({
      batch: [{ id: ids[0] }],
      waiting_count: 2,
    })
    expect(await shop.call('packing.counts')).toEqual([])
    expect(await shop.problems()).toEqual([])
  })

  test('a parcel keeps its packer, overrides, lots and weight, and only the newest photos stay', async () => {
    const { shop, lan, orders, pack } = await openShop()
    await shop.call('packing.updateStation', { photos_kept: 2, packer_id: lan })
    const ids = await orders(3)
    const piece = { method: 'ticked', reason: 'missing_tag', lot: 'L7', expires_on: '2027-01-31' }
    const packings = []
    for (const id of ids) {
      const { packing_id } = await pack(id, lan, piece)
      await shop.call('packing.savePhoto', { packing_id, base64: jpeg(id) })
      packings.push({ packing_id })
    }
    await shop.call('packing.weigh', { ...packings[0], weight_grams: 850, weighed_by: 'hand' })
    expect((await shop.call('packing.record', { order_id: ids[0] })).parcels).toMatchObject([
      {
        packer_name: 'Lan',
        weight_grams: 850,
        overrides: [{ goods: 'AO', quantity: 1, reason: 'missing_tag' }],
        lots: [{ lot: 'L7', expires_on: '2027-01-31', quantity: 1 }],
      },
    ])
    const photos = await Promise.all(packings.map((packing) => shop.call('packing.photo', packing)))
    expect(photos).toEqual([null, jpeg(ids[1]), jpeg(ids[2])])
    for (const base64 of [btoa('<svg/>'), jpeg('x'.repeat(150_000))]) {
      expect(await shop.refused('packing.savePhoto', { ...packings[0], base64 })).toMatchObject({
        errors: { base64: {} },
      })
    }
    expect(
      await shop.db.selectFrom('command_log').select('id').where('name', '=', 'packing.savePhoto').execute(),
    ).toEqual([])

    expect((await shop.call('packing.station')).packer.name).toBe('Lan')
    await shop.call('staff.save', { id: lan, name: 'Lan', is_active: false })
    expect((await shop.call('packing.station')).packer.id).not.toBe(lan)
  })

  test('the station hears of a cancelled parcel that it packed, until it is unpacked', async () => {
    const { shop, lan, orders, pack } = await openShop()
    const [packed, movedByHand, calledBack] = await orders(3)
    await pack(packed, lan)
    await pack(calledBack, lan)
    await shop.move(packed, 6)
    await shop.move(movedByHand, 9, 6)
    await shop.move(calledBack, 8)
    expect(await shop.call('packing.cancelledParcels')).toMatchObject([{ id: packed }])
    await shop.call('orders.markUnpacked', { order_id: packed })
    expect(await shop.call('packing.cancelledParcels')).toEqual([])
  })

  test('pace leaves out breaks and nights, and counts overrides and refusals', async () => {
    const { shop, lan, minh, orders, pack } = await openShop()
    const ids = await orders(8)
    const packAfter = (seconds, packer, piece = {}) => {
      shop.now += (seconds - 1) * SECOND
      return pack(ids.pop(), packer, piece)
    }
    for (const seconds of [5, 60, 90, 3600, 30]) await packAfter(seconds, lan)
    await packAfter(5, minh, { method: 'ticked', reason: 'missing_tag' })
    await shop.call('packing.logRefusal', { reason: 'unknown', packer_id: minh })
    await packAfter(86_400, lan)
    await packAfter(120, lan)

    // Three timed parcels in three minutes, and on the next day one in two.
    expect((await shop.call('packing.pace', { from: '2026-03-01', to: '2026-03-01' })).packers).toMatchObject(
      [
        { name: 'Lan', parcels: 5, minutes: 3, per_hour: 60, overrides: 0, refusals: 0 },
        { name: 'Minh', parcels: 1, per_hour: null, overrides: 1, refusals: 1 },
      ],
    )
    const all = await shop.call('packing.pace')
    expect(all.packers[0]).toMatchObject({ parcels: 7, minutes: 5, per_hour: 48 })
    expect(all.days[0]).toMatchObject({ day: '2026-03-02', per_hour: 30 })
    expect(all.total).toMatchObject({ parcels: 8, overrides: 1, refusals: 1 })
  })
})
