import { createHash } from 'node:crypto'
import type { Heard } from '@core/inbox/heard'
import type { Attachment } from '@shared/inbox'
import { z } from 'zod'
import { forged } from '../../frame/faults'
import { sameText } from '../../frame/signing'
import type { HookRequest, Link } from '../../frame/types'
import { hookBody, understood } from '../chat'

/** Lists and webhooks name the kinds differently. */
export const ZALO_KINDS: Record<string, Attachment['kind']> = {
  photo: 'picture',
  image: 'picture',
  gif: 'picture',
  video: 'video',
  voice: 'voice',
  audio: 'voice',
  file: 'file',
  sticker: 'sticker',
}
const RECEIPTS = { user_received_message: 'delivered', user_seen_message: 'read' } as const

const Party = z.object({ id: z.string() })
const Event = z.object({
  event_name: z.string(),
  timestamp: z.coerce.number().int(),
  sender: Party,
  recipient: Party,
  message: z.object({
    msg_id: z.string().optional(),
    msg_ids: z.array(z.string()).default([]),
    text: z.string().optional(),
    attachments: z
      .array(z.object({ type: z.string(), payload: z.object({ url: z.string().optional() }).optional() }))
      .default([]),
  }),
})

/** A plain hash of the app's id, the body, its time and the secret: not an HMAC. */
function verify(link: Link, { headers, body }: HookRequest): void {
  const secret = link.field('oa_secret')
  const timestamp = /"timestamp"\s*:\s*"?(\d+)/.exec(body.toString())?.[1] ?? ''
  const expected = createHash('sha256')
    .update(link.field('app_id'))
    .update(body)
    .update(timestamp + secret)
    .digest('hex')
  if (!secret || !sameText(headers['x-zevent-signature']?.replace(/^mac\s*=\s*/, ''), expected))
    throw forged()
}

function heardOf(
  { event_name, timestamp, sender, recipient, message }: z.output<typeof Event>,
  pageId: string,
): Heard[] {
  const { msg_id, msg_ids, text, attachments } = message
  if (event_name === 'user_received_message' || event_name === 'user_seen_message') {
    const receipts = [msg_id ?? [], msg_ids]
      .flat()
      .map((external_id) => ({ state: RECEIPTS[event_name], external_id }))
    // Accounts of these events disagree on which side is the sender.
    return [{ page_id: recipient.id === pageId ? pageId : sender.id, receipts }]
  }
  const is_own = event_name.startsWith('oa_send_')
  if (!msg_id || !(is_own || event_name.startsWith('user_send_')) || event_name.includes('_group_')) return []
  const [page, person] = is_own ? [sender, recipient] : [recipient, sender]
  const files = attachments.map(({ type, payload }) => ({
    kind: ZALO_KINDS[type] ?? 'other',
    url: payload?.url ?? '',
  }))
  return [
    {
      page_id: page.id,
      messages: [
        { external_id: msg_id, psid: person.id, is_own, body: text, attachments: files, at: timestamp },
      ],
    },
  ]
}

export function readZaloHook(link: Link, request: HookRequest): Heard[] {
  verify(link, request)
  return understood([hookBody(request, z.looseObject({}))], Event).flatMap((event) =>
    heardOf(event, link.field('page_id')),
  )
}
