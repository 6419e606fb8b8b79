import { compactNumber } from '@shared/reports/compact-number'
import { fillGaps } from '@shared/reports/periods'
import { expect, test } from 'vitest'

const rows = (...keys) =>
  keys.map((key) => ({ key, label: key, success: {}, returned: {}, net: { price: 1 } }))
const shown = (filled) => filled.map((row) => `${row.key}${row.net.price ? '*' : ''}`).join(' ')

test('days and months without orders keep their place', () => {
  const range = { from: '2028-02-28', to: '2028-03-02' }
  expect(shown(fillGaps(rows('2028-03-01'), 'Time.day', range))).toBe(
    '2028-02-28 2028-02-29 2028-03-01* 2028-03-02',
  )
  expect(shown(fillGaps(rows('2025-12', '2026-03'), 'Time.month', {}))).toBe(
    '2025-12* 2026-01 2026-02 2026-03*',
  )
  expect(shown(fillGaps(rows('1926-01-01', '2026-01-01'), 'Time.day', {}))).toBe('1926-01-01* 2026-01-01*')
})

test('axis figures take a suffix', () => {
  const separators = { decimal_separator: ',', group_separator: '.' }
  const figures = [0, 999, 1500, 999_999, -1_250_000, 2e9, 3e12].map((value) =>
    compactNumber(value, separators),
  )
  expect(figures).toEqual(['0', '999', '1,5k', '1M', '-1,25M', '2G', '3T'])
})
