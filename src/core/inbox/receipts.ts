import type { MessageState, ReplyState } from '@shared/inbox'
import { z } from 'zod'
import { command } from '../engine/entries'
import { Id } from '../engine/fields'
import { naturalId } from '../engine/ids'
import type { Db } from '../tables'
import type { CheckedReceipt } from './heard'
import { findMessage, messageByExternalId, requireConversation, saveConversation } from './store'
import type { ChatMessage } from './tables'

/** Receipts come in any order, so a reply only moves up. WhatsApp may fail one that it first took. */
const PROGRESS: readonly MessageState[] = ['waiting', 'unsure', 'sent', 'failed', 'delivered', 'read']

function movesOn(reply: ChatMessage, state: ReplyState): boolean {
  if (reply.state === 'received') return false
  const wasNeverTaken = reply.state === 'failed' && reply.external_id === null
  return wasNeverTaken || PROGRESS.indexOf(state) > PROGRESS.indexOf(reply.state)
}

interface News {
  state: ReplyState
  external_id?: string
  problem: string
}

async function advance(tx: Db, reply: ChatMessage, { state, problem, ...news }: News): Promise<void> {
  const external_id = news.external_id ?? reply.external_id
  const moved = movesOn(reply, state) ? { state, problem } : undefined
  if (!moved && external_id === reply.external_id) return
  const echo = external_id ? await messageByExternalId(tx, reply.page_id, external_id) : undefined
  if (echo && echo.id !== reply.id && echo.user_id === null)
    await tx.deleteFrom('chat_messages').where('id', '=', echo.id).execute()
  await tx
    .updateTable('chat_messages')
    .set({ external_id, ...moved })
    .where('id', '=', reply.id)
    .execute()
  if (echo && echo.conversation_id !== reply.conversation_id)
    await saveConversation(tx, await requireConversation(tx, echo.conversation_id))
  if (moved && (state === 'failed' || state === 'unsure'))
    await tx
      .updateTable('conversations')
      .set({ needs_answer: 1 })
      .where('id', '=', reply.conversation_id)
      .execute()
}

export async function takeReceipt(
  tx: Db,
  { page_id, prefix }: { page_id: string; prefix: string },
  receipt: CheckedReceipt,
): Promise<void> {
  const { state, external_id, reply_id, up_to } = receipt
  if (up_to) {
    await tx
      .updateTable('chat_messages')
      .set({ state })
      .where('conversation_id', '=', naturalId('conversation', page_id, prefix + up_to.psid, ''))
      .where('state', 'in', state === 'read' ? ['sent', 'delivered'] : ['sent'])
      .where('at', '<=', up_to.at)
      .execute()
    return
  }
  const own = reply_id ? await findMessage(tx, reply_id) : undefined
  const reply = own ?? (external_id ? await messageByExternalId(tx, page_id, external_id) : undefined)
  if (reply?.page_id === page_id) await advance(tx, reply, receipt)
}

/** What came of trying to send a reply. */
export const settleReply = command({
  name: 'inbox.settleReply',
  kind: 'online',
  needs: 'admin',
  input: z.strictObject({
    id: Id,
    state: z.enum(['sent', 'failed', 'unsure']),
    external_id: z.string().max(500).optional(),
    problem: z.string().default(''),
  }),
  async run(tx, { id, ...news }) {
    const reply = await findMessage(tx, id)
    // The service may have told of the reply by webhook while its answer to the call was lost.
    if (reply && (news.state === 'sent' || reply.external_id === null)) await advance(tx, reply, news)
    return { id }
  },
})
