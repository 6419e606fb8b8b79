import { refusal } from '@shared/failure'
import { LONGEST_BODY, withoutAccents } from '@shared/messages'
import { enqueueJobs } from '../connections/outbox'
import type { CommandContext } from '../engine/context'
import { insertRows } from '../engine/rows'
import type { Db } from '../tables'
import type { Sender } from './choices'
import type { SentMessage } from './tables'

export type Words = Pick<SentMessage, 'title' | 'body'>

/** What a sender really sends for these words. A subject is one line, and an SMS has none. */
export function wordsThrough(
  { kind, settings }: Pick<Sender, 'kind' | 'settings'>,
  { title, body }: Words,
): Words {
  if (kind === 'mail') return { title: title.replace(/\s+/g, ' ').trim(), body }
  return { title: '', body: settings.without_accents ? withoutAccents(body) : body }
}

type Draft = Words & Pick<SentMessage, 'id' | 'recipient' | 'order_id' | 'customer_id' | 'automation_name'>

/** Records a message, and on the authority queues its sending. Returns it as it will go out. */
export async function queueMessage(
  tx: Db,
  context: CommandContext,
  sender: Sender,
  draft: Draft,
): Promise<Words> {
  const { id, recipient } = draft
  const words = wordsThrough(sender, draft)
  const limit = LONGEST_BODY[sender.kind]
  if (words.body.trim() === '') throw refusal('messages.errors.nothingToSay')
  if (words.body.length > limit) throw refusal('messages.errors.tooLong', { limit })
  await insertRows(tx, 'sent_messages', [
    {
      ...draft,
      ...words,
      connection_id: sender.id,
      channel: sender.kind,
      state: 'queued',
      problem: null,
      detail: '',
      external_id: null,
      user_id: draft.automation_name === null ? context.actor.id : null,
      created_at: context.now,
      sent_at: null,
    },
  ])
  // One person's messages go in order.
  const job = { type: `messages.${sender.kind}`, key: id, subject: recipient, subject_id: recipient }
  await enqueueJobs(tx, context, [{ ...job, connection_id: sender.id, payload: { id } }])
  return words
}
