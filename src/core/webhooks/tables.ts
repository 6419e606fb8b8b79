import type { DeliveryState, MessageType } from '@shared/integrations'

export interface Webhook {
  id: string
  name: string
  url: string
  /** A JSON list of `WebhookEvent`. */
  events: string
  /** Its messages are still queued, and wait. */
  is_paused: number
  key_id: string
  /** Its signing secret, encrypted with that key. */
  sealed_secret: string
  created_by: string
  created_at: number
}

/** One message for one webhook: the outbox while it is pending, and the log afterwards. */
export interface Delivery {
  id: string
  webhook_id: string
  /** Counts the webhook's messages in the order in which the authority recorded them. */
  sequence: number
  type: MessageType
  /** The number or code of what it is about. */
  subject: string
  /** Exactly what is signed and sent. */
  body: string
  created_at: number
  state: DeliveryState
  /** When to try next, or when a sender's claim lapses. Null unless it is pending. */
  due_at: number | null
  claim: string | null
  /** Since it was queued or last sent again. */
  failures: number
  /** A JSON list of `Attempt`, oldest first. */
  attempts: string
}

/** Any station can encrypt a secret with it, and only the authority that made it can read that again. */
export interface WebhookKey {
  id: string
  public_key: string
  sealed_private_key: string
  is_current: number
}

export interface WebhookTables {
  /** Where the shop's calls may go. The id is made from the origin. */
  allowed_hosts: { id: string; origin: string; created_by: string; created_at: number }
  webhooks: Webhook
  webhook_keys: WebhookKey
  webhook_deliveries: Delivery
}

export const WEBHOOK_TABLE_CLASSES = {
  allowed_hosts: 'confidential',
  webhooks: 'confidential',
  webhook_keys: 'confidential',
  webhook_deliveries: 'confidential',
} as const
