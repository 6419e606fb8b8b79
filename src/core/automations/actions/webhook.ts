import { SUBJECT_OF } from '@shared/automations/rule'
import { present } from '@shared/collections'
import { AUTOMATION_EVENT } from '@shared/integrations'
import { enqueue } from '../../webhooks/outbox'
import { requireWebhook } from '../../webhooks/webhooks'
import type { Act } from './scene'

/** Like every webhook it names what it is about. It says of a buyer only what the rule's own words do. */
export const callWebhook: Act<'webhook'> = async (tx, { webhook_id, words }, scene) => {
  const { context, automation, subject, stepId } = scene
  const { type } = automation.rule.trigger
  const webhook = await requireWebhook(tx, present(webhook_id), context.actor)
  const code = subject.values.order_number ?? subject.values.sku ?? subject.values.day ?? null
  const data = {
    step_id: stepId,
    automation: { id: automation.id, name: automation.name },
    trigger: type,
    subject: { kind: SUBJECT_OF[type], id: subject.id, code },
    message: scene.fillIn(words),
  }
  await enqueue(tx, context, webhook.id, [{ type: AUTOMATION_EVENT, subject: String(code ?? ''), data }])
  return { words: scene.translator.t('automations.steps.webhookQueued', { name: webhook.name }) }
}
