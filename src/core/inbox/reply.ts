import { fieldRefusal, refusal } from '@shared/failure'
import {
  chatRules,
  LONGEST_COMMENT,
  type MessageState,
  REPLY_WAYS,
  type ReplyWay,
  replyRoom,
} from '@shared/inbox'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { enqueueJobs, jobIdOf, type NewJob } from '../connections/outbox'
import type { CommandContext } from '../engine/context'
import { command } from '../engine/entries'
import { Id, text } from '../engine/fields'
import { insertRows } from '../engine/rows'
import type { Db } from '../tables'
import { findMessage, requireConversation, saveConversation } from './store'
import type { ChatMessage, Conversation } from './tables'
import { isOpenAt, waysOf } from './ways'

/** They differ in what the outbox may do once the answer to a reply is lost. */
export const REPLY_JOBS = {
  lookUp: 'chats.reply',
  key: 'chats.keyedReply',
  never: 'chats.singleReply',
} as const

function jobOf(
  { connection_id, source }: Conversation,
  id: string,
): Pick<NewJob, 'connection_id' | 'type' | 'key'> {
  return { connection_id, type: REPLY_JOBS[chatRules(source).retry], key: id }
}

async function queueReply(
  tx: Db,
  context: CommandContext,
  conversation: Conversation,
  { way, body }: { way: ReplyWay; body: string },
): Promise<string> {
  const ways = await waysOf(tx, conversation)
  if (!ways) throw refusal('inbox.errors.notConnected')
  const open = ways.find((one) => one.way === way)
  if (!open) throw refusal(way === 'private' ? 'inbox.errors.privateUsed' : 'inbox.errors.noSuchWay')
  if (!isOpenAt(open, context.now)) throw refusal('inbox.errors.windowClosed')
  if (!body && !open.template) throw fieldRefusal('body', 'inbox.errors.empty')
  const room = replyRoom(conversation.source, way, body)
  if (room < 0) throw fieldRefusal('body', 'inbox.errors.tooLong', { count: -room })

  const id = context.newId()
  await insertRows(tx, 'chat_messages', [
    {
      id,
      conversation_id: conversation.id,
      page_id: conversation.page_id,
      external_id: null,
      parent_id: open.parent_id,
      way,
      state: 'waiting',
      body: open.template ?? body,
      attachments: '[]',
      problem: '',
      user_id: context.actor.id,
      at: Math.max(context.now, conversation.last_at + 1),
    },
  ])
  await enqueueJobs(tx, context, [
    {
      ...jobOf(conversation, id),
      subject: conversation.name,
      subject_id: conversation.id,
      payload: { id },
    },
  ])
  return id
}

/** Removes a reply. Its job then finds nothing to send. */
async function takeUnsent(
  tx: Db,
  conversationId: string,
  id: string,
  states: MessageState[],
): Promise<ChatMessage> {
  const message = await findMessage(tx, id)
  if (message?.conversation_id !== conversationId || !states.includes(message.state))
    throw refusal('inbox.errors.notUnsent')
  await tx.deleteFrom('chat_messages').where('id', '=', id).execute()
  return message
}

export const reply = command({
  name: 'inbox.reply',
  kind: 'online',
  needs: Can.ManageOrders,
  input: z.strictObject({
    conversation_id: Id,
    way: z.enum(REPLY_WAYS).default('message'),
    body: text(LONGEST_COMMENT).default(''),
  }),
  async run(tx, { conversation_id, ...said }, context) {
    const conversation = await requireConversation(tx, conversation_id)
    const id = await queueReply(tx, context, conversation, said)
    await saveConversation(tx, { ...conversation, unread: 0, needs_answer: 0 })
    return { id }
  },
})

const UnsentReply = z.strictObject({ conversation_id: Id, id: Id })

/** The new reply takes the old one's place, so two people who both press the button send it once. */
export const resend = command({
  name: 'inbox.resend',
  kind: 'online',
  needs: Can.ManageOrders,
  input: UnsentReply,
  async run(tx, { conversation_id, id }, context) {
    const conversation = await requireConversation(tx, conversation_id)
    const unsent = await takeUnsent(tx, conversation_id, id, ['failed', 'unsure'])
    const newId = await queueReply(tx, context, conversation, unsent)
    await saveConversation(tx, { ...conversation, needs_answer: Number(conversation.unread > 0) })
    return { id: newId }
  },
})

export const discardReply = command({
  name: 'inbox.discardReply',
  kind: 'online',
  needs: Can.ManageOrders,
  input: UnsentReply,
  async run(tx, { conversation_id, id }) {
    const conversation = await requireConversation(tx, conversation_id)
    await takeUnsent(tx, conversation_id, id, ['failed', 'unsure', 'waiting'])
    const job = tx
      .selectFrom('connection_jobs')
      .select('id')
      .where('id', '=', jobIdOf(jobOf(conversation, id)))
    if (await job.where('claim', 'is not', null).executeTakeFirst()) throw refusal('inbox.errors.beingSent')
    await saveConversation(tx, conversation)
    return { id }
  },
})

async function chatsWith(
  db: Db,
  orderId: string | undefined,
  customerId: string | null,
): Promise<Conversation[]> {
  const chats = db.selectFrom('conversations').selectAll('conversations').where('is_comments', '=', 0)
  const ofOrder = orderId
    ? await chats
        .innerJoin('conversation_orders as link', 'link.conversation_id', 'conversations.id')
        .where('link.id', '=', orderId)
        .execute()
    : []
  const ofCustomer = customerId
    ? await chats
        .where('customer_id', '=', customerId)
        .orderBy('last_heard_at', 'desc')
        .orderBy('id')
        .execute()
    : []
  return [...ofOrder, ...ofCustomer]
}

/**
 * Writes to a buyer without a person at the keyboard: in the order's own chat, or else the customer's latest that is
 * open. Meta's longer window is for people alone, so only the service's usual one counts. The chat stays unanswered.
 */
export async function messageBuyer(
  tx: Db,
  context: CommandContext,
  { order_id, customer_id, body }: { order_id?: string; customer_id: string | null; body: string },
): Promise<{ id: string }> {
  const chats = await chatsWith(tx, order_id, customer_id)
  if (chats.length === 0) throw refusal('inbox.errors.noChat')
  const chat = chats.find(({ source, last_heard_at }) => {
    const { windowMs } = chatRules(source)
    return windowMs === null || context.now < (last_heard_at ?? 0) + windowMs
  })
  if (!chat) throw refusal('inbox.errors.windowClosed')
  const id = await queueReply(tx, context, chat, { way: 'message', body })
  await saveConversation(tx, chat)
  return { id }
}
