import type { Shop } from '@core/shop/tables'
import type { Filters } from '@core/templates/liquid'
import { TemplateProblem } from '@core/templates/problem'
import { amountInWords } from '@shared/amount-in-words'
import { formatDay } from '@shared/dates'
import type { MessageKey } from '@shared/locales'
import type { PaymentMethod } from '@shared/payment-methods'
import { createTranslator } from '@shared/translator'
import { barcodeSvg, retailBarcodeSvg } from './barcode'
import { qrSvg } from './qr-code'

/** Liquid's arithmetic can leave a fraction of the smallest unit. */
function whole(amount: unknown): number {
  const rounded = Math.round(Number(amount ?? 0))
  if (!Number.isSafeInteger(rounded)) throw new Error('Not an amount')
  return rounded
}

/** Those marked `raw` output only shapes, never the text that they were given. */
export function filtersFor(shop: Shop, dotsPerMm: number): Filters {
  const translator = createTranslator(shop.language, shop)
  return {
    t: (key: string, ...params: [string, unknown][]) =>
      translator.t(`documents.${key}` as MessageKey, Object.fromEntries(params)),
    money: (amount) => translator.money(whole(amount)),
    amount: (amount) => translator.amount(whole(amount)),
    in_words: (amount) => amountInWords(whole(amount), shop, shop.language),
    quantity: translator.quantity,
    day: (day) => formatDay(String(day ?? ''), shop.format_date),
    source: translator.source,
    method: (method: PaymentMethod) => translator.t(`orders.methods.${method}`),
    date_time: (time: string | number | null) => (time ? translator.dateTime(new Date(time).getTime()) : ''),
    barcode: {
      raw: true,
      handler(text: unknown, widthMm: number, heightMm: number, need?: 'optional') {
        const svg = barcodeSvg(String(text ?? ''), { widthMm, heightMm, dotsPerMm })
        if (!svg && need !== 'optional') throw new TemplateProblem('barcode', String(text ?? ''))
        return svg ?? ''
      },
    },
    product_barcode: {
      raw: true,
      handler(codes: unknown, widthMm: number, heightMm: number) {
        const choices = [codes].flat().map(String)
        for (const code of choices) {
          const svg = retailBarcodeSvg(code, { widthMm, heightMm, dotsPerMm })
          if (svg) return svg
        }
        throw new TemplateProblem('barcode', choices[0])
      },
    },
    qr: {
      raw: true,
      handler: (text: unknown, widthMm: number) => (text ? qrSvg(String(text), widthMm * dotsPerMm) : ''),
    },
  }
}
