import { INBOX_TABS, type InboxTab } from '@shared/inbox'
import { Can } from '@shared/permissions'
import { type RawBuilder, type SelectQueryBuilder, sql } from 'kysely'
import { z } from 'zod'
import { ownersOf } from '../customers/store'
import { query } from '../engine/entries'
import { Id, page, text } from '../engine/fields'
import { forKeys } from '../engine/rows'
import { holdsWords } from '../engine/word-search'
import type { Db, Tables } from '../tables'
import { attachmentsOf, latestMessages, requireConversation } from './store'
import type { ChatMessage, Conversation } from './tables'
import { waysOf } from './ways'

const ORDERS_BESIDE = 20
const OTHER_CONVERSATIONS = 10

/** Written out, so that each tab's partial index is used. */
const IN_TAB: Record<InboxTab, RawBuilder<boolean>> = {
  answer: sql`needs_answer = 1`,
  unread: sql`unread > 0`,
  order: sql`awaits_order = 1`,
  all: sql`1 = 1`,
}

const LISTED = [
  'id',
  'source',
  'page_id',
  'is_comments',
  'name',
  'phone',
  'snippet',
  'last_at',
  'unread',
] as const

/** Each tab's own index counts it at once. A filter reads every row, so then one pass counts them all. */
async function countTabs(
  found: SelectQueryBuilder<Tables, 'conversations', object>,
  isFiltered: boolean,
): Promise<Record<InboxTab, number>> {
  const counts = INBOX_TABS.map((tab) => {
    const count = isFiltered
      ? sql<number>`count(*) filter (where ${IN_TAB[tab]})`
      : sql<number>`(select count(*) from conversations where ${IN_TAB[tab]})`
    return count.as(tab)
  })
  const counted = await found.select(counts).limit(1).executeTakeFirst()
  return { all: 0, answer: 0, unread: 0, order: 0, ...counted }
}

export const inboxPage = query({
  name: 'inbox.page',
  needs: Can.ManageOrders,
  reads: ['conversations'],
  input: z.strictObject({
    tab: z.enum(INBOX_TABS).default('all'),
    connection_id: Id.optional(),
    is_comments: z.boolean().optional(),
    search: text(200).default(''),
    ...page,
  }),
  async run(db, { tab, connection_id, is_comments, search, offset, limit }, session) {
    let found = db.selectFrom('conversations').where(holdsWords(search, session))
    if (connection_id) found = found.where('connection_id', '=', connection_id)
    if (is_comments !== undefined) found = found.where('is_comments', '=', Number(is_comments))
    const counts = await countTabs(found, Boolean(search || connection_id) || is_comments !== undefined)
    const rows = await found
      .where(IN_TAB[tab])
      .select([...LISTED, 'last_heard_at', 'needs_answer', 'awaits_order'])
      .orderBy('last_at', 'desc')
      .orderBy('id', 'desc')
      .limit(limit)
      .offset(offset)
      .execute()
    return { rows, total: counts[tab], counts }
  },
})

/** Without a link, the customer is the one whose profile has the person's id, or else their phone. */
export async function customerIdOf(
  db: Db,
  { customer_id, psid, phone }: Conversation,
): Promise<string | null> {
  if (customer_id) return customer_id
  const spellings = [psid, psid.replace(/^ig_/, 'igo_')].map((id) => `channel:${id}`)
  const known = await db
    .selectFrom('customer_traits')
    .innerJoin('customer_index', 'customer_index.key', 'customer_traits.customer_key')
    .select('customer_id')
    .where('trait', 'in', spellings)
    .executeTakeFirst()
  if (known || !phone) return known?.customer_id ?? null
  return (await ownersOf(db, 'phone', [phone])).get(phone)?.id ?? null
}

