import { DAY_MS } from './dates'
import { OrderSource } from './order-sources'
import { Route } from './routes'

interface ChatRules {
  source: number
  /** What the ids of its pages and people start with. */
  prefix: string
  /** How long after the customer's last message the service takes a reply. Null is always. */
  windowMs: number | null
  longest: number
  /** Instagram counts a reply's length in bytes. */
  countsBytes?: true
  /** What makes another try safe once the answer to a reply is lost. */
  retry: 'lookUp' | 'key' | 'never'
}

export const CHATS = {
  messenger: { source: OrderSource.Facebook, prefix: '', windowMs: DAY_MS, longest: 2000, retry: 'lookUp' },
  instagram: {
    source: OrderSource.Instagram,
    prefix: 'ig_',
    windowMs: DAY_MS,
    longest: 1000,
    countsBytes: true,
    retry: 'lookUp',
  },
  zalo_oa: { source: OrderSource.Zalo, prefix: 'zl_', windowMs: 7 * DAY_MS, longest: 2000, retry: 'lookUp' },
  whatsapp: { source: OrderSource.WhatsApp, prefix: 'wa_', windowMs: DAY_MS, longest: 4096, retry: 'never' },
  line: { source: OrderSource.Line, prefix: 'ln_', windowMs: null, longest: 5000, retry: 'key' },
} as const satisfies Record<string, ChatRules>

export type ChatService = keyof typeof CHATS
export const CHAT_SERVICES = Object.keys(CHATS) as [ChatService, ...ChatService[]]

export function chatRules(source: number): ChatRules {
  return Object.values(CHATS).find((rules) => rules.source === source) ?? CHATS.messenger
}

/** An id as the service itself knows it. */
export function withoutPrefix(source: number, id: string): string {
  return id.slice(chatRules(source).prefix.length)
}

/** Meta's Human Agent permission, and a private reply to a comment, both last a week. */
export const WEEK_MS = 7 * DAY_MS
export const LONGEST_COMMENT = 8000

/** A `comment` is public; `private` answers one in Messenger; a `template` reopens a WhatsApp chat. */
export const REPLY_WAYS = ['message', 'comment', 'private', 'template'] as const
export type ReplyWay = (typeof REPLY_WAYS)[number]

export function replyRoom(source: number, way: ReplyWay, body: string): number {
  if (way === 'comment') return LONGEST_COMMENT - body.length
  const { longest, countsBytes } = chatRules(source)
  return longest - (countsBytes ? new TextEncoder().encode(body).length : body.length)
}

/** An `unsure` reply may have arrived: its answer was lost, and the service cannot be asked. */
export type ReplyState = 'waiting' | 'unsure' | 'failed' | 'sent' | 'delivered' | 'read'
export type MessageState = 'received' | ReplyState

export const ATTACHMENT_KINDS = [
  'picture',
  'video',
  'voice',
  'file',
  'sticker',
  'other',
  'withdrawn',
] as const

export interface Attachment {
  kind: (typeof ATTACHMENT_KINDS)[number]
  /** Where the service gives no address that a browser could open: its id of a picture, or nothing. */
  url: string
}

export const INBOX_TABS = ['all', 'answer', 'unread', 'order'] as const
export type InboxTab = (typeof INBOX_TABS)[number]

export const conversationLink = (id: string): string => `${Route.Inbox}?open=${id}`
