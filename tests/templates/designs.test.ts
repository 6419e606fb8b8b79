import { drawingOf, withOwnTemplateOrOurs } from '@main/printing/drawing/fallback'
import { ownPaper } from '@main/printing/drawing/paper'
import { OPTIONS_OF } from '@shared/print-design'
import { DOCUMENT_KINDS, DOCUMENTS } from '@shared/printing'
import { TEMPLATE_FIELDS } from '@shared/template-fields'
import { describe, expect, test } from 'vitest'
import { DIALECTS, openTestShop } from '../support/shop'

function htmlOf(printout, { source = printout.design.source, ...options } = {}) {
  const design = { ...printout.design, source, options: { ...printout.design.options, ...options } }
  const paper = ownPaper(printout.template, design.options)
  return drawingOf({ ...printout, design }, paper, true).compose(printout.contents[0])
}

const words = (html) => html.replace(/<style>.*<\/style>|<[^>]+>/gs, ' ').replace(/\s+/g, ' ')

describe.each(DIALECTS)('on %s', (dialect) => {
  test('a design is stored, refused with its line when broken, and reset', async () => {
    const shop = await openTestShop(dialect)
    const template = 'receipt'
    await shop.call('templates.saveDesign', { template, source: 'A', options: { footer: 'Hẹn gặp lại' } })
    for (const [source, kind, line] of [
      ['a\n{% if order %}\nb', 'unclosed', 2],
      ['a\n\n{{ order.cod | mony }}', 'unknownFilter', 3],
      ['{% include "package.json" %}', 'unknownTag', 1],
      ['\n{% cycle order.note %}', 'unknownTag', 2],
      [' ', 'blank', 1],
    ]) {
      expect(await shop.refused('templates.saveDesign', { template, source })).toMatchObject({
        message_code: `templates.problems.${kind}`,
        params: { line },
      })
    }
    const stored = () => shop.call('templates.design', { template })
    expect(await stored()).toMatchObject({ source: 'A', options: { footer: 'Hẹn gặp lại' } })
    await shop.call('templates.saveDesign', { template, source: null })
    expect(await stored()).toMatchObject({ source: null, options: { footer: '' } })
    const refused = await shop.refused('templates.setLogo', { png_base64: btoa('<svg/>') })
    expect(refused.errors.png_base64.message_code).toBe('templates.errors.notPng')
  })

  test('a pick list walks the shelves, and product labels are queued by the sixty', async () => {
    const shop = await openTestShop(dialect)
    const [far, near] = [await shop.product('XA', { stock: 9 }), await shop.product('GAN', { stock: 9 })]
    await shop.call('shelves.set', { variation_id: far, shelf: '10.A.1' })
    await shop.call('shelves.set', { variation_id: near, shelf: '2.A.1' })
    const order_ids = [
      await shop.order([
        [far, 1],
        [near, 2],
      ]),
      await shop.order([[near, 3]]),
    ]
    const list = words(htmlOf(await shop.call('templates.printout', { template: 'pick_list', order_ids })))
    expect(list).toContain('2 đơn · 2 mặt hàng · Tổng SL: 6')
    expect(list).toMatch(/2\.A\.1 GAN GAN 5 .* 10\.A\.1 XA XA 1 /)

    const variations = [
      { id: far, count: 50 },
      { id: near, count: 25 },
    ]
    await shop.call('printing.print', { template: 'product_label', variations })
    const jobs = await shop.db.selectFrom('print_jobs').select('subject').orderBy('position').execute()
    expect(jobs.map((job) => JSON.parse(job.subject).variations.map(({ count }) => count))).toEqual([
      [50, 10],
      [15],
    ])
  })
})

test('every default template, listed field and offered option works', async () => {
  const shop = await openTestShop('sqlite')
  for (const template of DOCUMENT_KINDS) {
    const sample = await shop.call('templates.sample', { template })
    const source = Object.values(TEMPLATE_FIELDS[DOCUMENTS[template].subject]).join('\n')
    expect(htmlOf(sample, { source }), template).toContain(sample.shop.name)
    expect(htmlOf(sample, { footer: 'Hẹn <gặp> lại' }), template).toContain('Hẹn &lt;gặp&gt; lại')
    if (OPTIONS_OF[template].includes('mask_phone')) {
      expect(htmlOf(sample, { mask_phone: true }), template).toContain('090****000')
    }
    if (OPTIONS_OF[template].includes('hide_prices')) {
      const price = /(185|370|615)\.000/
      expect(words(htmlOf(sample, { hide_prices: false })), template).toMatch(price)
      expect(words(htmlOf(sample, { hide_prices: true })), template).not.toMatch(price)
    }
  }
})

test.each([
  [
    'tooSlow',
    '{% assign n = (1..9000) %}{% for a in n %}{% for b in n %}{% for c in n %}{% endfor %}{% endfor %}{% endfor %}',
  ],
  ['tooLarge', '{% for a in (1..9999999999) %}x{% endfor %}'],
  ['tooLarge', `{% for a in (1..200) %}${'x'.repeat(50_000)}{% endfor %}`],
  ['tooLarge', "{% assign s = 'xx' %}{% for a in (1..60) %}{% assign s = s | append: s %}{% endfor %}"],
  ['barcode', '{{ order.bill_full_name | barcode: 50, 10 }}'],
])('a template that fails (%s, case %#) gives way to the default label', async (kind, source) => {
  const shop = await openTestShop('sqlite')
  await shop.call('templates.saveDesign', { template: 'label', source })
  const sample = await shop.call('templates.sample', { template: 'label' })
  const problems = []
  const html = await withOwnTemplateOrOurs(
    sample,
    ownPaper('label'),
    async ({ compose }) => compose(sample.contents[0]),
    (problem) => problems.push(problem.kind),
  )
  expect(problems).toEqual([kind])
  expect(words(html)).toContain('615.000 ₫')
})
