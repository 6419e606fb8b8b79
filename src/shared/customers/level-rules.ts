import type { Message } from '../failure'

/** What a customer must have bought to reach a level. A figure of 0 sets no condition. */
export interface LevelRule {
  least_amount: number
  least_orders: number
  /** Of two conditions; otherwise either is enough. */
  needs_both: boolean
}

export interface Bought {
  /** Goods delivered, after discounts and returns. */
  amount: number
  delivered_count: number
}

export interface RuledLevel {
  name: string
  rule: LevelRule | null
}

export function meetsRule({ least_amount, least_orders, needs_both }: LevelRule, bought: Bought): boolean {
  const met = [
    ...(least_amount > 0 ? [bought.amount >= least_amount] : []),
    ...(least_orders > 0 ? [bought.delivered_count >= least_orders] : []),
  ]
  return met.includes(true) && !(needs_both && met.includes(false))
}

/** Whoever meets `rule` also meets `other`: it is enough to try those who only just meet it. */
function implies(rule: LevelRule, other: LevelRule): boolean {
  const { least_amount: amount, least_orders: delivered_count } = rule
  const barely = [
    { amount, delivered_count },
    { amount, delivered_count: 0 },
    { amount: 0, delivered_count },
  ]
  return barely.every((bought) => !meetsRule(rule, bought) || meetsRule(other, bought))
}

/** Why a ladder, from its lowest level up, makes no sense. */
export function ladderProblem(ladder: readonly RuledLevel[]): Message | undefined {
  for (const [place, { name: lower, rule }] of ladder.entries()) {
    if (!rule) continue
    if (!rule.least_amount && !rule.least_orders) return { message_code: 'rewards.levels.noCondition' }
    const easier = ladder.slice(place + 1).find((higher) => higher.rule && implies(rule, higher.rule))
    if (easier) return { message_code: 'rewards.levels.neverHeld', params: { lower, higher: easier.name } }
  }
  return undefined
}
