import { allocate, scale, sum } from './arithmetic'
import { MILLI } from './quantity'

export interface LineToPrice {
  price: number
  quantity_milli: number
  /** The reduction given on this line alone, for all of its pieces. */
  line_discount: number
  /** What promotions take off it, beside that. */
  promotion_discount?: number
  /** Tax to add to what the line costs after discounts, in hundredths of a percent. */
  tax_rate?: number
}

export interface LineAmounts {
  total: number
  /** The line's own reduction and its promotions', plus its share of the order's. */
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

export const WHOLE_RATE = 10_000

export function lineTotal(line: Pick<LineToPrice, 'price' | 'quantity_milli'>): number {
  return scale(line.price, line.quantity_milli, MILLI)
}

/** All that is off a line before the order's discount is spread. */
export function ownDiscount(line: Pick<LineToPrice, 'line_discount' | 'promotion_discount'>): number {
  return line.line_discount + (line.promotion_discount ?? 0)
}

function netOf(line: LineAmounts): number {
  return Math.max(0, line.total - line.discount)
}

function spread(amount: number, lines: readonly LineAmounts[], part: 'discount' | 'tax'): void {
  const shares = allocate(amount, lines.map(netOf))
  for (const [index, line] of lines.entries()) line[part] += shares[index] ?? 0
}

/**
 * Spreads an order's discount and tax over its lines, so that a later return refunds exact figures.
 * `tax` is an amount already known; the lines' rates add to it, rounded once per rate, unless the prices include it.
 */
export function priceLines<Line extends LineToPrice>(
  lines: readonly Line[],
  orderDiscount: number,
  tax: number,
  isTaxIncluded = false,
): (Line & LineAmounts)[] {
  const totalled = lines.map((line) => ({
    ...line,
    total: lineTotal(line),
    discount: ownDiscount(line),
    tax: 0,
  }))
  spread(orderDiscount, totalled, 'discount')
  spread(tax, totalled, 'tax')
  if (isTaxIncluded) return totalled
  for (const [rate, taxed] of Map.groupBy(totalled, (line) => line.tax_rate ?? 0)) {
    spread(scale(sum(taxed, netOf), rate, WHOLE_RATE), taxed, 'tax')
  }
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
export function amountDue(
  order: Pick<Charges, 'total_price' | 'discount' | 'shipping_fee' | 'surcharge' | 'tax'>,
): number {
  return order.total_price - order.discount + order.shipping_fee + order.surcharge + order.tax
}

/** What the buyer still owes; below zero, a refund is due. */
export function amountOwed(order: Charges): number {
  return amountDue(order) - order.prepaid - order.prepaid_by_point - order.exchange_payment
}

export function codOf(order: Charges): number {
  return Math.max(0, amountOwed(order))
}

/** What is left of a line's amount once the tax that it holds is taken out. */
export function withoutTax(amount: number, rate: number): number {
  return scale(amount, WHOLE_RATE, WHOLE_RATE + rate)
}
