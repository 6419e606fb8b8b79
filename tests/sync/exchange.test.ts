import { v7 } from 'uuid'
import { describe, expect, test } from 'vitest'
import { DIALECTS } from '../support/shop'
import { addStation, expectEqualCopies, openAuthority, openItems, rowsOf, sale, settle } from './network'

describe.each(DIALECTS)('with an authority on %s', (dialect) => {
  test('work done apart reaches everyone, with costs from the authority', async () => {
    const main = await openAuthority(dialect)
    const shirt = await main.product('AO', { stock: 5, cost: 60_000 })
    const office = await addStation(main)
    const counter = await addStation(main, { holds_confidential: false })

    const ordered = await office.order([[shirt, 2]], { status: 1, bill_phone_number: '0912345678' })
    const sold = await counter.call('counter.sell', sale(shirt))
    await main.call('stock.adjust', { lines: [{ variation_id: shirt, quantity: 10, unit_cost: 60_000 }] })
    expect(await counter.station.status()).toMatchObject({ role: 'replica', pending: 1, prefix: 3 })
    await settle(main, [office, counter])

    expect(sold.display_id).toBe('10030000001')
    expect(await counter.stock(shirt)).toEqual([14, 12])
    expect(await counter.call('orders.ids', { filter: { search: '0912345678' }, limit: 10 })).toEqual([
      ordered,
    ])
    expect(await counter.station.status()).toMatchObject({ link: 'online', pending: 0 })
    expect(await office.db.selectFrom('variation_costs').select('value').execute()).toEqual([
      { value: 840_000 },
    ])
    expect(await openItems(main)).toEqual([])
    expect(await office.problems()).toEqual([])
  })

  test('a batch that a station claims is printed there, once', async () => {
    const main = await openAuthority(dialect)
    const order_id = await main.order([[await main.product('AO', { stock: 5 }), 1]], { status: 1 })
    const bench = await addStation(main)
    const id = v7()
    for (const _ of ['asked', 'asked again'])
      await bench.call('packing.claim', { count: 5, prints_labels: true }, { id })
    await settle(main, [bench])
    expect(await rowsOf(bench.db, 'print_jobs')).toMatchObject([{ template: 'label', order_id }])
    expect(await rowsOf(main.db, 'print_jobs')).toEqual([])
  })

  test('a long pull ends on one snapshot while the shop goes on changing', async () => {
    const main = await openAuthority(dialect)
    const [left, right] = [await main.product('L', { stock: 500 }), await main.product('R')]
    const office = await addStation(main)
    for (let shade = 0; shade < 45; shade++) {
      await main.call('catalog.addImage', { media_type: 'image/png', base64: btoa(`picture ${shade}`) })
      if (shade % 20 === 0) await main.order([[left, 1]])
    }
    const { exchange } = office
    let pages = 0
    office.exchange = async (request) => {
      if (request.type === 'pull' && ++pages < 4) await main.order([[left, 1]])
      return exchange(request)
    }
    // Two variations swap their unique codes.
    for (const [id, custom_id] of [
      [left, 'X'],
      [right, 'L'],
      [left, 'R'],
    ]) {
      const { product_id } = await main.variation(id)
      const { revision } = (await rowsOf(main.db, 'products')).find((product) => product.id === product_id)
      const variations = [{ id, custom_id, retail_price: 100_000 }]
      await main.call('catalog.updateProduct', { id: product_id, revision, name: custom_id, variations })
    }
    await office.sync()
    expect(pages).toBeGreaterThan(2)
    await expectEqualCopies(main.db, [office])
  })

  test('an online command runs on the authority, and is refused without a connection', async () => {
    const main = await openAuthority(dialect)
    const office = await addStation(main)
    await office.call('shop.update', { name: 'Tiệm Mây' })
    expect((await office.call('shop.current')).shop.name).toBe('Tiệm Mây')

    office.isOffline = true
    await expect(office.sync()).rejects.toThrow('sync.errors.offline')
    expect(await office.refused('shop.update', { name: 'Khác' })).toMatchObject({
      message_code: 'sync.errors.needsConnection',
    })
    expect((await main.call('shop.current')).shop.name).toBe('Tiệm Mây')
  })
})
