import { allocate, scale, sum } from './arithmetic'
import { present } from './collections'
import { MILLI } from './quantity'

export const CHARGE_KINDS = ['discount', 'freight', 'duty', 'other'] as const
export const SPREADS = ['value', 'quantity'] as const

/** A sum on a purchase's bill that belongs to no one line. A discount is always spread by value. */
export interface Charge {
  kind: (typeof CHARGE_KINDS)[number]
  spread: (typeof SPREADS)[number]
  amount: number
}

export interface LandedLine {
  /** Price × quantity. */
  value: number
  discount: number
  /** Its value, less its share of discounts, with its share of the other charges. */
  landed: number
}

export function discountIn(charges: readonly Charge[]): number {
  return sum(charges, ({ kind, amount }) => (kind === 'discount' ? amount : 0))
}

/** Spreads each charge by largest remainder, so the lines add up to the bill. No line falls below nothing. */
export function landLines(
  lines: readonly { price: number; quantity_milli: number }[],
  charges: readonly Charge[],
): LandedLine[] {
  const quantities = lines.map((line) => line.quantity_milli)
  const values = lines.map((line) => scale(line.price, line.quantity_milli, MILLI))
  const goodsValue = sum(values, (value) => value)
  const discounts = allocate(Math.min(goodsValue, discountIn(charges)), values)
  const shares = charges
    .filter((charge) => charge.kind !== 'discount')
    .map(({ amount, spread }) => allocate(amount, spread === 'value' && goodsValue > 0 ? values : quantities))
  return values.map((value, index) => {
    const discount = present(discounts[index])
    return { value, discount, landed: value - discount + sum(shares, (parts) => present(parts[index])) }
  })
}
