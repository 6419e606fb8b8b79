import multipart from '@fastify/multipart'
import rateLimit from '@fastify/rate-limit'
import type { FastifyInstance } from 'fastify'
import type { Shops } from '../backend'
import { contentRoutes } from './calls/contents'
import { downloadRoutes } from './calls/downloads'
import { entryRoutes } from './calls/entries'
import { geoRoutes } from './calls/geo'
import { sendFailure } from './failures'
import { createGates, MAX_PAYLOAD_BYTES, RATE_LIMITS, type RateLimits } from './gates'
import { HttpRefusal } from './http-refusal'
import { openApiDocument } from './openapi/document'

export interface ApiOptions {
  shops: Shops
  rateLimits?: Partial<RateLimits>
}

/** Nothing that is served may run in a browser, be taken for another type, or pass on an address with a token. */
const SAFE_HEADERS = {
  'cache-control': 'no-store',
  'content-security-policy': "default-src 'none'; sandbox",
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
}

function acceptJson(app: FastifyInstance): void {
  const parse = app.getDefaultJsonParser('error', 'error')
  app.removeAllContentTypeParsers()
  app.addContentTypeParser<string>(
    'application/json',
    { parseAs: 'string', bodyLimit: MAX_PAYLOAD_BYTES },
    (request, body, done) => (body === '' ? done(null, undefined) : parse(request, body, done)),
  )
}

/** Everything that outside programs call. Its parsers, hooks and error handler reach no route beyond it. */
export async function apiPlugin(app: FastifyInstance, { shops, rateLimits }: ApiOptions): Promise<void> {
  app.setErrorHandler(sendFailure)
  app.addHook('onRequest', async (_request, reply) => {
    reply.headers(SAFE_HEADERS)
  })
  acceptJson(app)
  await app.register(rateLimit, { global: false })
  const gates = createGates(app, shops, { ...RATE_LIMITS, ...rateLimits })

  entryRoutes(app, gates)
  geoRoutes(app, gates)
  downloadRoutes(app, gates)
  await app.register(async (uploads) => {
    await uploads.register(multipart)
    contentRoutes(uploads, gates)
  })

  let document: string | undefined
  app.get('/api/v1/openapi.json', { onRequest: gates.open }, async (_request, reply) => {
    document ??= JSON.stringify(openApiDocument())
    return reply.type('application/json; charset=utf-8').send(document)
  })
  app.all('/api/*', { onRequest: gates.open }, async () => {
    throw new HttpRefusal(404, 'integrations.http.noRoute')
  })
}
