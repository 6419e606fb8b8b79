import type { Day } from '../dates'
import type { Promotion } from './rule'

export const PROMOTION_STATES = ['running', 'upcoming', 'paused', 'ended'] as const
export type PromotionState = (typeof PROMOTION_STATES)[number]

/** A coupon whose uses are all spent has ended too. */
export function stateOf(promotion: Promotion, today: Day, useCount: number): PromotionState {
  const { is_active, starts_on, ends_on, max_uses } = promotion
  if ((ends_on && ends_on < today) || (max_uses > 0 && useCount >= max_uses)) return 'ended'
  if (!is_active) return 'paused'
  return starts_on && starts_on > today ? 'upcoming' : 'running'
}
