import type { Offer } from '@shared/affiliate'
import { scale, sum } from '@shared/arithmetic'
import { SOLD_KINDS } from '@shared/catalog/kinds'
import { byId, present } from '@shared/collections'
import type { ForeignCurrency } from '@shared/currencies'
import type { Day } from '@shared/dates'
import { fieldRefusal } from '@shared/failure'
import { MAX_AMOUNT } from '@shared/money'
import { lineTotal, ownDiscount, WHOLE_RATE } from '@shared/order-totals'
import { type SalePrice, salePrice } from '@shared/price-lists'
import { toMilli } from '@shared/quantity'
import { taxRatesOf } from '../catalog/categories'
import { requireVariations } from '../catalog/store'
import { applyingLists, type Circumstances } from '../price-lists/applying'
import { findListPrices } from '../price-lists/store'
import type { Shop } from '../shop/tables'
import type { Db } from '../tables'
import type { Line } from './input'
import type { LineDraft } from './record'
import type { Order, OrderItem, OrderWithItems } from './tables'

export function quoteOf(order: Partial<Order>): ForeignCurrency | undefined {
  const { order_currency: currency, currency_rate_micro: rate_micro } = order
  return currency && rate_micro ? { currency, rate_micro } : undefined
}

/** The part of an order's tax that was given as an amount, by a file or a program, and follows from no rate. */
export function statedTax({ order, items }: OrderWithItems): number {
  if (order.tax_included) return order.tax
  if (!items.some((item) => item.tax_rate === 0 && item.tax > 0)) return 0
  const byRate = [...Map.groupBy(items, (item) => item.tax_rate)]
  const net = (item: OrderItem): number => item.total - item.discount
  return order.tax - sum(byRate, ([rate, taxed]) => scale(sum(taxed, net), rate, WHOLE_RATE))
}

export function orderDiscountOf({ order, items }: OrderWithItems): number {
  return order.discount - sum(items, ownDiscount)
}

interface Terms {
  shop: Shop
  /** Of the order's warehouse, if it is an affiliate's. */
  offer: Offer | undefined
  quote: ForeignCurrency | undefined
  /** What decides its price lists. */
  sale: Circumstances
  day: Day
  /** False where the order's tax was given as an amount. */
  usesRates: boolean
  /** The lines that the order has. Each keeps its id, name and tax rate for as long as it stays. */
  sold?: readonly OrderItem[]
}

/** A line that keeps its price keeps the name of the list that gave it. */
function givenPrice(typed: Pick<Line, 'price' | 'price_list'>, sold?: OrderItem): SalePrice | undefined {
  if (sold && (typed.price ?? sold.price) === sold.price) return sold
  return typed.price === undefined ? undefined : { price: typed.price, price_list: typed.price_list || null }
}

/** Checks typed lines, and fills in their names, prices and tax rates. */
export async function draftLines(db: Db, lines: readonly Line[], terms: Terms): Promise<LineDraft[]> {
  const variationIds = lines.map((line) => line.variation_id)
  const variations = await requireVariations(db, variationIds)
  const rates = terms.usesRates ? await taxRatesOf(db, variations) : undefined
  const unpriced = lines.flatMap((line) => (line.price === undefined ? line.variation_id : []))
  const mayBeListed = unpriced.some((id) => variations.get(id)?.any_price_list)
  const lists = mayBeListed ? await applyingLists(db, terms.sale, terms.day) : []
  const listPricesOf = await findListPrices(db, lists.length > 0 ? unpriced : [])
  const unclaimed = byId(terms.sold ?? [])
  return lines.map(({ id = '', variation_id, quantity, discount_rate = 0, ...typed }, index): LineDraft => {
    const { product_name, kind, retail_price, currency_prices } = present(variations.get(variation_id))
    const sold = unclaimed.get(id)?.variation_id === variation_id ? unclaimed.get(id) : undefined
    unclaimed.delete(id)
    if (!sold && !SOLD_KINDS.includes(kind)) {
      throw fieldRefusal(`items.${index}.quantity`, 'catalogue.errors.notSold', { name: product_name })
    }
    const { price, price_list } =
      givenPrice(typed, sold) ??
      salePrice(
        {
          retail_price,
          currency_prices: JSON.parse(currency_prices),
          list_prices: listPricesOf(variation_id),
        },
        quantity,
        { ...terms, lists },
      )
    const quantity_milli = toMilli(quantity)
    const total = lineTotal({ price, quantity_milli })
    if (total > MAX_AMOUNT) throw fieldRefusal(`items.${index}.quantity`, 'orders.errors.lineTooLarge')
    const line_discount = discount_rate ? scale(total, discount_rate, WHOLE_RATE) : typed.line_discount
    if (line_discount > total)
      throw fieldRefusal(`items.${index}.line_discount`, 'orders.errors.discountTooLarge')
    return {
      id: sold?.id,
      variation_id,
      name: sold?.name ?? product_name,
      quantity_milli,
      price,
      price_list,
      parts: sold?.parts,
      line_discount,
      discount_rate,
      is_upsale: Number(typed.is_upsale ?? sold?.is_upsale ?? 0),
      tax_rate: sold?.tax_rate ?? rates?.get(variation_id) ?? 0,
    }
  })
}

/** The reduction on the whole order. A percentage is taken of what the lines cost after their own discounts and promotions. */
export function orderDiscount(lines: readonly LineDraft[], amount: number, rate: number): number {
  const net = sum(lines, (line) => lineTotal(line) - ownDiscount(line))
  if (rate) return scale(net, rate, WHOLE_RATE)
  if (amount > net) throw fieldRefusal('order_discount', 'orders.errors.discountTooLarge')
  return amount
}

export function refuseVoucherOverDiscount(order: Order): void {
  if (order.marketplace_voucher > order.discount) {
    throw fieldRefusal('marketplace_voucher', 'orders.errors.voucherTooLarge')
  }
}
