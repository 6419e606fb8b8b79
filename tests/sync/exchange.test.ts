import { describe, expect, test } from 'vitest'
import { DIALECTS } from '../support/shop'
import { addStation, openAuthority, openItems, sale, settle } from './network'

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
