import { readGs1 } from '@shared/scanning/gs1'
import { expect, test } from 'vitest'

const GTIN = '08930001112223'
const NOTHING = {
  gtin: GTIN,
  lot: null,
  expiry: null,
  serial: null,
  quantity: null,
  weight_grams: null,
  unclear: null,
}

test.each([
  [`]C101${GTIN}10L7\x1d17271130`, { lot: 'L7', expiry: '2027-11-30' }],
  [`]d2\x1d01${GTIN}1727113010L7`, { lot: 'L7', expiry: '2027-11-30' }],
  [`10L7\x1d01${GTIN}21A2134`, { lot: 'L7', serial: 'A2134' }],
  [`01${GTIN}15280200`, { expiry: '2028-02-29' }],
  [`01${GTIN}17270231`, {}],
  [`02${GTIN}3724`, { quantity: 24 }],
  [`01${GTIN}3103001235`, { weight_grams: 1235 }],
  [`01${GTIN}3202000250`, { weight_grams: 1134 }],
  [`(01)${GTIN}(10)L717271130(30)6`, { lot: 'L717271130', quantity: 6 }],
  [
    'https://brand.example/p/01/8930001112223/10/L%2F7+?17=271130&3103=000500&utm=x',
    { lot: 'L/7+', expiry: '2027-11-30', weight_grams: 500 },
  ],
  [`HTTPS://BRAND.EXAMPLE/01/${GTIN}?17=soon&30=-4`, {}],
])('%j is read', (code, fields) => {
  expect(readGs1(code)).toEqual({ ...NOTHING, ...fields })
})

test.each([
  [`]C101${GTIN}10L717271130`, { unclear: '(10)L717271130' }],
  [`01${GTIN}1727113010L73012`, { expiry: '2027-11-30', unclear: '(10)L73012' }],
  [`01${GTIN}301217271130`, { unclear: '(30)1217271130' }],
  [`01${GTIN}30121055`, { unclear: '(30)121055' }],
  [`01${GTIN}10${'X'.repeat(21)}`, { unclear: `(10)${'X'.repeat(21)}` }],
])('%j may have lost a separator, and nothing is guessed', (code, fields) => {
  expect(readGs1(code)).toEqual({ ...NOTHING, ...fields })
})

test.each([
  '8930001112223',
  '10010000017',
  '0108930001112224',
  '01089300011',
  'https://shop.example/01/abc',
  '(10)L7',
  '',
])('%j is not a GS1 code', (code) => expect(readGs1(code)).toBeUndefined())
