import { unique } from '@shared/collections'
import { MINUTE_MS } from '@shared/dates'
import { CHAT_SERVICES, CHATS } from '@shared/inbox'
import { normalizePhone } from '@shared/phone'
import { phonesIn } from '@shared/phone-masking'
import { z } from 'zod'
import type { CommandContext } from '../engine/context'
import { command } from '../engine/entries'
import { Id } from '../engine/fields'
import { naturalId } from '../engine/ids'
import { insertRows } from '../engine/rows'
import type { Shop } from '../shop/tables'
import { addPage } from '../sources/store'
import type { Db } from '../tables'
import { type CheckedMessage, Heard } from './heard'
import { takeReceipt } from './receipts'
import { findConversation, messageByExternalId, requireConversation, saveConversation } from './store'
import type { Conversation } from './tables'

/** How far a service's clock may be behind ours, when its copy of a reply is matched with ours. */
export const CLOCK_SLACK_MS = 2 * MINUTE_MS
const MOST_PHONES = 10
/** What a page says this soon is its greeting or its away message, and the customer still waits for a person. */
const INSTANT_REPLY_MS = 5000

type Page = Pick<Conversation, 'connection_id' | 'source' | 'page_id'> & { prefix: string }

async function conversationFor(
  tx: Db,
  page: Page,
  message: CheckedMessage,
): Promise<Conversation | undefined> {
  const { connection_id, source, page_id, prefix } = page
  if (message.is_comment && message.is_own) {
    const answered = await messageByExternalId(tx, page_id, message.parent_id)
    return answered && requireConversation(tx, answered.conversation_id)
  }
  const psid = message.psid && prefix + message.psid
  const post_id = message.is_comment ? message.post_id : ''
  const id = naturalId('conversation', page_id, psid || message.external_id, post_id)
  const known = await findConversation(tx, id)
  if (known) return { ...known, connection_id }
  const blank: Conversation = {
    id,
    connection_id,
    source,
    page_id,
    psid,
    is_comments: Number(message.is_comment),
    post_id,
    ad_id: '',
    name: '',
    phone: '',
    other_phones: '',
    customer_id: null,
    snippet: '',
    last_at: 0,
    last_heard_at: null,
    unread: 0,
    needs_answer: 0,
    awaits_order: 0,
    search_text: '',
  }
  await insertRows(tx, 'conversations', [blank])
  return blank
}

/** A service tells of Sampan's own replies too, and may do so before it has answered the call that sent one. */
async function adoptEcho(tx: Db, pageId: string, message: CheckedMessage, psid: string): Promise<boolean> {
  const reply = await tx
    .selectFrom('chat_messages as reply')
    .innerJoin('conversations', 'conversations.id', 'reply.conversation_id')
    .select('reply.id')
    .where('reply.external_id', 'is', null)
    .where('reply.page_id', '=', pageId)
    .where('reply.state', 'in', ['waiting', 'unsure'])
    .where('reply.body', '=', message.body)
    .where('reply.at', '<=', message.at + CLOCK_SLACK_MS)
    .where('reply.way', 'in', message.is_comment ? ['comment'] : ['message', 'private'])
    .where(
      message.is_comment ? 'reply.parent_id' : 'psid',
      '=',
      message.is_comment ? message.parent_id : psid,
    )
    .orderBy('reply.at')
    .executeTakeFirst()
  if (!reply) return false
  await tx
    .updateTable('chat_messages')
    .set({ external_id: message.external_id, state: 'sent', problem: '' })
    .where('id', '=', reply.id)
    .execute()
  return true
}

function withPhones(conversation: Conversation, message: CheckedMessage, shop: Shop): Conversation {
  const stored = (phone: string): string => normalizePhone(phone, shop.country_code)
  const written = phonesIn(message.body, shop)
    .map(stored)
    .filter((phone) => phone !== shop.phone)
  const known = [conversation.phone, ...conversation.other_phones.split(',')]
  const isLatest = message.at >= (conversation.last_heard_at ?? 0)
  const ranked = isLatest ? [...written, ...known] : [...known, ...written]
  const [phone = '', ...others] = unique([...ranked, stored(message.sender_phone)].filter(Boolean))
  return {
    ...conversation,
    phone,
    other_phones: others.slice(0, MOST_PHONES).join(','),
    awaits_order: written.length > 0 ? 1 : conversation.awaits_order,
  }
}

