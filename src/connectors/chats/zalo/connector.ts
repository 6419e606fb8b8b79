import type { HeardMessage } from '@core/inbox/heard'
import { unique } from '@shared/collections'
import { z } from 'zod'
import { fault } from '../../frame/faults'
import type { Link } from '../../frame/types'
import { type ChatConnector, copiesOf, hearing } from '../chat'
import { zalo } from './api'
import { readZaloHook, ZALO_KINDS } from './webhook'

/** The most that Zalo gives at once. */
const COUNT = 10
const MOST_OF_ONE_CHAT = 200
const FROM_THE_PAGE = 0

const words = z.string().nullish()
const Listed = z.array(
  z.object({
    message_id: z.string(),
    src: z.int(),
    time: z.coerce.number().int(),
    type: z.string().default('text'),
    message: words,
    description: words,
    url: words,
    from_id: z.string(),
    to_id: z.string(),
    from_display_name: words,
    to_display_name: words,
  }),
)

function messageOf(listed: z.output<typeof Listed>[number]): HeardMessage {
  const is_own = listed.src === FROM_THE_PAGE
  const body = listed.message || listed.description || ''
  const kind = ZALO_KINDS[listed.type.toLowerCase()] ?? (body ? undefined : 'other')
  return {
    external_id: listed.message_id,
    psid: is_own ? listed.to_id : listed.from_id,
    name: (is_own ? listed.to_display_name : listed.from_display_name) ?? '',
    is_own,
    body,
    attachments: kind ? [{ kind, url: listed.url ?? '' }] : [],
    at: listed.time,
  }
}

async function list(
  link: Link,
  name: string,
  data: { offset: number; user_id?: string },
): Promise<HeardMessage[]> {
  return (await zalo(link, `/v2.0/oa/${name}`, Listed, { data: { ...data, count: COUNT } })).map(messageOf)
}

async function chatSince(link: Link, user_id: string, since: number): Promise<HeardMessage[]> {
  const found: HeardMessage[] = []
  for (let offset = 0; offset < MOST_OF_ONE_CHAT; offset += COUNT) {
    const page = await list(link, 'conversation', { user_id, offset })
    found.push(...page)
    if (page.length < COUNT || page.some(({ at }) => at < since)) break
  }
  return found.reverse()
}

export const zaloOa: ChatConnector = {
  service: 'zalo_oa',
  /** The smaller plan allows 100 calls a minute. */
  perSecond: 1.5,
  async test(link) {
    const id = z.string().optional()
    const account = await zalo(link, '/v2.0/oa/getoa', z.object({ name: z.string(), oa_id: id, oaid: id }))
    const ownId = account.oa_id ?? account.oaid
    if (ownId && ownId !== link.field('page_id')) throw fault('refused', `${account.name}, OA ID ${ownId}`)
    return account.name
  },
  async send(link, { psid, body }) {
    const json = { recipient: { user_id: psid }, message: { text: body } }
    return (await zalo(link, '/v3.0/oa/message/cs', z.object({ message_id: z.string() }), { json }))
      .message_id
  },
  findSent: async (link, reply) => copiesOf(reply, await chatSince(link, reply.psid, reply.not_before)),
  /** Integrators disagree on whether the list holds every message or each chat's last, so it only says whose chat to read. */
  async pullMessages(link, since, place) {
    const offset = Number(place ?? 0)
    const recent = await list(link, 'listrecentchat', { offset })
    const fresh = recent.filter(({ at }) => at >= since)
    const messages: HeardMessage[] = []
    for (const psid of unique(fresh.map((message) => message.psid)))
      messages.push(...(await chatSince(link, psid, since)))
    const newest = Math.max(0, ...recent.map(({ at }) => at))
    return { messages, newest, next: fresh.length === COUNT ? String(offset + COUNT) : undefined }
  },
  receive: async (link, request) => hearing(readZaloHook(link, request)),
}
