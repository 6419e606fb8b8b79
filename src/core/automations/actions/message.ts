import { wordsProblem } from '@shared/automations/problems'
import { Refusal, refusal } from '@shared/failure'
import { isRecipient } from '@shared/messages'
import { naturalId } from '../../engine/ids'
import { requireSender, requireTemplate, type Sender } from '../../messages/choices'
import { queueMessage, type Words } from '../../messages/queue'
import type { Db } from '../../tables'
import type { Act, Scene } from './scene'

/** Returns the words as they will go out. */
export async function sendWords(
  tx: Db,
  sender: Sender,
  recipients: readonly string[],
  words: Words,
  scene: Scene,
): Promise<Words> {
  const { context, subject, stepId, automation } = scene
  const about = { order_id: subject.order_id ?? null, customer_id: subject.customer_id ?? null }
  let sent = words
  for (const [place, recipient] of recipients.entries()) {
    const id = naturalId('message', stepId, place)
    sent = await queueMessage(tx, context, sender, {
      ...words,
      ...about,
      id,
      recipient,
      automation_name: automation.name,
    })
  }
  return sent
}

export const sendMessage: Act<'message'> = async (tx, action, scene) => {
  const { subject, context, fields, fillIn } = scene
  const { t } = scene.translator
  const { title, body, channel } = await requireTemplate(tx, action.template_id)
  const sender = await requireSender(tx, action.connection_id)
  // The template may have been changed since the rule was saved.
  if (channel !== sender.kind) throw refusal('automations.problems.otherChannel')
  const problem = wordsProblem(`${title} ${body}`, fields)
  if (problem) throw new Refusal(problem)
  const buyer = (channel === 'mail' ? subject.email : subject.phone) ?? ''
  if (action.recipients.length === 0 && !isRecipient(channel, buyer, context.shop.country_code))
    return {
      words: t(channel === 'mail' ? 'automations.steps.noEmail' : 'automations.steps.noPhone'),
      isUnchanged: true,
    }
  const recipients = action.recipients.length > 0 ? action.recipients : [buyer]
  const sent = await sendWords(tx, sender, recipients, { title: fillIn(title), body: fillIn(body) }, scene)
  return {
    words: t('automations.steps.messageQueued', { recipients: recipients.join(', '), words: sent.body }),
  }
}
