import type { Problem } from '@shared/connectors/service'
import type { MessageChannel, MessageState, TemplateChannel } from '@shared/messages'

export interface MessageTemplate {
  id: string
  name: string
  channel: TemplateChannel
  /** A mail's subject. */
  title: string
  body: string
}

export interface SentMessage {
  id: string
  connection_id: string
  channel: MessageChannel
  order_id: string | null
  customer_id: string | null
  /** An e-mail address, or a phone as the shop stores it. */
  recipient: string
  title: string
  body: string
  state: MessageState
  problem: Problem | 'tooLate' | null
  /** The service's own words. */
  detail: string
  /** The service's id for it. */
  external_id: string | null
  /** Null where a rule sent it. */
  user_id: string | null
  automation_name: string | null
  created_at: number
  sent_at: number | null
}

export interface MessageTables {
  message_templates: MessageTemplate
  sent_messages: SentMessage
}

export const MESSAGE_TABLE_CLASSES = { message_templates: 'shared', sent_messages: 'shared' } as const
