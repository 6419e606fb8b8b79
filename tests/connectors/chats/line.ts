import assert from 'node:assert/strict'
import { createHmac } from 'node:crypto'
import { answer, standIn } from '../stand-in'
import { assertKeys, pictureAnswer, talk } from './talk'

const FIELDS = {
  access_token: 'line-channel-token-for-tests',
  channel_secret: 'line-channel-secret-for-tests',
}
const BOT = 'U0123456789abcdef0123456789abcdef'

export async function lineStandIn(now) {
  const chat = talk(now, '46878957789')
  const taken = new Map()

  function push({ headers, json }) {
    const key = headers['x-line-retry-key']
    assert.match(key, /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/)
    assertKeys(json, ['to', 'messages'])
    assert.match(json.to, /^U[\da-f]{32}$/)
    const [{ type, text }] = json.messages
    assert.equal(type, 'text')
    if (self.refuses) return answer(429, { message: 'You have reached your monthly limit.' })
    if (taken.has(key))
      return answer(409, { message: 'The retry key is already accepted', ...taken.get(key) })
    taken.set(key, { sentMessages: [{ id: chat.answer(json.to, text).id, quoteToken: 'quote' }] })
    return taken.get(key)
  }

  const self = await standIn('line', (request) => {
    assert.equal(request.host, request.path.endsWith('/content') ? 'api-data.line.me' : 'api.line.me')
    if (request.headers.authorization !== `Bearer ${FIELDS.access_token}`)
      return answer(401, {
        message: 'Authentication failed. Confirm that the access token in the authorization header is valid.',
      })
    const route = `${request.method} ${request.path}`
    if (route === 'POST /v2/bot/message/push') return push(request)
    if (route === 'GET /v2/bot/message/555/content') return pictureAnswer()
    if (route === 'GET /v2/bot/info')
      return {
        userId: BOT,
        basicId: '@tiemlua',
        displayName: 'Tiệm Lụa',
        chatMode: 'bot',
        markAsReadMode: 'auto',
      }
    const userId = /^GET \/v2\/bot\/profile\/(\w+)$/.exec(route)?.[1]
    return chat.names.has(userId) ? { userId, displayName: chat.names.get(userId) } : undefined
  })

  function event(fields, secret = FIELDS.channel_secret) {
    const usual = {
      mode: 'active',
      timestamp: now(),
      webhookEventId: '01H810YECXQQZ37VAXPF6H9E6T',
      deliveryContext: { isRedelivery: false },
    }
    const body = JSON.stringify({
      destination: BOT,
      events: [
        { ...usual, type: 'follow' },
        { ...usual, ...fields },
      ],
    })
    return {
      body,
      headers: { 'x-line-signature': createHmac('sha256', secret).update(body).digest('base64') },
    }
  }
  return Object.assign(self, chat, {
    fields: FIELDS,
    pageId: `ln_${BOT}`,
    psid: (number) => `U${String(number).padStart(32, 'a')}`,
    event,
    hookOf: ({ id, psid, body, at }, secret = undefined) =>
      event(
        {
          type: 'message',
          timestamp: at,
          source: { type: 'user', userId: psid },
          message: { id, type: 'text', text: body },
        },
        secret,
      ),
  })
}
