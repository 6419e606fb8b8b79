import type { HeardMessage } from '@core/inbox/heard'
import type { Attachment } from '@shared/inbox'
import { z } from 'zod'
import { fault, forged } from '../../frame/faults'
import { hmac, sameText } from '../../frame/signing'
import type { HttpReply, HttpRequest, Link } from '../../frame/types'
import { type ChatConnector, hearing, hookBody, understood } from '../chat'

const API = 'https://api.line.me/v2/bot'
const CONTENT_API = 'https://api-data.line.me/v2/bot'
const KINDS: Record<string, Attachment['kind']> = {
  image: 'picture',
  video: 'video',
  audio: 'voice',
  file: 'file',
  sticker: 'sticker',
}
const ALREADY_TAKEN = 409
const TOO_MANY = 429

const Named = z.object({ displayName: z.string() })
const Sent = z.object({ sentMessages: z.tuple([z.object({ id: z.string() })]) })
const words = z.string().optional()
/** Groups and rooms are no one customer's. */
const MessageEvent = z.object({
  type: z.literal('message'),
  timestamp: z.int(),
  source: z.object({ type: z.literal('user'), userId: z.string() }),
  message: z.object({ id: z.string(), type: z.string(), text: words, title: words, address: words }),
})
const UnsendEvent = z.object({ type: z.literal('unsend'), unsend: z.object({ messageId: z.string() }) })
const Body = z.object({ destination: z.string().min(1), events: z.array(z.unknown()) })

function ask(link: Link, path: string, request: Omit<HttpRequest, 'url'> = {}): Promise<HttpReply> {
  const headers = { ...request.headers, authorization: `Bearer ${link.field('access_token')}` }
  return link.http({ ...request, url: API + path, headers })
}

function messageOf({ timestamp, source, message }: z.output<typeof MessageEvent>): HeardMessage {
  const body = message.text ?? [message.title, message.address].filter(Boolean).join(', ')
  const kind = KINDS[message.type] ?? (body ? undefined : 'other')
  return {
    external_id: message.id,
    psid: source.userId,
    is_own: false,
    body,
    attachments: kind ? [{ kind, url: kind === 'picture' ? message.id : '' }] : [],
    at: timestamp,
  }
}

export const line: ChatConnector = {
  service: 'line',
  test: async (link) => (await ask(link, '/info')).json(Named).displayName,
  /** A reply token lasts a minute, which is too short for a person, so every reply is a push. */
  async send(link, { id, psid, body }) {
    const reply = await ask(link, '/message/push', {
      headers: { 'x-line-retry-key': id },
      json: { to: psid, messages: [{ type: 'text', text: body }] },
      accepts: [ALREADY_TAKEN, TOO_MANY],
    })
    if (reply.status !== TOO_MANY) return reply.json(Sent).sentMessages[0].id
    // Waiting does not help once the month's messages are used up, and it would hold back what customers write.
    const { message } = reply.json(z.object({ message: z.string() }))
    throw fault(/monthly limit/i.test(message) ? 'refused' : 'throttled', message)
  },
  nameOf: async (link, psid) =>
    (await ask(link, `/profile/${encodeURIComponent(psid)}`)).json(Named).displayName,
  pictureRequest: async (link, id) => ({
    url: `${CONTENT_API}/message/${encodeURIComponent(id)}/content`,
    headers: { authorization: `Bearer ${link.field('access_token')}` },
  }),
  async receive(link, request) {
    const expected = hmac('sha256', link.field('channel_secret'), request.body, 'base64')
    if (!sameText(request.headers['x-line-signature'], expected)) throw forged()
    const { destination, events } = hookBody(request, Body)
    return hearing([
      {
        page_id: destination,
        messages: understood(events, MessageEvent).map(messageOf),
        withdrawn: understood(events, UnsendEvent).map(({ unsend }) => unsend.messageId),
      },
    ])
  },
}
