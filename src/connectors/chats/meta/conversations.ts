import type { HeardMessage } from '@core/inbox/heard'
import type { Attachment } from '@shared/inbox'
import { z } from 'zod'
import type { Link, Pairs } from '../../frame/types'
import { copiesOf, type Outgoing, type Pulled } from '../chat'
import { GraphTime, graph, pageOf } from './graph'

export type Platform = 'messenger' | 'instagram'

/** Meta gives no more than a conversation's latest 20, and fails on Instagram when asked for many at once. */
const FIELDS =
  'participants,updated_time,messages.limit(20){id,created_time,from,message,attachments,sticker}'
const PAGE_SIZES = { messenger: 25, instagram: 5 }

const Person = z.object({ id: z.string(), name: z.string().optional(), username: z.string().optional() })
const Media = z.object({ url: z.string().optional() }).optional()
const File = z.object({
  image_data: Media,
  video_data: Media,
  file_url: z.string().optional(),
  mime_type: z.string().optional(),
})
const Message = z.object({
  id: z.string(),
  created_time: GraphTime,
  from: Person.optional(),
  message: z.string().default(''),
  attachments: pageOf(File).optional(),
  sticker: z.string().optional(),
})
const Thread = z.object({
  updated_time: GraphTime,
  participants: pageOf(Person),
  messages: pageOf(Message).optional(),
})

function attachmentOf({
  image_data,
  video_data,
  file_url = '',
  mime_type,
}: z.output<typeof File>): Attachment {
  if (image_data) return { kind: 'picture', url: image_data.url ?? '' }
  if (video_data) return { kind: 'video', url: video_data.url ?? '' }
  return { kind: mime_type?.startsWith('audio') ? 'voice' : 'file', url: file_url }
}

function messagesOf({ participants, messages }: z.output<typeof Thread>, ownId: string): HeardMessage[] {
  const person = participants.data.find(({ id }) => id !== ownId)
  if (!person) return []
  return (messages?.data ?? [])
    .toReversed()
    .map(({ id, created_time, from, message, attachments, sticker }) => {
      const files = sticker
        ? [{ kind: 'sticker' as const, url: sticker }]
        : (attachments?.data ?? []).map(attachmentOf)
      return {
        external_id: id,
        psid: person.id,
        name: person.name ?? person.username,
        is_own: from?.id === ownId,
        body: message,
        attachments: message || files.length > 0 ? files : [{ kind: 'other', url: '' }],
        at: created_time,
      }
    })
}

/** Instagram is reached through the Facebook page that it is linked to. */
export function facebookPageOf(link: Link): string {
  return link.field('facebook_page_id') || link.field('page_id')
}

function threads(
  link: Link,
  platform: Platform,
  query: Pairs,
): Promise<{ data: z.output<typeof Thread>[]; after?: string }> {
  return graph(link, `${facebookPageOf(link)}/conversations`, pageOf(Thread), {
    query: { platform, fields: FIELDS, ...query },
  })
}

export async function proveMessaging(link: Link, platform: Platform): Promise<void> {
  await threads(link, platform, { limit: 1 })
}

export async function pullThreads(
  link: Link,
  platform: Platform,
  since: number,
  place: string | undefined,
): Promise<Pulled> {
  const { data, after } = await threads(link, platform, { limit: PAGE_SIZES[platform], after: place })
  const fresh = data.filter(({ updated_time }) => updated_time >= since)
  return {
    messages: fresh.flatMap((thread) => messagesOf(thread, link.field('page_id'))),
    newest: Math.max(0, ...data.map(({ updated_time }) => updated_time)),
    next: fresh.length === data.length ? after : undefined,
  }
}

export async function findInThread(link: Link, platform: Platform, reply: Outgoing): Promise<string[]> {
  const { data } = await threads(link, platform, { user_id: reply.psid })
  return copiesOf(
    reply,
    data.flatMap((thread) => messagesOf(thread, link.field('page_id'))),
  )
}

export async function sendToPerson(
  link: Link,
  { psid, way, body, parent_id, is_late }: Outgoing,
): Promise<string> {
  const kind = is_late
    ? { messaging_type: 'MESSAGE_TAG', tag: 'HUMAN_AGENT' }
    : { messaging_type: 'RESPONSE' }
  const to =
    way === 'private' ? { recipient: { comment_id: parent_id } } : { recipient: { id: psid }, ...kind }
  const sent = await graph(link, `${facebookPageOf(link)}/messages`, z.object({ message_id: z.string() }), {
    json: { ...to, message: { text: body } },
  })
  return sent.message_id
}
