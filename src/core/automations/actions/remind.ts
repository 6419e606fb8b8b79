import { MINUTE_MS } from '@shared/dates'
import { remindToCall } from '../../calls/reminder-store'
import type { Act } from './scene'

export const remind: Act<'remind'> = async (tx, { note, user_id, in_minutes }, scene) => {
  const { context, subject } = scene
  const { t } = scene.translator
  const words = scene.fillIn(note)
  const reminder = await remindToCall(tx, context, {
    order_id: subject.order_id,
    customer_id: subject.customer_id,
    phone: subject.phone,
    name: 'table_id' in scene.automation.rule.trigger ? subject.label : undefined,
    note: words,
    assignee_id: user_id ?? subject.assignee_id,
    due_at: in_minutes === null ? undefined : context.now + in_minutes * MINUTE_MS,
  })
  if (!reminder) return { words: t('automations.steps.noPhone'), isUnchanged: true }
  if (!reminder.is_new) return { words: t('automations.steps.alreadyReminded'), isUnchanged: true }
  return { words: t('automations.steps.reminded', { words }) }
}
