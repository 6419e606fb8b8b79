import type { Day } from '@shared/dates'
import type { PromotionKind } from '@shared/promotions/kinds'
import type { Stamp } from '../engine/context'

export interface PromotionRow {
  id: string
  name: string
  kind: PromotionKind
  /** Which of its rules is in force. */
  revision: number
  is_active: number
  is_removed: number
  ends_on: Day | null
  /** Its present `Rule` as JSON. */
  rule: string
}

/** What one promotion gave one order. It follows from the order's lines. */
export interface PromotionUse {
  id: string
  order_id: string
  promotion_id: string
  /** The order that it was first given to, which the parts of a split order share. */
  use_id: string
  code: string
  discount: number
  is_void: number
}

/** A use of a limited coupon, set aside for a sale at a counter. Its id is the sale's. */
export interface CouponHold extends Stamp {
  id: string
  promotion_id: string
  code: string
  phone: string
}

export interface PromotionTables {
  promotions: PromotionRow
  /** Every revision of a promotion as JSON, under `ID:REVISION`. One never changes, so an order can keep it. */
  promotion_rules: { id: string; rule: string }
  /** The id is the code in any letter case. */
  coupon_codes: { id: string; promotion_id: string; code: string }
  coupon_holds: CouponHold
  promotion_uses: PromotionUse
}

export const PROMOTION_TABLE_CLASSES = {
  promotions: 'shared',
  promotion_rules: 'shared',
  coupon_codes: 'shared',
  coupon_holds: 'shared',
  promotion_uses: 'shared',
} as const
