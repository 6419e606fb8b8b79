import { activeConnections, type Connection } from '@core/connections/store'
import { forKeys } from '@core/engine/rows'
import { Heard, type HeardMessage } from '@core/inbox/heard'
import { chunks, unique } from '@shared/collections'
import { MINUTE_MS } from '@shared/dates'
import { CHATS, WEEK_MS } from '@shared/inbox'
import { ConnectorFault } from '../frame/faults'
import { jobType, type Poll, poll, type Work } from '../frame/types'
import { type ChatConnector, HEAR_JOB } from './chat'

type ChatWork = Work<ChatConnector>

const MESSAGES_PER_COMMAND = 100
/** A service may list a message a little after the time that it gives it. */
const OVERLAP_MS = 2 * MINUTE_MS

async function record(work: ChatWork, connection: Connection, heard: Heard): Promise<number> {
  const { messages = [], ...rest } = heard
  const page = {
    connection_id: connection.id,
    service: work.connector.service,
    page_id: heard.page_id,
    page_name: connection.name,
  }
  const [last = [], ...earlier] = chunks(
    messages.toSorted((a, b) => a.at - b.at),
    MESSAGES_PER_COMMAND,
  ).reverse()
  let added = 0
  for (const some of earlier.reverse())
    added += (await work.call('inbox.record', { ...page, messages: some })).added
  return added + (await work.call('inbox.record', { ...rest, ...page, messages: last })).added
}

/** An app has one webhook address for all of its pages, so one page's connection hears of the others'. */
async function connectionFor(
  { connection, read }: ChatWork,
  pageId: string,
): Promise<Connection | undefined> {
  if ((connection.settings.page_id ?? pageId) === pageId) return connection
  const all = await read((db) => activeConnections(db, 'chat'))
  return all.find(({ service, settings }) => service === connection.service && settings.page_id === pageId)
}

/** A name is a courtesy: failing to get one must not hold the message back. */
async function withNames(work: ChatWork, messages: readonly HeardMessage[]): Promise<HeardMessage[]> {
  const { prefix } = CHATS[work.connector.service]
  const names = new Map<string, string | undefined>()
  for (const psid of work.connector.nameOf ? unique(messages.map((message) => message.psid)) : []) {
    const known = await work.read((db) =>
      db
        .selectFrom('conversations')
        .select('name')
        .where('psid', '=', prefix + psid)
        .executeTakeFirst(),
    )
    if (known?.name) continue
    try {
      names.set(psid, await work.connector.nameOf?.(work, psid))
    } catch (error) {
      if (!(error instanceof ConnectorFault)) throw error
    }
  }
  return messages.map((message) => ({ ...message, name: names.get(message.psid) ?? message.name }))
}

export const hear = jobType({
  name: HEAR_JOB,
  label: 'chats.actions.hear',
  payload: Heard,
  repeatsSafely: true,
  async send(work: ChatWork, heard): Promise<void> {
    const connection = await connectionFor(work, heard.page_id)
    if (connection)
      await record(work, connection, { ...heard, messages: await withNames(work, heard.messages) })
  },
})

/** Every poll sees the latest messages again, and those are not worth a command. */
async function newsAmong(work: ChatWork, messages: readonly HeardMessage[]): Promise<HeardMessage[]> {
  const pageId = CHATS[work.connector.service].prefix + work.field('page_id')
  const known = await work.read((db) =>
    forKeys(
      messages.flatMap(({ external_id, parent_id }) => (parent_id ? [external_id, parent_id] : external_id)),
      (ids) =>
        db
          .selectFrom('chat_messages')
          .innerJoin('conversations', 'conversations.id', 'chat_messages.conversation_id')
          .select(['external_id', 'name'])
          .where('external_id', 'in', ids)
          .where('chat_messages.page_id', '=', pageId),
    ),
  )
  const byId = new Map(known.map((row) => [row.external_id, row]))
  const answerable = new Set([
    ...byId.keys(),
    ...messages.flatMap((message) => (message.is_own ? [] : message.external_id)),
  ])
  return messages.filter(({ external_id, is_own, is_comment, parent_id = '', name }) => {
    const stored = byId.get(external_id)
    if (stored) return !is_own && Boolean(name) && !stored.name
    return !(is_own && is_comment) || answerable.has(parent_id)
  })
}

/** `newest` is from a pass's first page, since whatever happens during the pass goes above that. */
interface Cursor {
  since: number
  pass?: { newest: number; place: string }
}

function pulling(method: 'pullMessages' | 'pullComments'): Poll<ChatConnector, Cursor>['run'] {
  return async (work, { since, pass } = { since: work.now() - WEEK_MS }) => {
    const pulled = await work.connector[method]?.(work, since, pass?.place)
    if (!pulled) return {}
    const messages = await newsAmong(work, pulled.messages)
    const posts = pulled.posts?.filter(({ id }) => messages.some(({ post_id }) => post_id === id))
    const heard = { page_id: work.field('page_id'), messages, posts }
    const count = messages.length > 0 ? await record(work, work.connection, heard) : 0
    const newest = pass?.newest ?? pulled.newest
    if (pulled.next && pulled.next !== pass?.place)
      return { count, hasMore: true, cursor: { since, pass: { newest, place: pulled.next } } }
    return { count, cursor: { since: Math.max(since, newest - OVERLAP_MS) } }
  }
}

export const chatPolls = [
  poll<ChatConnector, Cursor>({
    name: 'chats.messages',
    label: 'chats.actions.pullMessages',
    kind: 'chat',
    everyMs: 20_000,
    applies: (connector) => Boolean(connector.pullMessages),
    run: pulling('pullMessages'),
  }),
  poll<ChatConnector, Cursor>({
    name: 'chats.comments',
    label: 'chats.actions.pullComments',
    kind: 'chat',
    everyMs: MINUTE_MS,
    applies: (connector, { settings }) => Boolean(connector.pullComments && settings.reads_comments),
    run: pulling('pullComments'),
  }),
]
