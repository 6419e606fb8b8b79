import type { ConnectorRunner } from '@connectors/frame/runner'
import { Id } from '@core/engine/fields'
import rateLimit from '@fastify/rate-limit'
import type { FastifyInstance } from 'fastify'
import { z } from 'zod'
import type { ShopBackend, Shops } from '../backend'

/** Each minute, for each address, in each process. */
const MOST_HOOKS = 6000

export type ConnectorsOf = (shop: ShopBackend) => Promise<ConnectorRunner>

const Address = z.object({ shop_id: Id, connection_id: Id, key: z.string() })

/** Where outside services call the shop. Bodies stay bytes, because signatures are over exactly those. */
export async function hookPlugin(
  app: FastifyInstance,
  { shops, connectorsOf }: { shops: Shops; connectorsOf: ConnectorsOf },
): Promise<void> {
  app.removeAllContentTypeParsers()
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body))
  await app.register(rateLimit, { max: MOST_HOOKS, timeWindow: 60_000 })
  app.route({
    method: ['GET', 'POST', 'PUT'],
    url: '/hooks/:shop_id/:connection_id/:key',
    exposeHeadRoute: false,
    async handler(request, reply) {
      const address = Address.safeParse(request.params).data
      const shop = address && (await shops.find(address.shop_id))
      if (!shop) return reply.code(404).send({ success: false })
      const url = new URL(request.url, URL.parse(`https://${request.host}`) ?? 'https://localhost')
      const headers = Object.entries(request.headers).map(([name, value]) => [name, String(value)])
      const answer = await (await connectorsOf(shop)).receive(address, {
        method: request.method,
        url: url.href,
        headers: Object.fromEntries(headers),
        query: Object.fromEntries(url.searchParams),
        body: Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0),
      })
      // A reply may echo what its caller sent, which no browser is to run.
      reply.headers({
        'content-security-policy': "default-src 'none'; sandbox",
        'x-content-type-options': 'nosniff',
      })
      if (answer.type) reply.type(answer.type)
      return reply.code(answer.status ?? 200).send(answer.body)
    },
  })
}
