import { type Action, type Rule, SUBJECT_OF, type Trigger } from './rule'

function setsOff(action: Action, own: Trigger, trigger: Trigger): boolean {
  if (trigger.type === 'order_edited')
    return SUBJECT_OF[own.type] === 'order' && (action.type === 'tag' || action.type === 'assign')
  if (trigger.type === 'order_status' && action.type === 'set_status')
    return trigger.statuses.length === 0 || trigger.statuses.some((status) => status === action.status)
  if (trigger.type !== 'record_edited' || !('table_id' in own) || own.table_id !== trigger.table_id)
    return false
  return 'field' in action && (trigger.field_ids.length === 0 || trigger.field_ids.includes(action.field))
}

function leadsTo(rule: Rule, next: Rule): boolean {
  return rule.actions.some((action) => setsOff(action, rule.trigger, next.trigger))
}

/**
 * The other rules on the shortest way by which a rule could set itself off again. Their conditions may well
 * prevent that, so it is a warning.
 */
export function circleThrough(rule: Rule, others: readonly Rule[]): Rule[] {
  const ways = others.filter((other) => leadsTo(rule, other)).map((other) => [other])
  const reached = new Set(ways.flat())
  for (const way of ways) {
    const last = way.at(-1) ?? rule
    if (leadsTo(last, rule)) return way
    for (const next of others.filter((other) => !reached.has(other) && leadsTo(last, other))) {
      reached.add(next)
      ways.push([...way, next])
    }
  }
  return []
}
