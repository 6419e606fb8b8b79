import { countsAsSale, ORDER_STATUSES, rankOf } from '@shared/order-status'
import { statusAfterNews } from '@shared/order-transitions'
import { expect, test } from 'vitest'

test('ranks put statuses in the order of an order’s life', () => {
  const life = [0, 17, 1, 12, 13, 8, 9, 14, 2, 3, 16, 4, 15, 5, 6, 7]
  expect(life.map(rankOf)).toEqual([0, 0.1, 1, 1.01, 1.02, 1.1, 1.2, 1.3, 2, 3, 3.5, 4, 4.5, 5, 6, 7])
  expect([10, 21, 11, 20].map(rankOf)).toEqual([0, 0, 1, 1])
})

test('only unconfirmed and void orders are not sales', () => {
  expect(ORDER_STATUSES.filter((status) => !countsAsSale(status))).toEqual([0, 10, 21, 17, 6, 7])
})

test.each([
  [0, 16, undefined, 16],
  [2, 1, undefined, 2],
  [11, 1, undefined, 11],
  [9, 6, undefined, 6],
  [2, 6, undefined, 4],
  [3, 5, undefined, 4],
  [16, 7, undefined, 4],
  [4, 5, undefined, 4],
  [4, 3, undefined, 4],
  [4, 3, 999, 4],
  [4, 3, 1001, 3],
  [4, 1, 1001, 4],
  [15, 5, undefined, 15],
  [6, 2, undefined, 6],
  [0, 14, undefined, 14],
  [2, 99, undefined, 2],
])('an order at %d that outside news puts at %d (dated %s) is at %d', (status, reported, at, result) => {
  expect(statusAfterNews({ status, received_at_shop: 0, status_changed_at: 1000 }, reported, at)).toBe(result)
})
