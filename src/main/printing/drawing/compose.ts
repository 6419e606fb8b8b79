import type { Template } from '@core/printing/tables'
import type { Shop } from '@core/shop/tables'
import type { MessageKey } from '@shared/locales'
import type { PaymentMethod } from '@shared/payment-methods'
import { createTranslator } from '@shared/translator'
import { Liquid } from 'liquidjs'
import label from '../templates/label.liquid?raw'
import receipt from '../templates/receipt.liquid?raw'
import testPage from '../templates/test-page.liquid?raw'
import { barcodeSvg } from './barcode'
import type { Fields } from './fields'
import type { Paper } from './paper'
import { qrSvg } from './qr-code'

export const TEMPLATE_SOURCES: Record<Template, string> = {
  invoice_a4: receipt,
  invoice_a5: receipt,
  packing_slip: receipt,
  pick_list: '',
  handover_sheet: '',
  product_label: '',
  label,
  receipt,
  test_page: testPage,
}

const RENDER_LIMIT_MS = 10_000

function createEngine(shop: Shop, paper: Paper): Liquid {
  const translator = createTranslator(shop.language, shop)
  const liquid = new Liquid({
    outputEscape: 'escape',
    strictFilters: true,
    // With templates of its own, even none, `include` never looks at the disk.
    templates: {},
    renderLimit: RENDER_LIMIT_MS,
  })
  // The built-in filter would let a buyer's text through as markup.
  liquid.registerFilter('raw', (value) => value)
  liquid.registerFilter('t', (key: string, ...params: [string, unknown][]) =>
    translator.t(`documents.${key}` as MessageKey, Object.fromEntries(params)),
  )
  for (const format of ['money', 'amount', 'quantity', 'source'] as const) {
    liquid.registerFilter(format, translator[format])
  }
  liquid.registerFilter('date_time', (time: string | number) => translator.dateTime(new Date(time).getTime()))
  liquid.registerFilter('barcode', {
    raw: true,
    handler(text: unknown, widthMm: number, heightMm: number, need?: 'optional') {
      const svg = barcodeSvg(String(text ?? ''), { widthMm, heightMm, dotsPerMm: paper.dotsPerMm })
      if (!svg && need !== 'optional') throw new Error(`The barcode ${text} does not fit in ${widthMm} mm`)
      return svg ?? ''
    },
  })
  liquid.registerFilter('method', (method: PaymentMethod) => translator.t(`orders.methods.${method}`))
  liquid.registerFilter('qr', {
    raw: true,
    handler: (text: unknown, widthMm: number) => qrSvg(String(text), widthMm * paper.dotsPerMm),
  })
  return liquid
}

/** Turns a Liquid template into a function from one document's fields to its HTML. */
export function composer(source: string, shop: Shop, paper: Paper): (fields: Fields) => string {
  const liquid = createEngine(shop, paper)
  const parsed = liquid.parse(source)
  const paperFields = { width_mm: paper.widthMm, width_dots: paper.widthDots }
  return (fields) => liquid.renderSync(parsed, { ...fields, paper: paperFields })
}
