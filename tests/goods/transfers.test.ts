import { describe, expect, test } from 'vitest'
import { DIALECTS, openTestShop } from '../support/shop'

describe.each(DIALECTS)('a transfer on %s', (dialect) => {
  /** Ten dresses at 100,000, of which six are on their way to the store. */
  async function shipped() {
    const shop = await openTestShop(dialect)
    const dress = await shop.product('DAM', { stock: 10, cost: 100_000 })
    const [{ id: depot }] = await shop.call('stock.listWarehouses')
    const { id: store } = await shop.call('stock.saveWarehouse', { name: 'Cửa hàng' })
    const draft = { kind: 'transfer', to_warehouse_id: store, lines: [{ variation_id: dress, quantity: 6 }] }
    const { id, display_id } = await shop.call('goods.save', { ...draft, move_to: 4 })
    async function counted(quantity, more = {}) {
      const { revision, lines } = await shop.call('goods.get', { id })
      return { id, revision, lines: quantity ? [{ id: lines[0].id, quantity }] : [], ...more }
    }
    async function shelves() {
      const levels = (await shop.variation(dress)).variations_warehouses
      return [depot, store].map(
        (place) => levels.find((one) => one.warehouse_id === place)?.actual_remain_quantity ?? 0,
      )
    }
    const value = async () =>
      (await shop.db.selectFrom('variation_costs').selectAll().executeTakeFirst()).value
    return { shop, dress, depot, store, draft, id, display_id, counted, shelves, value }
  }

  test('keeps goods and their value in transit, until they arrive in parts', async () => {
    const { shop, dress, store, id, counted, shelves, value } = await shipped()
    expect(await shelves()).toEqual([4, 0])
    expect(await shop.call('transfers.inTransit')).toEqual([
      { variation_id: dress, to_warehouse_id: store, quantity: 6 },
    ])
    await shop.call('stock.adjust', { lines: [{ variation_id: dress, quantity: 2, unit_cost: 250_000 }] })
    const first = await counted(2.5)
    expect(await shop.call('transfers.receive', first)).toEqual({ id, status: 4 })
    expect(await shop.refused('transfers.receive', first)).toMatchObject({
      message_code: 'goods.errors.changed',
    })
    expect(await shop.call('outgoing.away', { kind: 'transfer' })).toMatchObject({
      rows: [{ holder: 'Cửa hàng', quantity: 3.5, value: 350_000 }],
    })
    expect(await shop.refused('transfers.receive', await counted(4))).toMatchObject({ params: { due: 3.5 } })
    expect(await shop.call('transfers.receive', await counted(3.5))).toEqual({ id, status: 1 })
    expect([await shelves(), await value()]).toEqual([[6, 6], 1_500_000])
    expect(await shop.call('transfers.inTransit')).toEqual([])
    expect(await shop.problems()).toEqual([])
  })

  test('writes off what is lost, and takes it back when it turns up at either end', async () => {
    const { shop, id, counted, shelves, value } = await shipped()
    expect(await shop.call('transfers.receive', await counted(3, { rest: 'lost' }))).toEqual({
      id,
      status: 1,
    })
    expect(await shop.call('outgoing.writeOffs')).toMatchObject({ causes: { transit: 3 }, value: 300_000 })
    await shop.call('transfers.receive', await counted(1))
    await shop.call('transfers.findAtSource', await counted(1))
    expect([await shelves(), await value()]).toEqual([[5, 4], 900_000])
    expect(await shop.call('outgoing.balance', { id })).toEqual({ quantity: 1, value: 100_000 })
    expect(await shop.problems()).toEqual([])
  })

  test.each([
    [4, 1],
    [0, 2],
  ])('of which %i came and the rest stayed, ends in status %i with nothing lost', async (came, status) => {
    const { shop, counted, shelves, value } = await shipped()
    expect(await shop.call('transfers.receive', await counted(came, { rest: 'stayed' }))).toMatchObject({
      status,
    })
    expect([await shelves(), await value()]).toEqual([[10 - came, came], 1_000_000])
    expect(await shop.call('outgoing.writeOffs')).toMatchObject({ total: 0 })
  })

  test('is cancelled without making or losing value, unless its goods have moved on', async () => {
    const { shop, dress, store, id, counted, shelves, value } = await shipped()
    await shop.call('stock.adjust', { lines: [{ variation_id: dress, quantity: 3, unit_cost: 333_333 }] })
    await shop.call('transfers.receive', await counted(4))
    const order = await shop.order([[dress, 1]], { warehouse_id: store })
    expect(await shop.refused('goods.move', { id, to: 2 })).toMatchObject({
      message_code: 'goods.errors.movedOn',
      params: { wanted: 4, available: 3 },
    })
    await shop.move(order, 6)
    await shop.call('goods.move', { id, to: 2 })
    expect([await shelves(), await value()]).toEqual([[13, 0], 1_999_999])
    expect(await shop.refused('transfers.receive', await counted(1))).toMatchObject({
      message_code: 'transfers.errors.notSent',
    })
    expect(await shop.problems()).toEqual([])
  })

  test('carries its lots across, and back when it is cancelled', async () => {
    const { shop, dress, depot, store, draft } = await shipped()
    await shop.call('lots.assign', { variation_id: dress, lot: 'L1', expires_on: '2027-01-01', quantity: 4 })
    const lines = [{ variation_id: dress, quantity: 3 }]
    const { id } = await shop.call('goods.save', { ...draft, lines, move_to: 1 })
    const lotsIn = async (warehouse_id) =>
      (await shop.call('lots.ofVariation', { variation_id: dress, warehouse_id })).lots
    expect(await lotsIn(store)).toMatchObject([{ code: 'L1', quantity: 3 }])
    await shop.call('goods.move', { id, to: 2 })
    expect([await lotsIn(depot), await lotsIn(store)]).toMatchObject([[{ code: 'L1', quantity: 4 }], []])
  })

  test('needs another warehouse, and enough in the source even when it arrives at once', async () => {
    const { shop, depot, draft } = await shipped()
    for (const to_warehouse_id of [null, depot]) {
      expect(JSON.stringify(await shop.refused('goods.save', { ...draft, to_warehouse_id }))).toContain(
        'to_warehouse_id',
      )
    }
    expect(await shop.refused('goods.save', { ...draft, move_to: 1 })).toMatchObject({
      params: { wanted: 6, available: 4 },
    })
  })

  test('shows its slip, and its costs, only to those who may see them', async () => {
    const { shop, id, display_id } = await shipped()
    const staff = async (name, permissions) => ({
      user_id: (await shop.call('staff.save', { name, permissions })).id,
    })
    const [keeper, seller] = [await staff('Kho', ['ql_chuyenkho']), await staff('Bán', ['ql_donhang'])]
    const slip = (with_prices) => ({ template: 'goods_slip', goods_id: id, with_prices })
    const linesOf = async (...asked) =>
      (await shop.call('templates.printout', ...asked)).contents[0].goods.lines
    expect(await linesOf(slip(true))).toMatchObject([{ quantity: 6, price: 100_000, total: 600_000 }])
    expect(await linesOf(slip(false), keeper)).toMatchObject([{ quantity: 6, price: 0, total: 0 }])
    for (const name of ['templates.printout', 'printing.print']) {
      expect(await shop.refused(name, slip(true), keeper)).toMatchObject({
        permission: 'view_imported_price',
      })
      expect(await shop.refused(name, slip(false), seller)).toMatchObject({ permission: 'ql_chuyenkho' })
    }
    expect(await shop.call('outgoing.balance', { id }, keeper)).toEqual({ quantity: 6, value: null })
    expect(await shop.call('outgoing.away', { kind: 'transfer' }, keeper)).toMatchObject({ value: null })
    const scan = { readings: [display_id] }
    expect((await shop.call('scanners.identify', scan, keeper)).targets).toMatchObject([
      { goods_kind: 'transfer', id },
    ])
    expect((await shop.call('scanners.identify', scan, seller)).targets).toEqual([])
  })
})
