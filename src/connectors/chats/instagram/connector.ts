import { z } from 'zod'
import { type ChatConnector, hearing } from '../chat'
import { findInThread, proveMessaging, pullThreads, sendToPerson } from '../meta/conversations'
import { graph, receiveFromMeta } from '../meta/graph'
import { readMessaging } from '../meta/webhook'

export const instagram: ChatConnector = {
  service: 'instagram',
  perSecond: 2,
  async test(link) {
    await proveMessaging(link, 'instagram')
    const query = { fields: 'username' }
    return (await graph(link, link.field('page_id'), z.object({ username: z.string() }), { query })).username
  },
  send: sendToPerson,
  findSent: (link, reply) => findInThread(link, 'instagram', reply),
  pullMessages: (link, since, place) => pullThreads(link, 'instagram', since, place),
  receive: async (link, request) =>
    receiveFromMeta(link, request, () => hearing(readMessaging(request, 'instagram'))),
}
