import type { Heard, HeardMessage, Receipt } from '@core/inbox/heard'
import type { Attachment } from '@shared/inbox'
import { z } from 'zod'
import type { HookRequest } from '../../frame/types'
import { type ChatConnector, hearing, hookBody, understood } from '../chat'
import { graph, receiveFromMeta } from '../meta/graph'

const version = 'v23.0'
const KINDS: Record<string, Attachment['kind']> = {
  image: 'picture',
  video: 'video',
  audio: 'voice',
  document: 'file',
  sticker: 'sticker',
}
const UNSHOWN = ['reaction', 'system']
/** The token goes with a download, and so only to Meta's own hosts. */
const MEDIA_ADDRESS = /^https:\/\/([\w-]+\.)+(fbsbx\.com|facebook\.com|whatsapp\.net)\//

const words = z.string().optional()
const Captioned = z.object({ id: words, caption: words }).optional()
const Titled = z.object({ title: words }).optional()
const Message = z.object({
  id: z.string(),
  from: z.string(),
  timestamp: z.coerce.number().int(),
  type: z.string(),
  text: z.object({ body: words }).optional(),
  image: Captioned,
  video: Captioned,
  document: Captioned,
  button: z.object({ text: words }).optional(),
  interactive: z.object({ button_reply: Titled, list_reply: Titled }).optional(),
  location: z.object({ name: words, address: words, latitude: z.number(), longitude: z.number() }).optional(),
  order: z
    .object({
      text: words,
      product_items: z.array(z.object({ product_retailer_id: z.string(), quantity: z.coerce.number() })),
    })
    .optional(),
  referral: z.object({ source_type: words, source_id: words }).optional(),
})
const Status = z.object({
  id: z.string(),
  status: z.enum(['sent', 'delivered', 'read', 'failed']),
  biz_opaque_callback_data: words,
  errors: z
    .array(z.object({ title: words, error_data: z.object({ details: words }).optional() }))
    .default([]),
})
const Change = z.object({
  field: z.literal('messages'),
  value: z.object({
    metadata: z.object({ phone_number_id: z.string() }),
    contacts: z.array(z.object({ wa_id: words, profile: z.object({ name: words }).optional() })).default([]),
    messages: z.array(z.unknown()).optional(),
    statuses: z.array(z.unknown()).optional(),
  }),
})
const Body = z.object({ entry: z.array(z.object({ changes: z.array(z.unknown()) })) })

function bodyOf({
  text,
  image,
  video,
  document,
  button,
  interactive,
  location,
  order,
}: z.output<typeof Message>): string {
  if (location)
    return [location.name, location.address ?? `${location.latitude}, ${location.longitude}`]
      .filter(Boolean)
      .join(', ')
  if (order) {
    const lines = order.product_items.map((item) => `${item.quantity} × ${item.product_retailer_id}`)
    return [...lines, order.text ?? ''].join('\n')
  }
  const pressed = button?.text ?? (interactive?.button_reply ?? interactive?.list_reply)?.title
  return text?.body ?? pressed ?? (image ?? video ?? document)?.caption ?? ''
}

function messageOf(message: z.output<typeof Message>, name: string | undefined): HeardMessage {
  const { id, from, timestamp, type, referral } = message
  const body = bodyOf(message)
  const kind = KINDS[type] ?? (body ? undefined : 'other')
  return {
    external_id: id,
    psid: from,
    name,
    is_own: false,
    body,
    attachments: kind ? [{ kind, url: message.image?.id ?? '' }] : [],
    at: timestamp * 1000,
    sender_phone: /^\d+$/.test(from) ? `+${from}` : '',
    [referral?.source_type === 'post' ? 'post_id' : 'ad_id']: referral?.source_id,
  }
}

function receiptOf({
  id,
  status,
  biz_opaque_callback_data,
  errors: [error],
}: z.output<typeof Status>): Receipt {
  return {
    state: status,
    external_id: id,
    reply_id: biz_opaque_callback_data?.slice(0, 100),
    problem: error?.error_data?.details ?? error?.title,
  }
}

function read(request: HookRequest): Heard[] {
  const changes = hookBody(request, Body).entry.flatMap((entry) => understood(entry.changes, Change))
  return changes.map(({ value: { metadata, contacts, messages, statuses } }) => ({
    page_id: metadata.phone_number_id,
    messages: understood(messages, Message)
      .filter(({ type }) => !UNSHOWN.includes(type))
      .map((message) =>
        messageOf(message, contacts.find(({ wa_id }) => wa_id === message.from)?.profile?.name),
      ),
    receipts: understood(statuses, Status).map(receiptOf),
  }))
}

/** It lists no messages, so only its receipts can settle a reply whose answer was lost. They bring the reply's id back. */
export const whatsapp: ChatConnector = {
  service: 'whatsapp',
  async test(link) {
    const query = { fields: 'verified_name' }
    return (await graph(link, link.field('page_id'), z.object({ verified_name: words }), { version, query }))
      .verified_name
  },
  async send(link, { id, psid, way, body }) {
    const template = { name: body, language: { code: link.field('template_language') || 'en_US' } }
    const content = way === 'template' ? { type: 'template', template } : { type: 'text', text: { body } }
    const Sent = z.object({ messages: z.tuple([z.object({ id: z.string() })]) })
    const { messages } = await graph(link, `${link.field('page_id')}/messages`, Sent, {
      version,
      json: {
        messaging_product: 'whatsapp',
        recipient_type: 'individual',
        to: psid,
        biz_opaque_callback_data: id,
        ...content,
      },
    })
    return messages[0].id
  },
  async pictureRequest(link, id) {
    const { url } = await graph(link, id, z.object({ url: z.string().regex(MEDIA_ADDRESS) }), { version })
    return { url, headers: { authorization: `Bearer ${link.field('access_token')}` } }
  },
  receive: async (link, request) => receiveFromMeta(link, request, () => hearing(read(request))),
}
