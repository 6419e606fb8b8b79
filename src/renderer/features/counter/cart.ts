import type { VariationView } from '@core/catalog/views'
import type { Cart, CartLine, Discount } from '@core/counter/carts'
import type { Sale } from '@core/counter/sale'
import { scale, sum } from '@shared/arithmetic'
import { formatAmount, type MoneyFormat, parseAmount } from '@shared/money'
import { lineTotal, priceLines, sumLines, WHOLE_RATE } from '@shared/order-totals'
import {
  discountOf,
  grantedOnLine,
  type OrderPromotion,
  promotionsOfGranted,
} from '@shared/promotions/granted'
import { formatQuantity, fromMilli, MILLI, parseQuantity, toMilli } from '@shared/quantity'
import { v7 } from 'uuid'

const NO_DISCOUNT: Discount = { is_rate: false, value: 0 }
const RATE_PER_PERCENT = 100

export function newCart(tax_included: boolean): Cart {
  const buyer = { bill_full_name: '', bill_phone_number: '' }
  return { id: v7(), lines: [], discount: NO_DISCOUNT, tax_included, ...buyer, tenders: [] }
}

export function withQuantityAdded(line: CartLine, pieces: number): CartLine {
  return { ...line, quantity: fromMilli(toMilli(line.quantity) + toMilli(pieces)) }
}

/** One more piece, or the amount that its barcode states: on the variation's line if it has one. */
export function withPiece(lines: CartLine[], variation: VariationView, quantity = 1): CartLine[] {
  const { id, product_name, name, code, retail_price, tax_rate } = variation
  if (lines.some((line) => line.variation_id === id)) {
    return lines.map((line) => (line.variation_id === id ? withQuantityAdded(line, quantity) : line))
  }
  const names = { variation_id: id, name: product_name, variation_name: name, code }
  return [
    ...lines,
    { ...names, quantity, price: retail_price, listed_price: retail_price, discount: NO_DISCOUNT, tax_rate },
  ]
}

/** Never more than its base, which may have shrunk since the discount was given. */
function discountOn(base: number, { is_rate, value }: Discount): number {
  return Math.min(base, is_rate ? scale(base, value, WHOLE_RATE) : value)
}

export function lineAmounts(line: Pick<CartLine, 'price' | 'quantity' | 'discount'>): {
  total: number
  discount: number
  net: number
} {
  const total = lineTotal({ price: line.price, quantity_milli: toMilli(line.quantity) })
  const discount = discountOn(total, line.discount)
  return { total, discount, net: total - discount }
}

export function promotionsOnLine(cart: Cart, index: number): OrderPromotion[] {
  return grantedOnLine(cart.promotions?.granted ?? [], index)
}

/** After the lines' own discounts and all promotions. */
export function netOfLines(cart: Cart): number {
  const promoted = discountOf(promotionsOfGranted(cart.promotions?.granted ?? []))
  return sum(cart.lines, (line) => lineAmounts(line).net) - promoted
}

export function saleOf(cart: Cart): Sale {
  const { id, tax_included, price_list_id, bill_full_name, bill_phone_number } = cart
  const items = cart.lines.map((line) => {
    const { variation_id, quantity, price, price_list, tax_rate, is_upsale } = line
    return {
      variation_id,
      quantity,
      price,
      price_list,
      tax_rate,
      is_upsale,
      line_discount: lineAmounts(line).discount,
    }
  })
  const order_discount = discountOn(netOfLines(cart), cart.discount)
  return {
    id,
    tax_included,
    price_list_id,
    bill_full_name,
    bill_phone_number,
    items,
    promotions: cart.promotions?.granted,
    order_discount,
  }
}

export type CartTotals = Record<'quantity' | 'total_price' | 'discount' | 'tax' | 'due', number>

export function totalsOf(cart: Cart): CartTotals {
  const sale = saleOf(cart)
  const lines = sale.items.map((item, index) => ({
    ...item,
    quantity_milli: toMilli(item.quantity),
    promotion_discount: discountOf(promotionsOnLine(cart, index)),
  }))
  const totals = sumLines(priceLines(lines, sale.order_discount, 0, sale.tax_included))
  const quantity = fromMilli(sum(lines, (line) => line.quantity_milli))
  return { ...totals, quantity, due: totals.total_price - totals.discount + totals.tax }
}

/** Reads an amount, or a percentage that ends in %. Null if it is neither. */
export function parseDiscount(typed: string, format: MoneyFormat): Discount | null {
  const text = typed.trim()
  if (text === '') return NO_DISCOUNT
  if (!text.endsWith('%')) {
    const value = parseAmount(text, format)
    return value === null || value < 0 ? null : { is_rate: false, value }
  }
  const percent = parseQuantity(text.slice(0, -1).trim(), format)
  const value = percent === null ? Number.NaN : toMilli(percent) / (MILLI / RATE_PER_PERCENT)
  return Number.isInteger(value) && value >= 0 && value <= WHOLE_RATE ? { is_rate: true, value } : null
}

export function discountText({ is_rate, value }: Discount, format: MoneyFormat): string {
  if (value === 0) return ''
  return is_rate ? `${formatQuantity(value / RATE_PER_PERCENT, format)}%` : formatAmount(value, format)
}