/** Newest first. The customer got the private replies to their comments in the chat, so it shows those too. */
async function shownMessages(db: Db, conversation: Conversation, limit: number): Promise<ChatMessage[]> {
  const own = await latestMessages(db, conversation.id, limit)
  if (conversation.is_comments) return own
  const sentPrivately = await db
    .selectFrom('conversations')
    .innerJoin('chat_messages', 'chat_messages.conversation_id', 'conversations.id')
    .selectAll('chat_messages')
    .where('psid', '=', conversation.psid)
    .where('conversations.page_id', '=', conversation.page_id)
    .where('is_comments', '=', 1)
    .where('way', '=', 'private')
    .where('external_id', 'is not', null)
    .execute()
  return [...own, ...sentPrivately].sort((a, b) => b.at - a.at).slice(0, limit)
}

export const inboxConversation = query({
  name: 'inbox.conversation',
  needs: Can.ManageOrders,
  reads: ['conversations', 'chat_messages', 'connections', 'customers'],
  input: z.strictObject({ id: Id, limit: z.int().min(1).max(100_000).default(100) }),
  async run(db, { id, limit }) {
    const whole = await requireConversation(db, id)
    const { search_text: _search, ...conversation } = whole
    const latest = await shownMessages(db, whole, limit + 1)
    const others = await db
      .selectFrom('conversations')
      .select(LISTED)
      .where('psid', '=', conversation.psid || id)
      .where('page_id', '=', conversation.page_id)
      .where('id', '!=', id)
      .orderBy('last_at', 'desc')
      .limit(OTHER_CONVERSATIONS)
      .execute()
    return {
      ...conversation,
      customer_id: await customerIdOf(db, whole),
      ways: (await waysOf(db, whole)) ?? null,
      others,
      has_earlier: latest.length > limit,
      messages: latest
        .slice(0, limit)
        .reverse()
        .map((message) => {
          const { id, way, state, body, problem, user_id, at } = message
          // An address may hold digits that look like a phone, and is only ever opened by its message's id.
          const attachments = attachmentsOf(message).map(({ kind, url }) => ({
            kind,
            can_open: url.startsWith('https://'),
          }))
          return { id, way, state, body, problem, user_id, at, attachments }
        }),
    }
  },
})

export const inboxOrders = query({
  name: 'inbox.orders',
  needs: Can.ManageOrders,
  reads: ['conversations', 'conversation_orders', 'orders', 'customers'],
  input: z.strictObject({ id: Id }),
  async run(db, { id }) {
    const customerId = await customerIdOf(db, await requireConversation(db, id))
    const linked = db.selectFrom('conversation_orders').select('id').where('conversation_id', '=', id)
    const orders = await db
      .selectFrom('orders')
      .select(['id', 'display_id', 'status', 'inserted_at', 'cod', 'tracking', 'carrier_name'])
      .where((row) => row.or([row('id', 'in', linked), row('customer_id', '=', customerId ?? id)]))
      .orderBy('inserted_at', 'desc')
      .limit(ORDERS_BESIDE)
      .execute()
    const lines = await forKeys(
      orders.map((order) => order.id),
      (ids) =>
        db
          .selectFrom('order_items')
          .select(['order_id', 'name', 'quantity_milli'])
          .where('order_id', 'in', ids)
          .orderBy('position'),
    )
    const linesOf = Map.groupBy(lines, (line) => line.order_id)
    return orders.map((order) => ({ ...order, items: linesOf.get(order.id) ?? [] }))
  },
})

/** For an order's panel and a customer's profile. */
export const conversationsOf = query({
  name: 'inbox.conversationsOf',
  needs: Can.ManageOrders,
  reads: ['conversations', 'conversation_orders'],
  input: z.strictObject({ order_id: Id.optional(), customer_id: Id.nullish() }),
  run(db, { order_id = '', customer_id }) {
    const linked = db.selectFrom('conversation_orders').select('conversation_id').where('id', '=', order_id)
    return db
      .selectFrom('conversations')
      .select(LISTED)
      .where((row) => row.or([row('id', 'in', linked), row('customer_id', '=', customer_id ?? '')]))
      .orderBy('last_at', 'desc')
      .limit(OTHER_CONVERSATIONS)
      .execute()
  },
})
