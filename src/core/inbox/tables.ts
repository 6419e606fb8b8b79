import type { MessageState, ReplyWay } from '@shared/inbox'

/** One person's chat with one page, or their comments under one of its posts. */
export interface Conversation {
  /** What its orders have as `conversation_id`. */
  id: string
  /** The connection that last heard of it. It outlives that connection. */
  connection_id: string
  source: number
  /** With its channel's prefix, as `psid` is. */
  page_id: string
  /** Empty for a commenter whom Facebook does not name. */
  psid: string
  is_comments: number
  post_id: string
  ad_id: string
  name: string
  /** The last one that the person gave. */
  phone: string
  /** Earlier ones, with commas between. */
  other_phones: string
  customer_id: string | null
  snippet: string
  last_at: number
  /** When the person last wrote, from which the reply window runs. */
  last_heard_at: number | null
  unread: number
  needs_answer: number
  /** The person gave a phone, and no order has followed. */
  awaits_order: number
  search_text: string
}

export interface ChatMessage {
  id: string
  conversation_id: string
  page_id: string
  /** Null until the service has taken a reply. */
  external_id: string | null
  /** The comment that it answers. */
  parent_id: string
  way: ReplyWay
  state: MessageState
  body: string
  /** A JSON list of `Attachment`. */
  attachments: string
  /** Why a reply failed: a locale key, or the service's own words. */
  problem: string
  /** Null for what was written outside Sampan. */
  user_id: string | null
  at: number
}

export interface InboxTables {
  conversations: Conversation
  chat_messages: ChatMessage
  /** `id` is the order's. */
  conversation_orders: { id: string; conversation_id: string }
}

export const INBOX_TABLE_CLASSES = {
  conversations: 'shared',
  chat_messages: 'shared',
  conversation_orders: 'shared',
} as const
