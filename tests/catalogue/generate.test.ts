import { generateSku } from '@shared/catalog/generate'
import { expect, test } from 'vitest'

test('a generated SKU has no accents, takes the separator, and is never one that is taken', () => {
  const of = (colour) => [
    { name: 'Màu', value: colour },
    { name: 'Size', value: '38.5' },
  ]
  expect(generateSku('G01', of('Xanh đậm'), 'dash', [])).toBe('G01-XANHDAM-38.5')
  expect(generateSku('G01', of('Đỏ'), 'space', [])).toBe('G01 DO 38.5')
  expect(generateSku('G01', of('Đô'), 'underscore', ['g01_do_38.5'])).toBe('G01_DO_38.5_2')
})
