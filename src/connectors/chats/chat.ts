import { createHash } from 'node:crypto'
import type { Heard, HeardMessage } from '@core/inbox/heard'
import type { ChatService, ReplyWay } from '@shared/inbox'
import type { z } from 'zod'
import { fault } from '../frame/faults'
import type { Connector, HookRequest, HttpRequest, Link, Received } from '../frame/types'

/** A reply, with its ids as the service knows them. */
export interface Outgoing {
  /** A UUID that is the same on every try. */
  id: string
  psid: string
  way: ReplyWay
  /** For a template, its name. */
  body: string
  parent_id: string
  /** The service's usual window has closed. */
  is_late: boolean
  /** No copy of it can be older. */
  not_before: number
}

/** One page of what has happened since a time, the newest first. */
export interface Pulled {
  messages: HeardMessage[]
  posts?: Heard['posts']
  /** The latest time on the page, by the service's own clock. */
  newest: number
  /** Where the next page starts, while there may be more. */
  next?: string
}

export type Pull = (link: Link, since: number, place: string | undefined) => Promise<Pulled>

export interface ChatConnector extends Connector {
  service: ChatService
  /** Returns the service's id of the message. */
  send(link: Link, reply: Outgoing): Promise<string>
  /** The ids of the page's own messages that could be this reply. */
  findSent?(link: Link, reply: Outgoing): Promise<string[]>
  pullMessages?: Pull
  pullComments?: Pull
  /** For a service that gives only an id of a picture: the request that downloads it. */
  pictureRequest?(link: Link, id: string): Promise<HttpRequest>
  /** For a service whose webhooks do not name the person. */
  nameOf?(link: Link, psid: string): Promise<string>
}

export const HEAR_JOB = 'chats.hear'

export function hookBody<Shape extends z.ZodType>({ body }: HookRequest, shape: Shape): z.output<Shape> {
  try {
    return shape.parse(JSON.parse(body.toString()))
  } catch {
    throw fault('malformed')
  }
}

/** Services add kinds of events at any time, and one that is not understood must not take the others with it. */
export function understood<Shape extends z.ZodType>(
  items: readonly unknown[] | undefined,
  shape: Shape,
): z.output<Shape>[] {
  return (items ?? []).flatMap((item) => {
    const parsed = shape.safeParse(item)
    return parsed.success ? [parsed.data] : []
  })
}

export function hearing(heard: readonly Heard[]): Received {
  const jobs = heard
    .filter(
      ({ messages = [], receipts = [], withdrawn = [] }) =>
        messages.length + receipts.length + withdrawn.length > 0,
    )
    .map((payload) => ({
      type: HEAR_JOB,
      key: createHash('sha256').update(JSON.stringify(payload)).digest('base64url'),
      // A receipt must not overtake its message.
      subject_id: payload.page_id,
      payload,
    }))
  return { jobs }
}

export function copiesOf(reply: Outgoing, messages: readonly HeardMessage[]): string[] {
  const isCopy = ({ is_own, body = '', at }: HeardMessage): boolean =>
    is_own && at >= reply.not_before && body.normalize().trim() === reply.body
  return messages.filter(isCopy).map(({ external_id }) => external_id)
}
