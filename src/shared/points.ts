import { scale } from './arithmetic'
import type { Message } from './failure'
import type { MessageKey } from './locales'
import { type Charges, WHOLE_RATE } from './order-totals'

export const MOST_POINTS = 1e9

export interface PointTerms {
  point_value: number
  points_max_rate: number
}

/** By field, why the shop's terms cannot be saved. */
export function pointTermsProblems(
  terms: PointTerms & { spend_per_point: number; referral_points: number },
): Record<string, Message> {
  const { spend_per_point, point_value, points_max_rate: rate } = terms
  const problems: Record<string, Message> = {}
  for (const field of ['spend_per_point', 'referral_points', 'point_value'] as const)
    if (terms[field] < 0) problems[field] = { message_code: 'errors.atLeast', params: { limit: 0 } }
  if (spend_per_point > 0 && point_value >= spend_per_point)
    problems.point_value = { message_code: 'rewards.points.worthTooMuch' }
  if (!Number.isInteger(rate) || rate <= 0 || rate > WHOLE_RATE)
    problems.points_max_rate = { message_code: 'rewards.points.capRange' }
  return problems
}

type Goods = Pick<Charges, 'total_price' | 'discount' | 'tax'>

/** What the buyer pays for the goods alone. Points never pay for shipping, which no return gives back. */
export function payableByPoints({ total_price, discount, tax }: Goods): number {
  return Math.max(0, total_price - discount + tax)
}

/** The most whole points that goods of this value take. */
export function mostPoints(value: number, { point_value, points_max_rate }: PointTerms): number {
  if (point_value === 0) return 0
  return Number((BigInt(value) * BigInt(points_max_rate)) / (BigInt(WHOLE_RATE) * BigInt(point_value)))
}

/** The part of returned goods' value that was paid in points. Imported points were another system's, and stay there. */
export function paidInPoints(
  order: Goods & { prepaid_by_point: number; points_spent: number },
  returnedValue: number,
): number {
  const whole = payableByPoints(order)
  if (order.points_spent === 0 || whole === 0) return 0
  return scale(order.prepaid_by_point, Math.min(whole, returnedValue), whole)
}

/** Why a customer's points changed. */
export function pointReason({ basis, points }: { basis: string; points: number }): MessageKey {
  if (basis === 'manual') return 'rewards.points.reasons.manual'
  if (basis === 'spent')
    return points < 0 ? 'rewards.points.reasons.spent' : 'rewards.points.reasons.givenBack'
  if (points < 0) return 'rewards.points.reasons.takenBack'
  return basis === 'referral' ? 'rewards.points.reasons.referral' : 'rewards.points.reasons.earned'
}
