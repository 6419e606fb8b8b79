import { once } from 'node:events'
import { createServer } from 'node:http'
import { buffer } from 'node:stream/consumers'

class Answer {
  constructor(
    readonly status,
    readonly body,
    readonly headers,
  ) {}
}

/** A reply other than 200 with JSON. A text or bytes are sent as they are. */
export function answer(status, body = undefined, headers = {}) {
  return new Answer(status, body, headers)
}

/** These strike before the service acts. `slow` and `lostReply` strike after it has. */
const INSTEAD = {
  wrongKey: () => answer(401, { message: 'Unauthorized' }),
  throttled: () => answer(429, { message: 'Too many requests' }, { 'retry-after': '20' }),
  down: () => answer(503, '<html>Service unavailable</html>'),
  malformed: () => answer(200, '{"data": [{"id"'),
  empty: () => answer(200, ''),
}

function parsed(text) {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

async function read(message) {
  const body = await buffer(message)
  const text = body.toString()
  const url = new URL(`https://${message.headers.host}${message.url}`)
  const isForm = message.headers['content-type']?.includes('x-www-form-urlencoded')
  return {
    method: message.method,
    url: url.href,
    host: url.host,
    path: url.pathname,
    query: Object.fromEntries(url.searchParams),
    headers: message.headers,
    body,
    text,
    json: parsed(text),
    form: isForm ? Object.fromEntries(new URLSearchParams(text)) : {},
  }
}

function send(response, reply) {
  const { status, body, headers } = reply instanceof Answer ? reply : answer(200, reply)
  const isRaw = body === undefined || typeof body === 'string' || body instanceof Uint8Array
  response.writeHead(status, { ...(!isRaw && { 'content-type': 'application/json' }), ...headers })
  response.end(isRaw ? body : JSON.stringify(body))
}

/**
 * Plays one service on loopback. `handle` sees each request with the vendor's own host and path, and returns JSON
 * or an `answer`; returning nothing is a 404. What it throws is kept in `errors`, and fails the test.
 */
export async function standIn(service, handle) {
  const faults = []
  const server = createServer(async (message, response) => {
    const request = await read(message)
    self.requests.push(request)
    const fault = faults.find(
      ({ times, path }) => times > 0 && (path.test?.(request.path) ?? request.path.includes(path)),
    )
    if (fault) fault.times--
    if (fault && INSTEAD[fault.kind]) return send(response, INSTEAD[fault.kind]())
    let reply = answer(500)
    try {
      reply = (await handle(request)) ?? answer(404, { message: `No such route: ${request.path}` })
    } catch (error) {
      self.errors.push(error)
    }
    if (fault?.kind === 'lostReply') response.destroy()
    else if (fault?.kind === 'slow') self.onSlow()
    else send(response, reply)
  })
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  const self = {
    service,
    origin: `http://127.0.0.1:${server.address().port}`,
    requests: [],
    errors: [],
    /** Told when a reply is withheld, so that a test need not wait for the timeout. */
    onSlow() {},
    /** The next `times` requests whose path holds or matches `path` meet the fault. */
    fail(kind, { times = 1, path = '' } = {}) {
      faults.push({ kind, times, path })
    },
    mend() {
      faults.length = 0
    },
    async close() {
      server.closeAllConnections()
      await new Promise((resolve) => server.close(resolve))
    },
  }
  return self
}

export function originsOf(standIns) {
  return Object.fromEntries(standIns.map(({ service, origin }) => [service, origin]))
}

/** The value of `SAMPAN_STAND_INS` for an app or a command line that is to call these. */
export function standInEnv(standIns) {
  return JSON.stringify(originsOf(standIns))
}
