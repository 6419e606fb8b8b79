import type { Translator } from '../translator'
import type { LevelRule } from './level-rules'

/** Such as "5,000,000 ₫ and 3 orders". */
export function ruleText(
  { least_amount, least_orders, needs_both }: LevelRule,
  { t, money }: Translator,
): string {
  const amount = money(least_amount)
  const orders = t('rewards.levels.orders', { quantity: least_orders })
  if (!least_amount || !least_orders) return least_amount ? amount : orders
  return t(needs_both ? 'rewards.levels.both' : 'rewards.levels.either', { amount, orders })
}
