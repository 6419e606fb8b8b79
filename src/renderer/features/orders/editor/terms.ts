import type { VariationView } from '@core/catalog/views'
import type { ShopSettings } from '@core/shop/settings'
import { scale, sum } from '@shared/arithmetic'
import { byId, unique } from '@shared/collections'
import type { ForeignCurrency } from '@shared/currencies'
import {
  type Charges,
  type LineAmounts,
  type LineToPrice,
  lineTotal,
  ownDiscount,
  priceLines,
  sumLines,
  WHOLE_RATE,
} from '@shared/order-totals'
import { discountOf, type OrderPromotion } from '@shared/promotions/granted'
import { toMilli } from '@shared/quantity'
import type { UseFormReturn } from 'react-hook-form'
import { useWatch } from 'react-hook-form'
import { useRead } from '../../../app/api'
import type { OrderDetail } from '../detail/sections'
import { quoteOf } from '../Totals'
import { changedKeys } from './combine'
import { type Draft, type DraftItem, draftOf } from './draft'

/** What every part of the editor works with. */
export interface EditorProps {
  form: UseFormReturn<Draft>
  settings: ShopSettings
  /** Absent for a new order. */
  detail?: OrderDetail
}

export function useDraftVariations({ control }: UseFormReturn<Draft>): Map<string, VariationView> {
  const variation_ids = useWatch({
    control,
    compute: (draft) => unique(draft.items.map((item) => item.variation_id)),
  })
  return byId(useRead('catalog.variations', { variation_ids }, { keepPrevious: true }).data ?? [])
}

/** An order keeps the rate that it was quoted at. */
export function quoteFor(
  currency: string | null,
  { settings, detail }: EditorProps,
): ForeignCurrency | undefined {
  if (detail?.order.order_currency === currency) return quoteOf(detail.order)
  return settings.multiple_currency.find((foreign) => foreign.currency === currency)
}

export function lineToPrice(item: DraftItem): LineToPrice {
  const line = { price: item.price ?? 0, quantity_milli: toMilli(item.quantity ?? 0) }
  const byRate = scale(lineTotal(line), item.discount_rate, WHOLE_RATE)
  return { ...line, line_discount: item.discount_rate ? byRate : (item.line_discount ?? 0) }
}

export type PricedLine = LineAmounts & { tax_rate?: number }

/** What promotions take off each of the draft's lines, and whether they were worked out anew. */
interface Promoted {
  ofLines: readonly OrderPromotion[][]
  isRepriced: boolean
}

function pricedLines(
  draft: Draft,
  variations: Map<string, VariationView>,
  promoted: Promoted,
  props: EditorProps,
): PricedLine[] {
  const { detail } = props
  const changed = detail && changedKeys(draftOf(detail), draft)
  const isChanged = promoted.isRepriced || changed?.includes('items') || changed?.includes('order_discount')
  if (detail && !isChanged) return detail.order.items
  const sold = byId(detail?.order.items ?? [])
  const statedTax = detail?.stated_tax ?? 0
  const lines = draft.items.map((item, index) => {
    const promotion_discount = discountOf(promoted.ofLines[index] ?? [])
    const rate = statedTax ? 0 : variations.get(item.variation_id)?.tax_rate
    return {
      ...lineToPrice(item),
      promotion_discount,
      tax_rate: sold.get(item.line_id ?? '')?.tax_rate ?? rate,
    }
  })
  const net = Math.max(
    0,
    sum(lines, (line) => lineTotal(line) - ownDiscount(line)),
  )
  const discount = draft.discount_rate
    ? scale(net, draft.discount_rate, WHOLE_RATE)
    : (draft.order_discount ?? 0)
  return priceLines(lines, discount, statedTax, includesTax(props))
}

export function includesTax({ settings, detail }: EditorProps): boolean {
  return detail ? detail.order.tax_included : settings.prices_include_tax
}

/** What saving would make of the figures. */
export function draftFigures(
  draft: Draft,
  variations: Map<string, VariationView>,
  promoted: Promoted,
  props: EditorProps,
): { charges: Charges; lines: PricedLine[] } {
  const lines = pricedLines(draft, variations, promoted, props)
  const {
    prepaid = 0,
    prepaid_by_point = 0,
    points_spent = 0,
    exchange_payment = 0,
  } = props.detail?.order ?? {}
  const charges = {
    ...sumLines(lines),
    shipping_fee: draft.shipping_fee ?? 0,
    surcharge: draft.surcharge ?? 0,
    prepaid: prepaid + sum(draft.payments, (payment) => payment.amount ?? 0),
    prepaid_by_point:
      draft.points === points_spent ? prepaid_by_point : (draft.points ?? 0) * props.settings.point_value,
    exchange_payment,
  }
  return { charges, lines }
}
