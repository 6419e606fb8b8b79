import { once } from 'node:events'
import { createServer } from 'node:http'
import { apiPlugin } from '@hub/api/plugin'
import { hashOf, newToken } from '@hub/api/token'
import { contentsIn } from '@hub/contents'
import { SCOPES } from '@shared/integrations'
import Fastify from 'fastify'
import { onTestFinished } from 'vitest'
import { openTestShop } from '../support/shop'

export const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==',
  'base64',
)
export const MP3 = Buffer.concat([Buffer.from('ID3\x03'), Buffer.alloc(60)])

/** A test shop at today's time, with the backend that a server is given for it. */
export async function openServedShop(dialect = 'sqlite') {
  const shop = await openTestShop(dialect)
  shop.now = Date.now()
  const { id } = (await shop.call('shop.current')).shop
  const read = (work) => shop.db.transaction().execute(work)
  const write = dialect === 'sqlite' ? (work) => shop.store.write(work) : read
  const backend = {
    id,
    kind: dialect === 'sqlite' ? 'desktop' : 'postgres',
    call: (name, input, options) => shop.call(name, input, options),
    read,
    write,
    contents: contentsIn({ read, write }),
  }
  async function token(scopes = SCOPES, fields = {}) {
    const text = newToken(id)
    const input = { name: 'Website', days: 30, scopes, token_hash: hashOf(text), ending: text.slice(-4) }
    await shop.call('apiTokens.register', { ...input, ...fields })
    return text
  }
  return Object.assign(shop, { id, backend, token })
}

export async function serve(shops, options = {}) {
  const app = Fastify()
  const find = async (id) => shops.find((shop) => shop.id === id)?.backend
  await app.register(apiPlugin, { shops: { find }, ...options })
  onTestFinished(() => app.close())
  async function send(method, url, { token = undefined, headers = {}, payload = undefined } = {}) {
    const authorization = token ? { authorization: `Bearer ${token}` } : {}
    const answer = await app.inject({
      method,
      url,
      payload,
      headers: { 'accept-language': 'en', ...authorization, ...headers },
    })
    const isJson = String(answer.headers['content-type']).startsWith('application/json')
    return {
      status: answer.statusCode,
      headers: answer.headers,
      body: isJson ? answer.json() : answer.rawPayload,
    }
  }
  return {
    app,
    send,
    get: (url, token = undefined) => send('GET', url, { token }),
    call: (token, name, payload = {}, headers = {}) =>
      send('POST', `/api/v1/${name}`, { token, payload, headers }),
    upload(token, bytes, { field = 'file', name = 'picture.png', type = 'image/png' } = {}) {
      const payload = new FormData()
      payload.append(field, new Blob([bytes], { type }), name)
      return send('POST', `/contents?access_token=${token}`, { payload })
    },
  }
}

/** A server on loopback that notes each request. `answer` may be replaced. */
export async function listen(answer = (_request, response) => response.end()) {
  const server = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray()).toString()
    listener.requests.push({ method: request.method, url: request.url, headers: request.headers, body })
    listener.answer(request, response)
  })
  server.on('connection', () => listener.connections++)
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const close = () => {
    server.closeAllConnections()
    server.close()
  }
  onTestFinished(close)
  const listener = {
    origin: `http://127.0.0.1:${server.address().port}`,
    requests: [],
    connections: 0,
    answer,
    close,
  }
  return listener
}