async function wasAnswered(tx: Db, conversationId: string, at: number): Promise<boolean> {
  const later = await tx
    .selectFrom('chat_messages')
    .select('id')
    .where('conversation_id', '=', conversationId)
    .where('at', '>', at + INSTANT_REPLY_MS)
    .where('state', 'in', ['sent', 'delivered', 'read'])
    // Staff cannot have seen what reached Sampan only after they wrote.
    .where('user_id', 'is', null)
    .limit(1)
    .executeTakeFirst()
  return later !== undefined
}

async function afterMessage(
  tx: Db,
  before: Conversation,
  message: CheckedMessage,
  shop: Shop,
): Promise<Conversation> {
  const named = { ...before, name: message.name || before.name }
  if (message.is_own)
    return message.at > (before.last_heard_at ?? 0) + INSTANT_REPLY_MS
      ? { ...named, unread: 0, needs_answer: 0 }
      : named
  const isOpen = !(await wasAnswered(tx, before.id, message.at))
  return {
    ...withPhones(named, message, shop),
    post_id: message.post_id || before.post_id,
    ad_id: message.ad_id || before.ad_id,
    last_heard_at: Math.max(message.at, before.last_heard_at ?? 0),
    unread: before.unread + Number(isOpen),
    needs_answer: isOpen ? 1 : before.needs_answer,
  }
}

/** A poll names the person where a webhook does not, and a webhook names the ad where a poll does not. */
async function learnFromRepeat(tx: Db, conversationId: string, message: CheckedMessage): Promise<void> {
  const known = await requireConversation(tx, conversationId)
  const learnt = {
    name: known.name || message.name,
    ad_id: known.ad_id || message.ad_id,
    post_id: known.post_id || message.post_id,
  }
  if (learnt.name !== known.name || learnt.ad_id !== known.ad_id || learnt.post_id !== known.post_id)
    await saveConversation(tx, { ...known, ...learnt })
}

async function takeMessage(
  tx: Db,
  context: CommandContext,
  page: Page,
  heard: CheckedMessage,
): Promise<boolean> {
  const { page_id } = page
  const { external_id } = heard
  const known = await messageByExternalId(tx, page_id, external_id)
  if (known) {
    if (!heard.is_own) await learnFromRepeat(tx, known.conversation_id, heard)
    return false
  }
  if (heard.is_own && (await adoptEcho(tx, page_id, heard, page.prefix + heard.psid))) return false
  const conversation = await conversationFor(tx, page, heard)
  if (!conversation) return false
  // A time in the future would hold the reply window open, and keep the message below every later one.
  const message = { ...heard, at: Math.min(heard.at, context.now + CLOCK_SLACK_MS) }
  await insertRows(tx, 'chat_messages', [
    {
      id: context.newId(),
      conversation_id: conversation.id,
      page_id,
      external_id,
      parent_id: message.parent_id,
      way: message.is_comment ? 'comment' : 'message',
      state: message.is_own ? 'sent' : 'received',
      body: message.body,
      attachments: JSON.stringify(message.attachments),
      problem: '',
      user_id: null,
      at: message.at,
    },
  ])
  await saveConversation(tx, await afterMessage(tx, conversation, message, context.shop))
  return true
}

async function withdraw(tx: Db, pageId: string, externalId: string): Promise<void> {
  const message = await messageByExternalId(tx, pageId, externalId)
  if (!message) return
  await tx
    .updateTable('chat_messages')
    .set({ body: '', attachments: JSON.stringify([{ kind: 'withdrawn', url: '' }]) })
    .where('id', '=', message.id)
    .execute()
  await saveConversation(tx, await requireConversation(tx, message.conversation_id))
}

/** Takes in what a chat service told. Hearing anything again changes nothing. */
export const record = command({
  name: 'inbox.record',
  kind: 'online',
  needs: 'admin',
  conceals: ['messages'],
  input: Heard.extend({ connection_id: Id, service: z.enum(CHAT_SERVICES) }),
  async run(tx, { connection_id, service, ...heard }, context) {
    const { source, prefix } = CHATS[service]
    const page = { connection_id, source, prefix, page_id: prefix + heard.page_id }
    await addPage(tx, source, page.page_id, heard.page_name)
    for (const { id, title } of heard.posts.filter((post) => post.title)) {
      await tx
        .insertInto('posts')
        .values({ id, title, image_id: null })
        .onConflict((conflict) => conflict.doNothing())
        .execute()
    }
    let added = 0
    for (const message of heard.messages.toSorted((a, b) => a.at - b.at))
      added += Number(await takeMessage(tx, context, page, message))
    for (const receipt of heard.receipts) await takeReceipt(tx, page, receipt)
    for (const id of heard.withdrawn) await withdraw(tx, page.page_id, id)
    return { added }
  },
})
