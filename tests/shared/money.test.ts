import { allocate, scale } from '@shared/arithmetic'
import { defaultMoneyFormat, formatMoney, parseAmount } from '@shared/money'
import { priceLines } from '@shared/order-totals'
import { formatQuantity, parseQuantity } from '@shared/quantity'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'

const dong = defaultMoneyFormat('VND')

test.each([
  ['VND', 1_250_000, '1.250.000\u00a0₫'],
  ['VND', -45_000, '-45.000\u00a0₫'],
  ['USD', 123_450, '$1,234.50'],
  ['USD', -5, '-$0.05'],
  ['GBP', 123_400, '£1.234,00'],
  ['PHP', 1500, '₱1,500'],
  ['IDR', 82_500, 'Rp82,500'],
  ['THB', 77_700, '777\u00a0฿'],
  ['THB', 7050, '70.50\u00a0฿'],
  ['KRW', 1_500_000, '₩15.000'],
])('%s %d is written %s', (currency, amount, text) => {
  expect(formatMoney(amount, defaultMoneyFormat(currency))).toBe(text)
})

test.each([
  ['VND', '185.000', 185_000],
  ['VND', '185000 ₫', 185_000],
  ['VND', '185 000', 185_000],
  ['VND', '18.50', null],
  ['VND', '185,000', null],
  ['VND', '185,5', null],
  ['VND', '0.500', null],
  ['VND', '1e6', null],
  ['VND', '30k', 30_000],
  ['VND', '-30 K', -30_000],
  ['VND', '30k5', 30_500],
  ['VND', '1.200k', 1_200_000],
  ['VND', '1tr2', 1_200_000],
  ['VND', '1tr250', 1_250_000],
  ['VND', '1tr50k', 1_050_000],
  ['VND', '1,5tr', 1_500_000],
  ['VND', '1.5 triệu', 1_500_000],
  ['VND', '1,200k', null],
  ['VND', '1.500tr', null],
  ['VND', '1,5tr2', null],
  ['VND', '9999999tr', null],
  ['USD', '30k', null],
  ['VND', '8930001112223', null],
  ['USD', '1,234.5', 123_450],
  ['USD', '.5', 50],
  ['USD', '1,5', null],
  ['USD', '1.005', null],
  ['USD', '1.000', null],
])('in %s, typing %s gives %s', (currency, text, amount) => {
  expect(parseAmount(text, defaultMoneyFormat(currency))).toBe(amount)
})

test('quantities keep three decimals, with either mark where it cannot be grouping', () => {
  const read = ['1,5', '1.5', '13,22', '1.500', '0,0001', 'hai'].map((text) => parseQuantity(text, dong))
  expect(read).toEqual([1.5, 1.5, 13.22, 1500, null, null])
  expect(formatQuantity(1213.22, dong)).toBe('1.213,22')
})

test('scaling is exact beyond 2^53 and rounds halves away from zero', () => {
  expect(scale(999_999_999_999, 999_999, 1_000_000)).toBe(999_998_999_999)
  expect([scale(5, 1, 2), scale(-5, 1, 2), scale(5, 1, -2), scale(4, 1, 3)]).toEqual([3, -3, -3, 1])
})

test('an allocation adds up, and no part is a whole unit from its exact share', () => {
  const weights = fc.array(fc.integer({ min: 1, max: 1e9 }), { minLength: 1, maxLength: 20 })
  const property = fc.property(fc.integer({ min: -1e9, max: 1e9 }), weights, (amount, shares) => {
    const parts = allocate(amount, shares)
    const total = shares.reduce((a, b) => a + b)
    expect(parts.reduce((a, b) => a + b)).toBe(amount)
    for (const [index, part] of parts.entries()) {
      expect(Math.abs(part - (amount * shares[index]) / total)).toBeLessThan(1)
    }
  })
  fc.assert(property, { seed: 1 })
})

test('an order discount is spread over what each line costs after its own discount', () => {
  const lines = [
    { price: 200_000, quantity_milli: 1000, line_discount: 100_000 },
    { price: 100_000, quantity_milli: 2000, line_discount: 0 },
    { price: 0, quantity_milli: 1000, line_discount: 0 },
  ]
  expect(priceLines(lines, 10_000, 29_000)).toMatchObject([
    { total: 200_000, discount: 103_333, tax: 9667 },
    { total: 200_000, discount: 6667, tax: 19_333 },
    { total: 0, discount: 0, tax: 0 },
  ])
})
