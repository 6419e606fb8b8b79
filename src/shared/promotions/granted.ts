import { z } from 'zod'
import { sum } from '../arithmetic'
import { Id, SignedQuantity, text } from '../fields'
import { MAX_AMOUNT } from '../money'
import { isOnGoods, PROMOTION_KINDS, type PromotionKind } from './kinds'

/** What one promotion gives a sale. A sale carries it, so that nothing has to price that sale again. */
export const Granted = z.strictObject({
  promotion_id: Id,
  revision: z.int().min(1).max(1_000_000_000),
  name: text(100),
  kind: z.enum(PROMOTION_KINDS),
  /** Empty unless it is a coupon. */
  code: text(100),
  /** `line` counts the bought lines from 0. */
  shares: z
    .array(z.strictObject({ line: z.int().min(0), discount: z.int().min(0).max(MAX_AMOUNT) }))
    .max(2000),
  gifts: z.array(z.strictObject({ variation_id: Id, quantity: SignedQuantity.positive() })).max(100),
})
export type Granted = z.output<typeof Granted>

export const GrantedList = z.array(Granted).max(200)

/** What an order's line keeps of a promotion. */
export interface LinePromotion {
  promotion_id: string
  revision: number
  name: string
  kind: PromotionKind
  code: string
  /** The order that it was first given to. A coupon is used once for each. */
  use_id: string
  discount: number
}

export interface PromotedLine {
  /** A JSON list of `LinePromotion`, or null. */
  promotions?: string | null
}

export function promotionsOf(line: PromotedLine): LinePromotion[] {
  return line.promotions ? JSON.parse(line.promotions) : []
}

export function isGift(line: PromotedLine): boolean {
  return promotionsOf(line).some(({ kind }) => kind === 'gift')
}

/** The two columns of a line that has these promotions. */
export function promotionColumns(promotions: readonly LinePromotion[]): {
  promotions: string | null
  promotion_discount: number
} {
  return {
    promotions: promotions.length > 0 ? JSON.stringify(promotions) : null,
    promotion_discount: discountOf(promotions),
  }
}

export type OrderPromotion = Pick<LinePromotion, 'promotion_id' | 'name' | 'kind' | 'code' | 'discount'>

/** Each promotion of an order once, with all that it took off, in the order in which they were applied. */
export function sumPromotions(promotions: readonly OrderPromotion[]): OrderPromotion[] {
  const summed = new Map<string, OrderPromotion>()
  for (const { promotion_id, name, kind, code, discount } of promotions) {
    const key = `${promotion_id} ${code}`
    summed.set(key, { promotion_id, name, kind, code, discount: discount + (summed.get(key)?.discount ?? 0) })
  }
  return [...summed.values()].sort(
    (a, b) => PROMOTION_KINDS.indexOf(a.kind) - PROMOTION_KINDS.indexOf(b.kind),
  )
}

export function promotionsOfGranted(granted: readonly Granted[]): OrderPromotion[] {
  return sumPromotions(
    granted.map((one) => ({ ...one, discount: sum(one.shares, (share) => share.discount) })),
  )
}

/** Each promotion of one bought line, with its share. */
export function grantedOnLine(granted: readonly Granted[], index: number): OrderPromotion[] {
  return granted.flatMap(({ shares, gifts: _gifts, ...one }) =>
    shares.flatMap(({ line, discount }) => (line === index ? { ...one, discount } : [])),
  )
}

export function discountOf(promotions: readonly OrderPromotion[]): number {
  return sum(promotions, ({ discount }) => discount)
}

/** What a line's own promotions take off it, without its share of those on the order. */
export function discountOnGoods(promotions: readonly OrderPromotion[]): number {
  return discountOf(promotions.filter(({ kind }) => isOnGoods(kind)))
}
