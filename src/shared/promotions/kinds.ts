/** In the order in which they are applied. */
export const PROMOTION_KINDS = [
  'combo',
  'upsell',
  'fixed_prices',
  'promotion_product',
  'order_discount',
  'coupon',
  'gift',
] as const
export type PromotionKind = (typeof PROMOTION_KINDS)[number]

/** It is taken off pieces, and not off the order as a whole. */
export function isOnGoods(kind: PromotionKind): boolean {
  return PROMOTION_KINDS.indexOf(kind) < PROMOTION_KINDS.indexOf('order_discount')
}

/** Stands among order sources for sales at the counter, which have none. */
export const COUNTER = 'counter'
export type SaleSource = number | typeof COUNTER
