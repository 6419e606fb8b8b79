import { describe, expect, test } from 'vitest'
import { DIALECTS, openTestShop } from '../support/shop'

const piece = (variation_id, quantity, method = 'scanned') => ({ variation_id, quantity, method })

describe.each(DIALECTS)('packing on %s', (dialect) => {
  async function openShop() {
    const shop = await openTestShop(dialect)
    const shirt = await shop.product('AO-1', { stock: 10, barcode: '0040001112227' })
    const cloth = await shop.product('DD01', { stock: 10 })
    const lines = [
      [shirt, 1],
      [cloth, 1.5],
      [shirt, 2],
    ]
    const order_id = await shop.order(lines, { status: 1, custom_id: 'SP-77', tracking: 'GHN123' })
    const pieces = [piece(shirt, 1), piece(shirt, 2, 'counted'), piece(cloth, 1.5, 'ticked')]
    return {
      shop,
      shirt,
      cloth,
      order_id,
      complete: async (packed = pieces) =>
        (await shop.call('packing.complete', { order_id, pieces: packed })).outcome,
      labels: async () => await shop.db.selectFrom('print_jobs').select(['template', 'order_id']).execute(),
      lookUp: (readings, more = {}) => shop.call('packing.lookup', { readings, ...more }),
    }
  }

  test('a full parcel leaves the shelf once, with one label and its overrides logged', async () => {
    const { shop, shirt, cloth, order_id, complete, labels } = await openShop()
    expect([await complete(), await complete()]).toEqual(['packed', 'already_packed'])
    expect((await shop.getOrder(order_id)).status).toBe(9)
    expect(await shop.stock(shirt)).toEqual([7, 7])
    expect(await shop.stock(cloth)).toEqual([8.5, 8.5])
    expect(await labels()).toEqual([{ template: 'label', order_id }])
    expect(
      await shop.db.selectFrom('packing_overrides').selectAll().orderBy('method').execute(),
    ).toMatchObject([
      { variation_id: shirt, quantity_milli: 2000, method: 'counted' },
      { variation_id: cloth, quantity_milli: 1500, method: 'ticked' },
    ])
    expect(await shop.call('packing.day', { day: '2026-03-01' })).toMatchObject({
      count: 1,
      latest: [{ order_id, overrides: 2 }],
    })
    expect((await shop.call('packing.day', { day: '2026-03-02' })).count).toBe(0)
    expect(await shop.problems()).toEqual([])
  })

  test('pieces that are not exactly the order send nothing out', async () => {
    const { shop, shirt, cloth, complete, labels } = await openShop()
    const hat = await shop.product('MU-1')
    for (const pieces of [
      [piece(shirt, 3)],
      [piece(shirt, 3), piece(cloth, 1.499)],
      [piece(shirt, 4), piece(cloth, 1.5)],
      [piece(shirt, 3), piece(cloth, 1.5), piece(hat, 1)],
    ]) {
      expect(await complete(pieces)).toBe('changed')
    }
    expect(await shop.stock(shirt)).toEqual([10, 7])
    expect(await labels()).toEqual([])
  })

  test('an order cancelled just before the last scan leaves a parcel to unpack', async () => {
    const { shop, shirt, order_id, complete, labels } = await openShop()
    await shop.move(order_id, 6)
    expect(await complete()).toBe('cancelled')
    expect(await shop.stock(shirt)).toEqual([10, 10])
    expect(await labels()).toEqual([])
    expect(await shop.call('packing.worklist')).toMatchObject({ waiting: [], to_unpack: [{ id: order_id }] })
  })

  test('a parcel that was called back is packed again only once it is opened, and counts once', async () => {
    const { shop, order_id, complete } = await openShop()
    await complete()
    await shop.move(order_id, 8)
    expect(await complete()).toBe('needs_unpacking')
    await shop.call('orders.markUnpacked', { order_id })
    expect(await complete()).toBe('packed')
    expect((await shop.call('packing.day', { day: '2026-03-01' })).count).toBe(1)
  })

  test('confirmed orders wait, oldest first', async () => {
    const { shop, shirt, order_id } = await openShop()
    await shop.order([[shirt, 1]], { status: 0 })
    const later = await shop.order([[shirt, 1]], { status: 13 })
    expect(await shop.call('packing.worklist')).toMatchObject({
      waiting_count: 2,
      waiting: [{ id: order_id, quantity: 4.5 }, { id: later }],
    })
  })

  test('an order is found by any of its codes, and by its counter only when that is typed', async () => {
    const { order_id, lookUp } = await openShop()
    for (const code of ['10010000001', 'sp-77', 'GHN123']) {
      expect((await lookUp([code])).orders).toMatchObject([
        { id: order_id, lines: [{ quantity: 3 }, { quantity: 1.5 }] },
      ])
    }
    expect((await lookUp(['1'])).orders).toEqual([])
    expect((await lookUp(['1'], { is_typed: true })).orders).toMatchObject([{ id: order_id }])
  })

  test('goods are found by UPC-A, by a second reading, and by a repair that is not a guess', async () => {
    const { shop, shirt, cloth, lookUp } = await openShop()
    expect((await lookUp(['040001112227'])).goods).toMatchObject([{ variation_id: shirt }])
    expect(await lookUp(['QO-1', 'AO-1'])).toMatchObject({ code: 'AO-1', goods: [{ variation_id: shirt }] })
    const repaired = () => lookUp(['DD01', 'D901', 'Đ01'], { is_repaired: true })
    expect((await repaired()).goods).toMatchObject([{ variation_id: cloth }])
    await shop.product('D901')
    expect((await repaired()).goods).toEqual([])
  })

  test('a scanner needs a port of its own', async () => {
    const shop = await openTestShop(dialect)
    const { id } = await shop.call('scanners.add', { path: 'com3', baud_rate: 9600 })
    const problem = async (path) =>
      (await shop.refused('scanners.add', { path, baud_rate: 9600 })).errors.path
    expect(await problem('COM3')).toMatchObject({ message_code: 'scanning.errors.alreadyAdded' })
    expect(await problem('USB002')).toMatchObject({ message_code: 'scanning.errors.notAPort' })
    await shop.call('scanners.remove', { scanner_id: id })
    expect(await shop.call('scanners.list')).toEqual([])
  })
})
