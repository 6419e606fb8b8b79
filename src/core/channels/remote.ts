import { ORDER_STEPS } from '@shared/channels'
import type { Message } from '@shared/failure'
import { z } from 'zod'
import { Amount, Code, text } from '../engine/fields'
import { naturalId } from '../engine/ids'
import { OutsideOrder } from './outside-order'

const RemoteId = z.string().min(1).max(200)

export const MessageInput = z.strictObject({
  message_code: z.string().max(100),
  params: z.record(z.string(), z.union([z.string().max(1000), z.number()])).optional(),
}) as unknown as z.ZodType<Message, Message>

/** One of a channel's orders, ready to be taken in, or with the `problem` that keeps it out. */
export const RemoteOrder = z.strictObject({
  remote_id: RemoteId,
  custom_id: Code,
  remote_status: Code,
  updated_at: z.int(),
  step: z.enum(ORDER_STEPS).nullable(),
  has_label: z.boolean(),
  /** The channel keeps and ships its goods. */
  is_stocked_elsewhere: z.boolean(),
  /** The `remote_id` of each line's listing. */
  listing_ids: z.array(RemoteId.nullable()),
  order: OutsideOrder.optional(),
  problem: MessageInput.optional(),
})

export type RemoteOrder = z.output<typeof RemoteOrder>

export const RemoteListing = z.strictObject({
  remote_id: RemoteId,
  item_id: RemoteId,
  place: z.string().max(300),
  sku: Code,
  name: text(250),
  variation_name: text(250),
  stock: z.int().nullable(),
  price: Amount,
})

export type RemoteListing = z.output<typeof RemoteListing>

export function channelOrderId(connectionId: string, remoteId: string): string {
  return naturalId('channel order', connectionId, remoteId)
}

export function channelListingId(connectionId: string, remoteId: string): string {
  return naturalId('channel listing', connectionId, remoteId)
}

export function digestOf(order: RemoteOrder): string {
  return naturalId(JSON.stringify(order))
}
