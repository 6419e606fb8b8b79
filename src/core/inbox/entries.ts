import { refusal } from '@shared/failure'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { command, query } from '../engine/entries'
import { Id } from '../engine/fields'
import { setCustomer } from './links'
import { conversationsOf, inboxConversation, inboxOrders, inboxPage } from './read'
import { settleReply } from './receipts'
import { record } from './record'
import { discardReply, reply, resend } from './reply'
import { attachmentsOf, findConversation, findMessage } from './store'

const MARKS = {
  read: { unread: 0 },
  unread: { unread: 1, needs_answer: 1 },
  done: { unread: 0, needs_answer: 0, awaits_order: 0 },
}

const mark = command({
  name: 'inbox.mark',
  kind: 'request',
  needs: Can.ManageOrders,
  input: z.strictObject({
    id: Id,
    as: z.enum(['read', 'unread', 'done']),
    /** The time of the last message on the user's screen. What came after it stays new. */
    seen_at: z.int().optional(),
  }),
  async run(tx, { id, as, seen_at }) {
    const conversation = await findConversation(tx, id)
    if (!conversation) throw refusal('inbox.errors.notFound')
    const hasNews = seen_at !== undefined && (conversation.last_heard_at ?? 0) > seen_at
    if (!hasNews) await tx.updateTable('conversations').set(MARKS[as]).where('id', '=', id).execute()
    return { id }
  },
})

/** For the main process, which opens it in the browser. */
const attachment = query({
  name: 'inbox.attachment',
  needs: Can.ManageOrders,
  reads: ['chat_messages'],
  input: z.strictObject({ message_id: Id, position: z.int().min(0) }),
  async run(db, { message_id, position }) {
    const message = await findMessage(db, message_id)
    const url = (message && attachmentsOf(message)[position]?.url) ?? ''
    return { url_path: url.startsWith('https://') ? url : null }
  },
})

export const inboxEntries = [
  inboxPage,
  inboxConversation,
  inboxOrders,
  conversationsOf,
  attachment,
  record,
  settleReply,
  reply,
  resend,
  discardReply,
  mark,
  setCustomer,
] as const
