import { perBox } from '@main/printing/drawing/boxes'
import { drawingOf } from '@main/printing/drawing/fallback'
import { fieldsOf } from '@main/printing/drawing/fields'
import { commandLineProfile, ownPaper } from '@main/printing/drawing/paper'
import { expect, test } from 'vitest'
import { openTestShop } from '../support/shop'

test('each box has its own label, and only the first asks for the COD', async () => {
  const shop = await openTestShop('sqlite')
  const shirt = await shop.product('AO', { stock: 5 })
  const order_ids = [await shop.order([[shirt, 3]], { box_count: 2 })]
  const printout = await shop.call('templates.printout', { template: 'label', order_ids })
  const labels = perBox(printout.contents[0]).map(drawingOf(printout, ownPaper('label')).compose)
  expect(labels.map((html) => [/stamp">(\d\/\d)</.exec(html)[1], /300[.,]000/.test(html)])).toEqual([
    ['1/2', true],
    ['2/2', false],
  ])
  const slip = await shop.call('templates.printout', { template: 'packing_slip', order_ids })
  expect(perBox(slip.contents[0])).toHaveLength(1)
})

test('a product label leaves the SKU out when the shop does not use it as a barcode', async () => {
  const shop = await openTestShop('sqlite')
  const variations = [{ id: await shop.product('AO'), count: 1 }]
  const codes = async (use_custom_id_for_barcode) => {
    await shop.call('shop.updateSettings', { use_custom_id_for_barcode })
    const printout = await shop.call('templates.printout', { template: 'product_label', variations })
    return [...new Set(fieldsOf(printout, printout.contents[0]).product.codes)]
  }
  expect([await codes(true), await codes(false)]).toEqual([['AO', '1-1'], ['1-1']])
})

test.each([
  ['label', 'escpos', {}, 800],
  ['receipt', 'tspl', {}, 576],
  ['invoice_a4', 'escpos', {}, 576],
  ['invoice_a4', 'zpl', {}, 800],
  ['pick_list', 'escpos', { dots: 384 }, 384],
  ['receipt', 'escpos', { dpi: 180 }, 512],
  ['label', 'zpl', { dpi: 300 }, 1184],
])('from the command line, a %s in %s with %o is %i dots wide', (template, language, head, dots) => {
  expect(commandLineProfile(template, language, head).dot_width).toBe(dots)
})
