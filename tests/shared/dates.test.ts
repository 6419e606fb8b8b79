import { businessDate, formatDateTime, parseDay, quickRange, startOfDay } from '@shared/dates'
import { expect, test } from 'vitest'

test('a sale just after midnight belongs to the shop’s new day', () => {
  const instant = Date.parse('2025-12-31T17:20:00Z')
  expect(businessDate(instant, 'Asia/Ho_Chi_Minh')).toBe('2026-01-01')
  expect(businessDate(instant, 'Europe/London')).toBe('2025-12-31')
  expect(formatDateTime(instant, 'Asia/Ho_Chi_Minh')).toBe('01/01/2026 00:20')
})

test('a day starts at its own midnight on either side of a clock change', () => {
  expect(startOfDay('2011-03-27', 'Europe/London')).toBe(Date.parse('2011-03-27T00:00:00Z'))
  expect(startOfDay('2011-03-28', 'Europe/London')).toBe(Date.parse('2011-03-27T23:00:00Z'))
})

test.each([
  ['today', '2026-03-31', '2026-03-31'],
  ['yesterday', '2026-03-30', '2026-03-30'],
  ['last7Days', '2026-03-25', '2026-03-31'],
  ['last30Days', '2026-03-02', '2026-03-31'],
  ['last90Days', '2026-01-01', '2026-03-31'],
  ['sinceMonthAgo', '2026-02-28', '2026-03-31'],
  ['weekToDate', '2026-03-30', '2026-03-31'],
  ['monthToDate', '2026-03-01', '2026-03-31'],
  ['tomorrow', '2026-04-01', '2026-04-01'],
  ['thisWeek', '2026-03-30', '2026-04-05'],
  ['lastWeek', '2026-03-23', '2026-03-29'],
  ['nextWeek', '2026-04-06', '2026-04-12'],
  ['thisMonth', '2026-03-01', '2026-03-31'],
  ['lastMonth', '2026-02-01', '2026-02-28'],
  ['nextMonth', '2026-04-01', '2026-04-30'],
  ['yearToDate', '2026-01-01', '2026-03-31'],
  ['lastYear', '2025-01-01', '2025-12-31'],
])('on Tuesday 31 March 2026, %s is %s to %s', (name, from, to) => {
  expect(quickRange(name, '2026-03-31')).toEqual({ from, to })
})

test('typed days are day first, and must exist', () => {
  expect(['3/4/2026', '31/02/2026', '2026', ''].map((text) => parseDay(text))).toEqual([
    '2026-04-03',
    null,
    null,
    null,
  ])
})
