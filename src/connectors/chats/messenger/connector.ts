import { z } from 'zod'
import { type ChatConnector, hearing } from '../chat'
import { findInThread, proveMessaging, pullThreads, sendToPerson } from '../meta/conversations'
import { graph, receiveFromMeta } from '../meta/graph'
import { readMessaging } from '../meta/webhook'
import { findComment, pullComments, sendComment } from './comments'

export const messenger: ChatConnector = {
  service: 'messenger',
  perSecond: 2,
  async test(link) {
    await proveMessaging(link, 'messenger')
    return (
      await graph(link, link.field('page_id'), z.object({ name: z.string() }), { query: { fields: 'name' } })
    ).name
  },
  send: (link, reply) => (reply.way === 'comment' ? sendComment(link, reply) : sendToPerson(link, reply)),
  async findSent(link, reply) {
    if (reply.way === 'comment') return findComment(link, reply)
    // Facebook itself refuses a second private reply, so one to a person whom it does not name is safe to try again.
    return reply.psid ? findInThread(link, 'messenger', reply) : []
  },
  pullMessages: (link, since, place) => pullThreads(link, 'messenger', since, place),
  pullComments,
  async receive(link, request) {
    const readsComments = Boolean(link.field('reads_comments'))
    return receiveFromMeta(link, request, () =>
      hearing(
        readMessaging(request, 'page').map((heard) => ({
          ...heard,
          messages: heard.messages?.filter(({ is_comment }) => readsComments || !is_comment),
        })),
      ),
    )
  },
}
