import { barcodeSvg } from '@main/printing/drawing/barcode'
import { encode } from '@main/printing/drawing/encode'
import { drawingOf } from '@main/printing/drawing/fallback'
import { paperFor, standardProfile } from '@main/printing/drawing/paper'
import { expect, test } from 'vitest'
import { decodePrint } from '../support/printer'
import { openTestShop } from '../support/shop'

async function receiptOf(fields, { source = null, statuses = [], settings = {} } = {}) {
  const store = await openTestShop('sqlite', { settings })
  const id = await store.order([[await store.product('AO-1', { price: 185_000, stock: 9 }), 2]], fields)
  await store.move(id, ...statuses)
  const printout = await store.call('templates.printout', { template: 'receipt', order_ids: [id] })
  const design = { ...printout.design, source }
  return drawingOf({ ...printout, design }, paperFor('receipt', standardProfile('receipt'))).compose(
    printout.contents[0],
  )
}

const words = (html) => html.replace(/<style>.*<\/style>|<[^>]+>/gs, ' ').replace(/\s+/g, ' ')

test('a receipt’s figures add up, before and after its COD is collected', async () => {
  const order = {
    order_discount: 20_000,
    shipping_fee: 30_000,
    payments: [{ method: 'cash', amount: 100_000 }],
  }
  expect(words(await receiptOf(order))).toContain(
    'Tiền hàng 370.000 Giảm giá -20.000 Phí vận chuyển 30.000 Tổng cộng 380.000 ₫ Đã thanh toán 100.000 Còn phải trả 280.000',
  )
  const collected = words(await receiptOf(order, { statuses: [1, 2, 3, 16], settings: { language: 'en' } }))
  expect(collected).toContain('Total 380.000 ₫ Paid 380.000 10010000001')
})

test('a buyer’s text stays text whatever the template asks, and a template reads no file', async () => {
  const note_print = '<b>{{ shop.name }}</b>'
  const source = '{{ order.note_print }}|{{ order.note_print | raw }}|{% echo order.note_print %}'
  const escaped = '&lt;b&gt;{{ shop.name }}&lt;/b&gt;'
  expect(await receiptOf({ note_print }, { source })).toBe([escaped, escaped, escaped].join('|'))
  await expect(receiptOf({}, { source: '{% include "package.json" %}' })).rejects.toThrow('include')
})

test('a barcode takes whole dots a module, and is refused below two', () => {
  // Eleven digits are 112 modules, and the quiet zones 20 more.
  const widthIn = (widthMm) =>
    /width="(\d+)"/.exec(barcodeSvg('10010000001', { widthMm, heightMm: 10, dotsPerMm: 8 }))?.[1]
  expect([90, 60, 33, 32].map(widthIn)).toEqual(['528', '396', '264', undefined])
  expect(barcodeSvg('Mã-1', { widthMm: 90, heightMm: 10, dotsPerMm: 8 })).toBeUndefined()
})

test.each([
  ['label', 832, 203, 800],
  ['label', 576, 203, 576],
  ['label', 1248, 300, 1184],
  ['receipt', 832, 203, 576],
  ['receipt', 512, 180, 512],
  ['receipt', 420, 203, 416],
])('a %s on a head of %i dots at %i dpi is %i dots wide', (template, dot_width, dpi, width) => {
  expect(paperFor(template, { ...standardProfile(template), dot_width, dpi }).widthDots).toBe(width)
})

test.each(['escpos', 'tspl', 'zpl'])('%s carries a tall picture dot for dot', async (language) => {
  const [width, height] = [576, 3400]
  const bits = Buffer.from(
    Array.from({ length: (width / 8) * height }, (_, at) => (at * 7 + (at >> 8)) & 0xff),
  )
  const [page, ...others] = await decodePrint(
    encode({ width, height, bits }, { ...standardProfile('receipt'), language }),
    language,
  )
  expect([page.width, page.height, others]).toEqual([width, height, []])
  const wrong = bits.filter(
    (byte, at) => page.isBlack((at % 72) * 8 + 1, Math.floor(at / 72)) !== Boolean(byte & 0x40),
  )
  expect(wrong).toHaveLength(0)
})

test('no run of dots reads as an ESC/POS real-time command', () => {
  const drawerPulse = Buffer.from([0x10, 0x14, 1, 0, 1, 0x10, 0x04, 1])
  const bytes = encode({ width: 64, height: 1, bits: drawerPulse }, standardProfile('receipt'))
  expect(bytes.includes(0x10)).toBe(false)
})
