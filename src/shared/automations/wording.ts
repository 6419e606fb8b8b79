import { isShipmentState } from '../carriers/shipment-states'
import type { Translator } from '../translator'
import { weekdayNames } from '../weekdays'
import type { Rule, Step, Trigger } from './rule'

export const MINUTES_IN = { minute: 1, hour: 60, day: 24 * 60 }
export type WaitUnit = keyof typeof MINUTES_IN

/** The largest unit in which a wait is whole. */
export function unitOf(minutes: number): WaitUnit {
  return (
    (['day', 'hour'] as const).find((unit) => minutes > 0 && minutes % MINUTES_IN[unit] === 0) ?? 'minute'
  )
}

function particulars(trigger: Trigger, { t, status, quantity, language }: Translator): string[] {
  if (trigger.type === 'order_status') return trigger.statuses.map(status)
  if (trigger.type === 'order_shipment')
    return trigger.states.filter(isShipmentState).map((state) => t(`carriers.states.${state}`))
  if ('threshold' in trigger) return [quantity(trigger.threshold ?? 0)]
  if (trigger.type !== 'time') return []
  const days = weekdayNames(language).filter(({ value }) => trigger.weekdays.includes(value))
  return [trigger.time, ...(days.length === 7 ? [t('automations.everyDay')] : days.map(({ label }) => label))]
}

export function triggerText({ trigger, delay_minutes, conditions }: Rule, translator: Translator): string {
  const { t } = translator
  const unit = unitOf(delay_minutes ?? 0)
  const when = [t(`automations.triggers.${trigger.type}`), particulars(trigger, translator).join(', ')]
  return [
    when.filter(Boolean).join(': '),
    delay_minutes && t(`automations.waits.${unit}`, { count: delay_minutes / MINUTES_IN[unit] }),
    conditions.length && t('automations.conditionCount', { count: conditions.length }),
  ]
    .filter(Boolean)
    .join(' · ')
}

export function actionsText({ actions }: Rule, { t }: Translator): string {
  return actions.map(({ type }) => t(`automations.actions.${type}`)).join(', ')
}

interface Ended {
  reason: 'conditions' | 'ranBefore' | 'turnedOff' | 'changed' | 'gone' | 'loop' | 'tooOften' | 'fault' | null
  due_at: number | null
  steps: readonly Step[]
}

/** A run in one line: what it did, or why it did not. */
export function runText({ reason, due_at, steps }: Ended, { t }: Translator): string {
  if (reason) return t(`automations.reasons.${reason}`)
  if (due_at) return t('automations.runsAt', { at: due_at })
  const failed = steps.find(({ outcome }) => outcome === 'failed')
  return (failed ? [failed] : steps).map(({ words }) => words.replaceAll('\n', ' · ')).join('; ')
}
