import { refusal } from '@shared/failure'
import type { Attachment } from '@shared/inbox'
import { searchText } from '@shared/search'
import { saveRows } from '../engine/rows'
import type { Db } from '../tables'
import type { ChatMessage, Conversation } from './tables'

const SNIPPET_LENGTH = 160

export function findConversation(db: Db, id: string): Promise<Conversation | undefined> {
  return db.selectFrom('conversations').selectAll().where('id', '=', id).executeTakeFirst()
}

export async function requireConversation(db: Db, id: string): Promise<Conversation> {
  const conversation = await findConversation(db, id)
  if (!conversation) throw refusal('inbox.errors.notFound')
  return conversation
}

export function findMessage(db: Db, id: string): Promise<ChatMessage | undefined> {
  return db.selectFrom('chat_messages').selectAll().where('id', '=', id).executeTakeFirst()
}

export function messageByExternalId(db: Db, pageId: string, id: string): Promise<ChatMessage | undefined> {
  return db
    .selectFrom('chat_messages')
    .selectAll()
    .where('external_id', '=', id)
    .where('page_id', '=', pageId)
    .executeTakeFirst()
}

/** Newest first. */
export function latestMessages(
  db: Db,
  conversationId: string,
  limit: number,
  only?: 'received',
): Promise<ChatMessage[]> {
  const all = db.selectFrom('chat_messages').selectAll().where('conversation_id', '=', conversationId)
  return (only ? all.where('state', '=', only) : all)
    .orderBy('at', 'desc')
    .orderBy('id', 'desc')
    .limit(limit)
    .execute()
}

export function attachmentsOf(message: ChatMessage): Attachment[] {
  return JSON.parse(message.attachments)
}

/** Cut between words, since the start of a phone number would no longer be masked as one. */
function snippetOf(body: string): string {
  const line = body.replace(/\s+/g, ' ')
  if (line.length <= SNIPPET_LENGTH) return line
  const start = line.slice(0, SNIPPET_LENGTH).toWellFormed()
  return `${start.replace(/[\d\s.+-]+$/, '')}…`
}

/** Saves a conversation with what its list shows of its messages. */
export async function saveConversation(tx: Db, conversation: Conversation): Promise<void> {
  const [last] = await latestMessages(tx, conversation.id, 1)
  const { name, phone, other_phones } = conversation
  const snippet = snippetOf(last?.body ?? '')
  await saveRows(tx, 'conversations', [
    {
      ...conversation,
      snippet,
      last_at: last?.at ?? conversation.last_at,
      search_text: searchText([name, phone, ...other_phones.split(','), snippet]),
    },
  ])
}
