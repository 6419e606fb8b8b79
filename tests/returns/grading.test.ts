import { DAY_MS } from '@shared/dates'
import { describe, expect, test } from 'vitest'
import { countGrades, withGrade, withScanned } from '../../src/renderer/features/returns/receiving/marks'
import { DIALECTS } from '../support/shop'
import { openBoutique } from './boutique'

describe.each(DIALECTS)('grading what came back, on %s', (dialect) => {
  test('a parcel that still says Shipped restocks only its good pieces, once', async () => {
    const { shop, dress, sell, lineOf } = await openBoutique(dialect)
    const id = await sell([[dress, 4]], {}, [])
    const item_id = await lineOf(id)
    const box = { id, lines: [{ item_id, good: 1, damaged: 1, swapped: 1, missing: 1 }] }
    await shop.refused('returns.grade', { id, lines: [{ item_id, good: 4, missing: 1 }] })
    await shop.refused('returns.grade', {
      id,
      lines: [
        { item_id, good: 1 },
        { item_id, good: 1 },
      ],
    })
    await shop.call('returns.grade', box)
    await shop.refused('returns.grade', box)
    expect(await shop.stock(dress)).toEqual([2, 2])
    expect(await shop.call('returns.arrival', { id })).toMatchObject({
      status: 15,
      lines: [{ received: 3, expected: 1 }],
    })

    await shop.refused('returns.grade', { id, lines: [{ item_id, received: 3, good: 2 }] })
    await shop.call('returns.grade', { id, lines: [{ item_id, received: 3, good: 1 }] })
    expect(await shop.call('returns.arrival', { id })).toMatchObject({ status: 5, obstacle: 'received' })
    expect(await shop.stock(dress)).toEqual([3, 3])
    const { receipts, totals } = await shop.call('returns.receipts', { day: '2026-03-01' })
    expect([receipts.length, totals]).toEqual([2, { good: 2, damaged: 1, swapped: 1, missing: 1 }])
    expect(await shop.call('returns.grades', { id })).toMatchObject([
      { lines: [{ grades: { swapped: 1 } }] },
      {},
    ])
    expect(await shop.problems()).toEqual([])
  })

  test('a buyer is refunded for a damaged piece, but not for a swapped one', async () => {
    const { shop, dress, shirt, sell, giveBack, detail } = await openBoutique(dialect)
    const order = await sell([[dress, 3]])
    expect(await shop.call('returns.arrival', { id: order })).toMatchObject({ obstacle: 'delivered' })
    const id = await giveBack(order, 3)
    const item_id = (await detail(id)).lines[0].id
    await shop.call('returns.grade', { id, lines: [{ item_id, good: 1 }] })
    expect(await detail(id)).toMatchObject({ status: 15, expected: 2 })
    await shop.call('returns.grade', { id, lines: [{ item_id, received: 1, damaged: 1, swapped: 1 }] })
    expect(await detail(id)).toMatchObject({ status: 5, refund_due: 600_000 })
    expect(await shop.stock(dress)).toEqual([3, 3])

    const fake = await giveBack(await sell([[shirt, 1]]), 1)
    const lines = [{ item_id: (await detail(fake)).lines[0].id, swapped: 1 }]
    expect(await shop.call('returns.grade', { id: fake, lines })).toMatchObject({ has_any_come: false })
    expect(await shop.stock(shirt)).toEqual([4, 4])
    expect(await shop.problems()).toEqual([])
  })

  test('overdue parcels are listed by carrier, and stay listed once claimed for', async () => {
    const { shop, dress, shirt, sell, lineOf } = await openBoutique(dialect)
    const old = await sell([[dress, 1]], { partner_id: 5 }, [4])
    shop.now += 3 * DAY_MS
    const newer = await sell([[shirt, 2]], { partner_id: 15 }, [4])
    shop.now += 6 * DAY_MS
    expect(await shop.call('returns.overdue', { days: 7 })).toMatchObject({
      rows: [{ id: old, days: 9 }],
      value: 300_000,
    })
    expect(await shop.call('returns.overdue', { days: 5, carrier: 15 })).toMatchObject({
      rows: [{ id: newer, days: 6 }],
      carriers: [
        { key: 5, count: 1 },
        { key: 15, count: 1 },
      ],
    })
    await shop.call('shipments.writeOff', { order_id: old, reason: 'lost', amount: 250_000 })
    expect(await shop.call('returns.overdue', { days: 7 })).toMatchObject({
      rows: [{ id: old, days: 9, claimed: 250_000 }],
      unclaimed: 0,
    })
    await shop.refused('returns.grade', { id: old, lines: [{ item_id: await lineOf(old), good: 1 }] })
    expect(await shop.stock(dress)).toEqual([4, 4])
  })
})

test('a key grades the piece in the hand, then one not yet graded, and never more than left', () => {
  const line = { item_id: 'a', expected: 2.5 }
  let marks = withGrade(withScanned([], line, 1), line, 'damaged')
  expect(countGrades(marks)).toEqual({ good: 0, damaged: 1, swapped: 0, missing: 0 })
  marks = withGrade(withScanned(marks, line, 1), line, 'missing')
  expect(countGrades(marks)).toEqual({ good: 1, damaged: 1, swapped: 0, missing: 0.5 })
  expect(countGrades(withGrade(marks, line, 'swapped'))).toEqual({
    good: 0,
    damaged: 1,
    swapped: 1,
    missing: 0.5,
  })
})
