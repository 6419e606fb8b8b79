import type { MessageKey } from './locales'

/** Why a customer's points changed. */
export function pointReason({ basis, points }: { basis: string; points: number }): MessageKey {
  if (basis === 'manual') return 'rewards.points.reasons.manual'
  if (points < 0) return 'rewards.points.reasons.takenBack'
  return basis === 'referral' ? 'rewards.points.reasons.referral' : 'rewards.points.reasons.earned'
}
