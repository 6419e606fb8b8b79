import { describeHandover } from '@core/handover/describe'
import { labelCode } from '@shared/waybills/label-code'
import { describe, expect, test } from 'vitest'
import { DIALECTS } from '../support/shop'
import { GHN, JT, openDock } from './dock'

const says = (key) => expect.stringContaining(`handover.errors.${key}`)

describe.each(DIALECTS)('handing over, on %s', (dialect) => {
  test('ships the scanned orders, tells their shipments, and is completed by the signature', async () => {
    const { shop, shirt, handover_id, pack, scan, detail, statusOf, statesOf } = await openDock(dialect)
    const [first, second, left] = [
      await pack('A1'),
      await pack('A2', { shipping_fee: 30_000 }),
      await pack('A3'),
    ]
    const plain = await pack(undefined, { partner_id: null })
    expect(JSON.stringify(await shop.refused('handovers.handOver', { handover_id }))).toEqual(says('empty'))
    expect(await scan('a1')).toMatchObject({ outcome: 'accepted', count: 1 })
    await scan((await shop.getOrder(second)).display_id)
    await scan((await shop.getOrder(plain)).display_id)
    expect(await detail()).toMatchObject({ display_id: '30010000001', status: 0, unscanned: [{ id: left }] })
    expect(await shop.call('handovers.open', { partner_id: GHN })).toEqual({ id: handover_id })
    expect(await shop.call('handovers.pickups')).toMatchObject([
      { partner_id: GHN, is_started: true, unscanned: 1 },
    ])
    expect(JSON.stringify(await shop.refused('handovers.complete', { handover_id }))).toEqual(
      says('inStatus.0'),
    )
    expect(
      (await shop.refused('handovers.handOver', { handover_id, driver_phone: 'abc' })).errors,
    ).toHaveProperty('driver_phone')

    await shop.call('handovers.handOver', { handover_id, driver_name: 'Tài', driver_phone: '090 000 0001' })
    expect([await statusOf(first), await statusOf(second), await statusOf(left)]).toEqual([2, 2, 9])
    expect(await shop.getOrder(plain)).toMatchObject({ status: 2, partner_id: GHN })
    expect(await statesOf(first)).toEqual(['on_the_way'])
    expect(await describeHandover(shop.db, handover_id)).toMatchObject({
      status: 1,
      driver_phone: '0900000001',
      parcels: [{ trackings: ['A1'] }, { trackings: ['A2'], cod: 130_000 }, { trackings: [] }],
      totals: { orders: 3, boxes: 3, cod: 330_000 },
    })
    expect(JSON.stringify(await shop.refused('handovers.scan', { handover_id, code: 'A3' }))).toEqual(
      says('inStatus.1'),
    )
    await shop.call('handovers.complete', { handover_id })
    expect(await shop.call('handovers.ofOrder', { order_id: first })).toMatchObject([
      { id: handover_id, status: 2 },
    ])
    expect(await shop.call('handovers.page', { status: 2 })).toMatchObject({ total: 1, rows: [{ boxes: 3 }] })
    expect(JSON.stringify(await shop.refused('handovers.cancel', { handover_id }))).toEqual(
      says('inStatus.2'),
    )
    expect(await shop.stock(shirt)).toEqual([1996, 1996])
    expect(await shop.problems()).toEqual([])
  })

  test('refuses every parcel that must not go, and counts none of them', async () => {
    const { shop, pack, scan, outcomes, detail } = await openDock(dialect)
    await pack('GOOD')
    await pack('JT', { partner_id: JT })
    await shop.move(await pack('CANCELLED'), 6)
    await pack('OPEN', { status: 1 })
    await pack('GONE', { status: 2 })
    const changed = await pack('VOID')
    await shop.call('printing.print', { template: 'label', order_ids: [changed] })
    await shop.call('orders.addPayment', { order_id: changed, method: 'cash', amount: 50_000 })
    const rebooked = await pack('OLD')
    await shop.call('shipments.recordState', { tracking: 'OLD', state: 'canceled' })
    await shop.call('shipments.save', { order_id: rebooked, tracking: 'NEW' })
    await pack('ANY', { partner_id: null })
    await scan('ANY', (await shop.call('handovers.open', { partner_id: JT })).id)

    const expected = {
      JT: 'other_carrier',
      CANCELLED: 'cancelled',
      OPEN: 'not_packed',
      GONE: 'already_left',
      VOID: 'label_void',
      OLD: 'waybill_cancelled',
      ANY: 'elsewhere',
      NOSUCH: 'unknown',
    }
    expect(await outcomes(...Object.keys(expected))).toEqual(Object.values(expected))
    expect(await outcomes('GOOD', 'good', 'NEW')).toEqual(['accepted', 'repeated', 'accepted'])
    expect((await detail()).boxes).toBe(2)

    await shop.call('packing.discardLabel', { order_id: changed })
    const { display_id } = await shop.getOrder(changed)
    expect(await outcomes(display_id, 'VOID', labelCode(display_id, 2))).toEqual([
      'label_old',
      'label_unsure',
      'accepted',
    ])
  })

  test('counts each box of an order, and holds the handover until all are there', async () => {
    const { shop, handover_id, pack, scan, outcomes, detail, statesOf } = await openDock(dialect)
    await pack('SAME', { box_count: 2 })
    const split = await pack('B1')
    await shop.call('shipments.save', { order_id: split, tracking: 'B2' })
    expect(await scan('SAME')).toMatchObject({ box: 1, boxes: 2 })
    const { display_id } = await shop.getOrder(split)
    expect(await outcomes('SAME', 'SAME', display_id, 'B2', 'B2')).toEqual([
      'accepted',
      'repeated',
      'needs_waybill',
      'accepted',
      'repeated',
    ])
    expect((await detail()).parcels.map(({ problem }) => problem)).toEqual([null, 'boxes_missing'])
    expect(JSON.stringify(await shop.refused('handovers.handOver', { handover_id }))).toContain(display_id)
    await scan('B1')
    await shop.call('handovers.handOver', { handover_id, driver_count: 4 })
    expect(await statesOf(split)).toEqual(['on_the_way', 'on_the_way'])
    expect((await describeHandover(shop.db, handover_id)).totals).toMatchObject({
      orders: 2,
      boxes: 4,
      cod: 200_000,
    })
  })

  test('an order that is stopped after its scan blocks the rest, until it is taken off or unpacked', async () => {
    const { shop, shirt, handover_id, pack, outcomes, detail, statusOf } = await openDock(dialect)
    const [good, cancelled, repacked, early] = [
      await pack('A1'),
      await pack('A2'),
      await pack('A3'),
      await pack('A4'),
    ]
    await outcomes('A1', 'A2', 'A3', 'A4')
    await shop.move(cancelled, 6)
    await shop.move(repacked, 8, 9)
    await shop.call('shipments.recordState', { tracking: 'A4', state: 'delivered' })
    expect((await detail()).parcels.map(({ problem }) => problem)).toEqual([
      null,
      'cancelled',
      'changed',
      null,
    ])
    expect(JSON.stringify(await shop.refused('handovers.handOver', { handover_id }))).toEqual(says('blocked'))
    expect(await statusOf(good)).toBe(9)

    await shop.call('handovers.takeOff', { handover_id, order_ids: [repacked] })
    await shop.call('shelves.set', { variation_id: shirt, shelf: '1.A.2' })
    expect(await shop.call('unpacking.task', { order_id: cancelled })).toMatchObject({
      lines: [{ shelf: '1.A.2', quantity: 1 }],
    })
    await shop.call('unpacking.finish', { order_id: cancelled, is_scanned: true })
    await shop.refused('unpacking.finish', { order_id: cancelled })
    expect(await shop.call('unpacking.list')).toEqual({ total: 0, done_today: 1, tasks: [] })
    await shop.call('handovers.handOver', { handover_id })
    expect([await statusOf(good), await statusOf(cancelled), await statusOf(early)]).toEqual([2, 6, 3])
    expect(await shop.stock(shirt)).toEqual([1997, 1997])
  })

  test('a recount names the box that is not in the pile, and the one that was never scanned', async () => {
    const { shop, handover_id, pack, outcomes, detail } = await openDock(dialect)
    const [, lost, , missed] = [await pack('A1'), await pack('A2'), await pack('A3'), await pack('A4')]
    await outcomes('A1', 'A2', 'A3')
    expect(
      (await shop.refused('handovers.handOver', { handover_id, driver_count: 2 })).errors,
    ).toHaveProperty('driver_count')
    await shop.call('handovers.recount', { handover_id, is_recounting: true })
    expect(await outcomes('A3', 'A1', 'A1', 'A4')).toEqual(['recounted', 'recounted', 'repeated', 'added'])
    const { parcels } = await detail()
    expect(parcels.filter(({ unseen }) => unseen)).toMatchObject([{ id: lost }])
    expect(parcels.filter(({ is_added }) => is_added)).toMatchObject([{ id: missed }])
    expect(JSON.stringify(await shop.refused('handovers.handOver', { handover_id }))).toEqual(
      says('recounting'),
    )
    await shop.call('handovers.takeOff', { handover_id, order_ids: [lost] })
    await shop.call('handovers.handOver', { handover_id, driver_count: 3 })
  })

  test('is undone until the carrier tells of a parcel', async () => {
    const { shop, handover_id, pack, scan, outcomes, statusOf, statesOf } = await openDock(dialect)
    const [booked, plain] = [await pack('A1'), await pack('A2')]
    await shop.call('shipments.recordState', { tracking: 'A1', state: 'request_received' })
    await outcomes('A1', 'A2')
    await shop.call('handovers.handOver', { handover_id })
    await shop.call('handovers.cancel', { handover_id, reason: 'Xe hỏng' })
    expect([await statusOf(booked), await statesOf(booked), await statesOf(plain)]).toEqual([
      9,
      ['request_received'],
      [null],
    ])

    const again = { handover_id: (await shop.call('handovers.open', { partner_id: GHN })).id }
    for (const code of ['A1', 'A2']) await scan(code, again.handover_id)
    await shop.call('handovers.handOver', again)
    await shop.call('shipments.recordState', { tracking: 'A2', state: 'out_for_delivery' })
    expect(JSON.stringify(await shop.refused('handovers.cancel', again))).toEqual(says('movedOn'))
    expect(await statusOf(booked)).toBe(2)
    await shop.call('handovers.takeOff', { ...again, order_ids: [booked] })
    expect([await statusOf(booked), await statusOf(plain)]).toEqual([9, 2])
    expect(await shop.problems()).toEqual([])
  })
})
