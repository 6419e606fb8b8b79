import {
  applyScan,
  askCount,
  EMPTY_BENCH,
  enterCount,
  openOrder,
  refreshOrder,
  unfinishedLines,
} from '@renderer/features/packing/bench'
import { expect, test } from 'vitest'

const goods = (id) => ({ variation_id: id, product_id: id.split('-')[0] })
const order = (id, quantities, obstacle = null) => ({
  id,
  obstacle,
  lines: Object.entries(quantities).map(([variation, quantity]) => ({ ...goods(variation), quantity })),
})
const scan = (bench, ...ids) =>
  ids.reduce((now, id) => applyScan(now, { code: id, orders: [], goods: [goods(id)], quantity: 1 }), bench)

const OUTFIT = order('outfit', { 'hat-1': 1, 'shirt-M': 2 })
const opened = openOrder(EMPTY_BENCH, OUTFIT)

test('a wrong size is answered with the right size, and counts for nothing', () => {
  const { verdict, parcel } = scan(opened, 'shirt-L')
  expect(verdict).toMatchObject({ kind: 'wrong_piece', wanted: { variation_id: 'shirt-M' } })
  expect(parcel.pieces).toEqual([])
})

test('one too many is refused, by scan or by hand, and also just after the last scan', () => {
  const bench = scan(opened, 'hat-1', 'hat-1')
  expect(bench).toMatchObject({ verdict: { kind: 'surplus' }, parcel: { pieces: [{ quantity: 1 }] } })
  expect(enterCount(askCount(opened, OUTFIT.lines[1]), 3, 'in_bulk').verdict.kind).toBe('surplus')
  const sent = { ...EMPTY_BENCH, lastPacked: OUTFIT, verdict: { kind: 'packed', order: OUTFIT } }
  expect(scan(sent, 'shirt-M').verdict.kind).toBe('surplus')
  expect(scan(sent, 'shirt-L').verdict.kind).toBe('no_order')
})

test('fractions add up exactly', () => {
  const cloth = openOrder(EMPTY_BENCH, order('cloth', { 'silk-1': 0.3 }))
  const { parcel } = [0.1, 0.2].reduce((bench, metres) => enterCount(scan(bench, 'silk-1'), metres), cloth)
  expect(parcel.pieces).toEqual([{ variation_id: 'silk-1', quantity: 0.3, method: 'counted' }])
  expect(unfinishedLines(parcel)).toEqual([])
})

test('a typed code is not a scan', () => {
  const { parcel } = applyScan(opened, { code: 'hat-1', orders: [], goods: [goods('hat-1')] }, true)
  expect(parcel.pieces).toMatchObject([{ method: 'ticked' }])
})

test('a code that names both an order and goods is the goods while the parcel has them', () => {
  const both = { code: '1001', orders: [order('1001', { 'bag-1': 1 })], goods: [goods('hat-1')] }
  expect(applyScan(opened, both).verdict.kind).toBe('accepted')
  expect(applyScan(EMPTY_BENCH, both).parcel.order.id).toBe('1001')
})

test('a refused order, or the same order again, does not disturb the open one', () => {
  const begun = scan(opened, 'hat-1')
  expect(openOrder(begun, order('other', {}, 'cancelled')).parcel).toEqual(begun.parcel)
  expect(openOrder(begun, OUTFIT)).toMatchObject({ parcel: begun.parcel, aside: [] })
})

test('an order that changed starts again, whether it was open or set aside', () => {
  const begun = scan(opened, 'hat-1')
  const changed = order('outfit', { 'hat-1': 1, 'shirt-L': 2 })
  const restarted = { verdict: { kind: 'changed' }, parcel: { order: changed, pieces: [] } }
  expect(refreshOrder(begun, changed)).toMatchObject(restarted)
  expect(openOrder(openOrder(begun, order('other', { 'bag-1': 1 })), changed)).toMatchObject(restarted)
})

test('a GS1 code gives its count and lot, and is refused from the day after its expiry', () => {
  const bench = { ...opened, today: '2026-03-01' }
  const scanGs1 = (now, gs1) =>
    applyScan(now, { code: '', orders: [], goods: [goods('shirt-M')], gs1, quantity: gs1.quantity ?? 1 })
  expect(scanGs1(bench, { expiry: '2026-02-28' })).toMatchObject({
    verdict: { kind: 'expired' },
    parcel: { pieces: [] },
  })
  expect(scanGs1(bench, { quantity: 3 }).verdict.kind).toBe('surplus')
  expect(scanGs1(bench, { quantity: 2, lot: 'A' }).parcel.pieces).toMatchObject([{ quantity: 2, lot: 'A' }])
  expect(
    scanGs1(scanGs1(bench, { lot: 'A', expiry: '2026-03-01' }), { lot: 'B' }).parcel.pieces,
  ).toMatchObject([
    { quantity: 1, lot: 'A', expires_on: '2026-03-01' },
    { quantity: 1, lot: 'B' },
  ])
})

test('an order that is taken over or parked stops its packer, and its box is remembered', () => {
  const begun = scan({ ...opened, packerId: 'lan' }, 'hat-1')
  expect(refreshOrder(begun, { ...OUTFIT, holder: { id: 'lan' } }).verdict.kind).toBe('accepted')
  const taken = refreshOrder(begun, { ...OUTFIT, holder: { id: 'minh' } })
  expect(taken).toMatchObject({ verdict: { kind: 'claimed' }, parcel: undefined })
  expect(scan(taken, 'shirt-M').verdict.kind).toBe('claimed')
  expect(openOrder(taken, { ...OUTFIT, count_task_id: 'task' }).verdict.kind).toBe('awaits_count')
  expect(openOrder(taken, OUTFIT).parcel.pieces).toEqual(begun.parcel.pieces)
})
