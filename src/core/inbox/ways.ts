import { chatRules, type ReplyWay, WEEK_MS } from '@shared/inbox'
import { OrderSource } from '@shared/order-sources'
import { activeConnections } from '../connections/store'
import type { Db } from '../tables'
import { latestMessages } from './store'
import type { Conversation } from './tables'

export interface OpenWay {
  way: ReplyWay
  /** Null where it never closes. */
  closes_at: number | null
  /** The comment that it would answer. */
  parent_id: string
  /** The name of the template that it would send. */
  template?: string
}

async function commentWays(db: Db, conversation: Conversation): Promise<OpenWay[]> {
  const [comment] = await latestMessages(db, conversation.id, 1, 'received')
  if (!comment?.external_id) return []
  // Comments go only two deep, so one that is itself an answer is answered beside it.
  const ways: OpenWay[] = [
    { way: 'comment', closes_at: null, parent_id: comment.parent_id || comment.external_id },
  ]
  const used = await db
    .selectFrom('chat_messages')
    .select('id')
    .where('conversation_id', '=', conversation.id)
    .where('way', '=', 'private')
    .where('parent_id', '=', comment.external_id)
    .where('state', '!=', 'failed')
    .executeTakeFirst()
  return used
    ? ways
    : [...ways, { way: 'private', closes_at: comment.at + WEEK_MS, parent_id: comment.external_id }]
}

/** The ways in which a conversation can be answered, with those that time has closed. Undefined while it is not connected. */
export async function waysOf(db: Db, conversation: Conversation): Promise<OpenWay[] | undefined> {
  const connection = (await activeConnections(db, 'chat')).find(({ id }) => id === conversation.connection_id)
  if (!connection || connection.is_paused) return undefined
  if (conversation.is_comments) return commentWays(db, conversation)
  const { has_human_agent, template } = connection.settings
  const windowMs = has_human_agent ? WEEK_MS : chatRules(conversation.source).windowMs
  const closes_at = windowMs === null ? null : (conversation.last_heard_at ?? 0) + windowMs
  const ways: OpenWay[] = [{ way: 'message', closes_at, parent_id: '' }]
  if (conversation.source === OrderSource.WhatsApp && template)
    ways.push({ way: 'template', closes_at: null, parent_id: '', template })
  return ways
}

export function isOpenAt({ closes_at }: OpenWay, now: number): boolean {
  return closes_at === null || now < closes_at
}
