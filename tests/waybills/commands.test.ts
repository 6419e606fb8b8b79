import { naturalId } from '@core/engine/ids'
import { judgeLabelScan } from '@core/labels/store'
import { findByReference, requireOrder } from '@core/orders/store'
import { encodePicture } from '@main/waybills/png'
import { cluesOf } from '@shared/waybills/clues'
import { describe, expect, test } from 'vitest'
import { DIALECTS, openTestShop } from '../support/shop'

const DAY_MS = 86_400_000
const SHOPEE = -3
const [A, B, C] = await Promise.all(
  [1, 2, 3].map(async (mark) => ({
    png: await encodePicture(new Uint8Array(480_000).fill(mark, 0, 1)),
    bars: [],
  })),
)

describe.each(DIALECTS)('on %s', (dialect) => {
  async function openShop() {
    const shop = await openTestShop(dialect)
    const variation_id = await shop.product('AO', { stock: 50 })
    const printable = async (order_id) =>
      (await shop.call('templates.printout', { template: 'label', order_ids: [order_id] })).contents[0].order
    return {
      shop,
      printable,
      order: (fields = {}) => shop.order([[variation_id, 1]], { status: 1, ...fields }),
      store: async (order_id, pages, more = {}) =>
        (await shop.call('waybills.store', { order_id, pages, ...more })).outcome,
      printed: async (order_id) => (await printable(order_id)).waybill,
      deposit: (order_id) => shop.call('orders.addPayment', { order_id, method: 'cash', amount: 1000 }),
      scan: async (order_id, code) => judgeLabelScan(shop.db, await requireOrder(shop.db, order_id), code),
    }
  }

  test('a waybill that comes after packing stops its parcel at handover until it is printed', async () => {
    const { shop, order, store } = await openShop()
    const order_id = await order({ status: 9, partner_id: 5, tracking: 'SPX00000001' })
    const print = () => shop.call('printing.print', { template: 'label', order_ids: [order_id] })
    const { id: handover_id } = await shop.call('handovers.open', { partner_id: 5 })
    const standing = async () => [
      await shop.call('waybills.isUnprinted', { order_id }),
      (await shop.call('handovers.scan', { handover_id, code: 'SPX00000001' })).outcome,
    ]
    await print()
    await store(order_id, [A])
    expect(await standing()).toEqual([true, 'waybill_unprinted'])
    await print()
    expect(await standing()).toEqual([false, 'accepted'])
    expect((await shop.call('scanners.identify', { readings: ['30010000001'] })).targets).toEqual([
      { kind: 'handover', id: handover_id, name: '30010000001' },
    ])
  })

  test('an old file brings back neither a void, a replaced nor a removed waybill', async () => {
    const { shop, order, store, printed, deposit } = await openShop()
    const order_id = await order({ tracking: 'SPX00000001' })
    expect([await store(order_id, [A]), await store(order_id, [A])]).toEqual(['stored', 'unchanged'])
    expect(await printed(order_id)).toEqual([A])
    await deposit(order_id)
    expect([await store(order_id, [A]), await printed(order_id)]).toEqual(['outdated', []])
    await shop.call('waybills.confirm', { order_id })
    expect(await printed(order_id)).toEqual([A])

    expect([await store(order_id, [B, C]), await store(order_id, [A])]).toEqual(['replaced', 'outdated'])
    expect(await printed(order_id)).toEqual([B, C])
    await shop.call('waybills.remove', { order_id })
    expect([await store(order_id, [B, C]), await printed(order_id)]).toEqual(['outdated', []])
    await store(order_id, [A], { mode: 'replace' })
    await store(order_id, [C], { mode: 'append' })
    expect(await printed(order_id)).toEqual([A, C])
    await shop.move(order_id, 6)
    expect(await printed(order_id)).toEqual([])
  })

  test('each box has its waybill, which goes with its shipment', async () => {
    const { shop, order, store, printed } = await openShop()
    const order_id = await order()
    await store(order_id, [A], { tracking: 'GHN00000001' })
    await store(order_id, [B], { tracking: 'GHN00000002' })
    expect([(await shop.getOrder(order_id)).tracking, await printed(order_id)]).toEqual([
      'GHN00000001',
      [A, B],
    ])
    await shop.call('shipments.recordState', { tracking: 'GHN00000001', state: 'canceled' })
    await shop.call('waybills.confirm', { order_id })
    expect(await printed(order_id)).toEqual([B])

    const refused = async (input) => shop.refused('waybills.store', { order_id, pages: [C], ...input })
    expect((await refused({ tracking: 'GHN00000001' })).message_code).toBe(
      'waybills.errors.shipmentCancelled',
    )
    expect((await refused({ order_id: await order(), tracking: 'ghn00000002' })).message_code).toBe(
      'carriers.errors.trackingInUse',
    )
    expect((await refused({ pages: [{ png: '"><script>' }] })).errors).toHaveProperty(['pages.0.png'])
  })

  test('the setting holds back the orders that it names, until they have a good waybill', async () => {
    const { shop, order, store, deposit } = await openShop()
    const ids = [await order(), await order({ source: SHOPEE }), await order({ received_at_shop: true })]
    async function held(hold_without_waybill) {
      await shop.call('shop.updateSettings', { hold_without_waybill })
      const answers = []
      for (const order_id of ids) answers.push((await shop.call('waybills.ofOrder', { order_id })).is_held)
      return answers
    }
    expect(await held('none')).toEqual([false, false, false])
    expect(await held('marketplace')).toEqual([false, true, false])
    expect(await held('all')).toEqual([true, true, false])
    await store(ids[0], [A])
    expect(await held('all')).toEqual([false, true, false])
    await deposit(ids[0])
    expect(await held('all')).toEqual([true, true, false])
  })

  test('a packed parcel whose waybill is void waits for a new one', async () => {
    const { shop, order, store, deposit } = await openShop()
    const order_id = await order()
    const obstacle = async () => (await shop.call('packing.order', { order_id })).obstacle
    await shop.call('shop.updateSettings', { hold_without_waybill: 'all' })
    await store(order_id, [A])
    await shop.call('labels.record', { order_ids: [order_id] })
    await shop.move(order_id, 9)
    await deposit(order_id)
    expect(await obstacle()).toBe('no_waybill')
    await store(order_id, [B])
    expect(await obstacle()).toBe('label_void')
  })

  test('pictures are cleared a month on, except for orders that are still waiting', async () => {
    const { shop, order, store, printed } = await openShop()
    const [gone, waiting] = [await order(), await order()]
    await store(gone, [A])
    await store(waiting, [B])
    await shop.move(gone, 2)
    shop.now += 31 * DAY_MS
    await store(await order(), [C])
    expect([await printed(gone), await printed(waiting)]).toEqual([[], [B]])
    expect(await shop.db.selectFrom('waybill_pictures').select('id').execute()).toHaveLength(2)
  })

  test('a void label still fails after its successor is printed', async () => {
    const { shop, order, printable, deposit, scan } = await openShop()
    const order_id = await order({ tracking: 'GHN00000001' })
    const print = async () => {
      await shop.call('labels.record', { order_ids: [order_id] })
      return (await printable(order_id)).barcode
    }
    expect([await print(), await print()]).toEqual(['10010000001', '10010000001'])
    expect(await scan(order_id, 'GHN00000001')).toBe('good')
    await deposit(order_id)
    await shop.call('packing.discardLabel', { order_id })
    expect(await scan(order_id, '10010000001')).toBe('old')
    expect([await print(), await print()]).toEqual(['100100000010002', '100100000010002'])
    expect(await findByReference(shop.db, '100100000010002')).toMatchObject([{ id: order_id }])
    expect(await scan(order_id, '10010000001')).toBe('old')
    expect(await scan(order_id, '100100000010002')).toBe('good')
    expect(await scan(order_id, 'GHN00000001')).toBe('unsure')

    await shop.call('shipments.recordState', { tracking: 'GHN00000001', state: 'canceled' })
    expect(await shop.call('labels.isVoid', { order_id })).toBe(true)
    expect(await print()).toBe('100100000010003')
    expect([await scan(order_id, '100100000010002'), await scan(order_id, 'GHN00000001')]).toEqual([
      'old',
      'old',
    ])
  })

  test('a page is matched only where it leaves no doubt', async () => {
    const { shop, order } = await openShop()
    await order({ tracking: 'SPXVN0001', custom_id: '261225AAAAAA' })
    await order({ custom_id: '261225BBBBBB' })
    await order({ tracking: '841234567890' })
    await shop.move(await order({ tracking: 'SPXVN0004' }), 6)
    await shop.move(await order({ tracking: 'SPXVN0005' }), 2)
    await order({ custom_id: '185000' })
    const cases = [
      ['Mã vận đơn:spxvn0001', [], [null, [1], 'SPXVN0001']],
      ['', ['https://track.example/?c=SPXVN0001'], [null, [1], 'SPXVN0001']],
      ['Số hiệu 8412 3456 7890', [], [null, [3], '841234567890']],
      ['Mã vận đơn: SPXVN0002 Mã đơn hàng: 261225BBBBBB', [], [null, [2], 'SPXVN0002']],
      ['', ['261225BBBBBB', 'SPXVN0002'], [null, [2], 'SPXVN0002']],
      ['261225BBBBBB', ['SPXVN0002', 'PKG0000002'], [null, [2], null]],
      ['Mã vận đơn: SPXVN0002 261225BBBBBB', ['SPXVN0009'], [null, [2], null]],
      ['Order ID: 185000', [], [null, [6], null]],
      ['COD 185000', [], ['unreadable', [], null]],
      ['261225AAAAAA', ['SPXVN0009'], ['other_tracking', [1], 'SPXVN0009']],
      ['261225BBBBBB', ['SPXVN0001'], ['several', [1, 2], 'SPXVN0001']],
      ['', ['SPXVN0004'], ['cancelled', [4], 'SPXVN0004']],
      ['', ['SPXVN0005'], ['left', [5], 'SPXVN0005']],
      ['', ['SPXVN00011'], ['unknown', [], 'SPXVN00011']],
    ]
    const labels = cases.map(([text, barcodes]) => ({ ...cluesOf(text, barcodes), digest: naturalId(text) }))
    const found = (await shop.call('waybills.match', { labels })).map(({ problem, orders, tracking }) => [
      problem,
      orders.map((one) => Number(one.display_id.slice(4))),
      tracking,
    ])
    expect(found).toEqual(cases.map(([, , expected]) => expected))
  })

  test("a commune's sorting code reaches picked and imported addresses, and no namesake", async () => {
    const { shop, order, printable } = await openShop()
    const phucXa = { id: '00001', place: 'Phường Phúc Xá, Quận Ba Đình, Thành phố Hà Nội', code: 'HN-01' }
    await shop.call('sortCodes.save', { codes: [phucXa] })
    const codeOf = async (fields) => (await printable(await order(fields))).commune_sort_code
    const shipping_address = {
      country_code: '84',
      render_type: 'old',
      street: '5 Yên Phụ',
      commune_id: '00001',
    }
    expect(await codeOf({ full_address: '5 Yên Phụ', shipping_address })).toBe('HN-01')
    expect(await codeOf({ full_address: '5 Yen Phu, P. Phuc Xa, Q.Ba Dinh, TP Hà Nội, Việt Nam' })).toBe(
      'HN-01',
    )
    expect(await codeOf({ full_address: 'Phúc Xá, Ba Đình, Thanh Hoá' })).toBe('')
    expect(await shop.call('sortCodes.list', { search: 'phuc xa' })).toEqual({
      total: 1,
      found: 1,
      rows: [phucXa],
    })
    await shop.call('sortCodes.save', { codes: [{ ...phucXa, code: '' }] })
    expect(await codeOf({ full_address: '5 Yên Phụ', shipping_address })).toBe('')
  })
})
