import { MIGRATIONS } from '@core/migrations'
import Database from 'better-sqlite3'
import { describe, expect, test } from 'vitest'
import { DIALECTS, openTestShop } from '../support/shop'

describe.each(DIALECTS)('scans on %s', (dialect) => {
  test('UPC-A and EAN-13 are one barcode, and other codes keep their zeros', async () => {
    const shop = await openTestShop(dialect)
    const soap = await shop.product('0123', { barcode: '0040001112227' })
    const tea = await shop.product('8930001112223')
    const find = async (code) =>
      (await shop.call('orders.scannedProduct', { readings: [code] })).variation?.id
    for (const code of ['040001112227', '0040001112227', '00040001112227', '0100040001112227']) {
      expect(await find(code)).toBe(soap)
    }
    expect([await find('123'), await find('40001112227')]).toEqual([undefined, undefined])
    expect(await find('010893000111222310L7')).toBe(tea)
    const twin = { name: 'Xà phòng', variations: [{ barcode: '040001112227', retail_price: 1 }] }
    expect(Object.keys((await shop.refused('catalog.createProduct', twin)).errors)).toEqual([
      'variations.0.barcode',
    ])
  })

  test('a GS1 code gives its goods, lot, expiry and amount', async () => {
    const shop = await openTestShop(dialect)
    const milk = await shop.product('SUA', { barcode: '8930001112223' })
    const scan = (fields) => ({ readings: [`0108930001112223${fields}`] })
    expect(await shop.call('packing.lookup', scan('10L7\x1d17271130'))).toMatchObject({
      goods: [{ variation_id: milk }],
      gs1: { lot: 'L7', expiry: '2027-11-30', unclear: null },
    })
    const sold = async (fields) => {
      const { variation, quantity, caution } = await shop.call('orders.scannedProduct', scan(fields))
      return [variation.id, quantity, caution]
    }
    // The shop's day is 1 March 2026.
    expect(await sold('172603013024')).toEqual([milk, 24, null])
    expect(await sold('172602283103001235')).toEqual([milk, 1.235, 'expired'])
    expect(await sold('10L73024')).toEqual([milk, 1, 'unclear'])
  })

  test('a scan names an order, a return or a product, and a repaired one names all that it may be', async () => {
    const shop = await openTestShop(dialect)
    const [telex, vni] = [await shop.product('DD01'), await shop.product('D901')]
    const order_id = await shop.order([[await shop.product('AO', { stock: 5 }), 1]], {
      status: 2,
      tracking: 'GHN1',
    })
    await shop.move(order_id, 3)
    const [item] = await shop.db.selectFrom('order_items').select('id').execute()
    const { id } = await shop.call('returns.create', { order_id, items: [{ item_id: item.id, quantity: 1 }] })
    const named = async (readings, is_repaired = false) =>
      (await shop.call('scanners.identify', { readings, is_repaired })).targets.map((one) => [
        one.kind,
        one.id,
      ])
    expect(await named(['???', 'ghn1'])).toEqual([['order', order_id]])
    expect(await named(['20010000001'])).toEqual([['return', id]])
    expect(await named(['DD01', 'D901'])).toEqual([['product', telex]])
    expect((await named(['DD01', 'D901'], true)).map(([, one]) => one)).toEqual([telex, vni])
    expect(await named(['nothing'])).toEqual([])
  })

  test('a tag carries the SKU if the shop wants that, else the barcode, else two numbers', async () => {
    const shop = await openTestShop(dialect)
    const variations = [{ custom_id: 'A', barcode: '111' }, { barcode: '222' }, { custom_id: 'C' }, {}]
    const { variation_ids } = await shop.call('catalog.createProduct', {
      name: 'Áo',
      variations: variations.map((codes, at) => ({ ...codes, name: `Cỡ ${at}`, retail_price: 1 })),
    })
    for (const [use_custom_id_for_barcode, codes] of [
      [true, ['A', '222', 'C', '1-4']],
      [false, ['111', '222', '1-3', '1-4']],
    ]) {
      await shop.call('shop.updateSettings', { use_custom_id_for_barcode })
      expect((await shop.call('catalog.variations', { variation_ids })).map((one) => one.code)).toEqual(codes)
      for (const [at, code] of codes.entries()) {
        const { variation } = await shop.call('orders.scannedProduct', { readings: [code] })
        expect(variation.id).toBe(variation_ids[at])
      }
    }
  })

  test('a device whose key is not a full set of fields is refused as not connected', async () => {
    const shop = await openTestShop(dialect)
    const device = { path: 'COM5', baud_rate: 9600, vendor_id: '0c2e' }
    expect(JSON.stringify((await shop.refused('scanners.add', device)).errors.path)).toContain(
      'extensionNotConnected',
    )
    await shop.call('scanners.add', { ...device, product_id: '0b6a' })
    expect(await shop.call('scanners.list')).toMatchObject([{ path: 'COM5', kind: 'scanner' }])
  })
})

test('a scanner stored before there were scales is still a scanner', () => {
  const sqlite = new Database(':memory:')
  const migrate = (steps) => sqlite.exec(steps.flatMap((step) => step('sqlite')).join(';'))
  migrate(MIGRATIONS.slice(0, 15))
  sqlite.exec("insert into scanners (id, path, baud_rate) values ('one', 'COM5', 9600)")
  migrate(MIGRATIONS.slice(15))
  expect(sqlite.prepare('select path, kind from scanners').all()).toEqual([{ path: 'COM5', kind: 'scanner' }])
  sqlite.close()
})
