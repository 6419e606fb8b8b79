import { formatPriceString, parsePriceString, priceIn, toForeignAmount } from '@shared/currencies'
import { defaultMoneyFormat } from '@shared/money'
import { priceLines } from '@shared/order-totals'
import { expect, test } from 'vitest'

const dong = defaultMoneyFormat('VND')
const dollar = { currency: 'USD', rate_micro: 25_400_000_000 }

test.each([
  ['250000', { VND: 250_000 }],
  ['VND=>250000; usd => 9.9, JPY=>1500', { VND: 250_000, USD: 990, JPY: 1500 }],
  ['', {}],
  ['EUR=>9', null],
  ['USD=>1;USD=>2', null],
  ['VND=>250.000', null],
  ['USD=>-1', null],
  ['USD 9', null],
])('the price string "%s" is %j', (text, prices) => {
  expect(parsePriceString(text, dong, ['USD', 'JPY'])).toEqual(prices)
})

test('prices are written back in whole units', () => {
  expect(formatPriceString({ USD: 990, THB: 30_000, JPY: 1500 }, dong)).toBe('USD=>9.90; THB=>300; JPY=>1500')
})

test('a variation’s own foreign price wins, at the shop’s rate', () => {
  const variation = { retail_price: 250_000, currency_prices: { USD: 990 } }
  expect(priceIn(variation, dollar, dong)).toBe(251_460)
  expect(priceIn(variation, { currency: 'JPY', rate_micro: 170_000_000 }, dong)).toBe(250_000)
  expect(toForeignAmount(251_460, dollar, dong)).toBe(990)
  expect(toForeignAmount(1000, { currency: 'VND', rate_micro: 40 }, defaultMoneyFormat('USD'))).toBe(250_000)
})

test('tax is rounded once per rate, after discounts, and not added where prices include it', () => {
  const line = (price, tax_rate) => ({ price, tax_rate, quantity_milli: 1000, line_discount: 0 })
  const lines = [line(105, 1000), line(105, 1000), line(1000, 800), line(500, 0)]
  expect(priceLines(lines, 0, 0).map((priced) => priced.tax)).toEqual([11, 10, 80, 0])
  expect(priceLines([line(1000, 800)], 500, 0)[0].tax).toBe(40)
  expect(priceLines(lines, 0, 0, true).map((priced) => priced.tax)).toEqual([0, 0, 0, 0])
})
