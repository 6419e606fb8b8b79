import { allocate, scale, sum } from './arithmetic'
import { MILLI } from './quantity'

export interface LineToPrice {
  price: number
  quantity_milli: number
  /** The reduction given on this line alone, for all of its pieces. */
  line_discount: number
}

export interface LineAmounts {
  total: number
  /** The line's own reduction plus its share of the order's. */
  discount: number
  tax: number
}

export interface Charges {
  total_price: number
  discount: number
  shipping_fee: number
  surcharge: number
  /** Tax that is not already in the prices. */
  tax: number
  prepaid: number
  prepaid_by_point: number
  exchange_payment: number
}

export function lineTotal(line: Pick<LineToPrice, 'price' | 'quantity_milli'>): number {
  return scale(line.price, line.quantity_milli, MILLI)
}

/** Spreads an order's discount and tax over its lines, so that a later return refunds exact figures. */
export function priceLines<Line extends LineToPrice>(
  lines: readonly Line[],
  orderDiscount: number,
  tax: number,
): (Line & LineAmounts)[] {
  const totalled = lines.map((line) => ({
    ...line,
    total: lineTotal(line),
    discount: line.line_discount,
    tax: 0,
  }))
  const netAmounts = (): number[] => totalled.map((line) => Math.max(0, line.total - line.discount))
  const discountShares = allocate(orderDiscount, netAmounts())
  for (const [index, line] of totalled.entries()) line.discount += discountShares[index] ?? 0
  const taxShares = allocate(tax, netAmounts())
  for (const [index, line] of totalled.entries()) line.tax = taxShares[index] ?? 0
  return totalled
}

export function sumLines(lines: readonly LineAmounts[]): Pick<Charges, 'total_price' | 'discount' | 'tax'> {
  return {
    total_price: sum(lines, (line) => line.total),
    discount: sum(lines, (line) => line.discount),
    tax: sum(lines, (line) => line.tax),
  }
}

/** What the order costs the buyer, however it is paid. */
export function amountDue(order: Charges): number {
  return order.total_price - order.discount + order.shipping_fee + order.surcharge + order.tax
}

/** What the buyer still owes; below zero, a refund is due. */
export function amountOwed(order: Charges): number {
  return amountDue(order) - order.prepaid - order.prepaid_by_point - order.exchange_payment
}

export function codOf(order: Charges): number {
  return Math.max(0, amountOwed(order))
}
