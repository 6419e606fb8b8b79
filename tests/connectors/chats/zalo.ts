import assert from 'node:assert/strict'
import { createHash } from 'node:crypto'
import { standIn } from '../stand-in'
import { DAY } from './graph'
import { assertKeys, contentNetwork, talk } from './talk'

const OA = '2491302944280861639'
const FIELDS = {
  page_id: OA,
  app_id: '360846524940903967',
  app_secret: 'zalo-app-secret-for-tests',
  refresh_token: 'zalo-refresh-token-0',
  oa_secret: 'zalo-oa-secret-for-tests',
}
const TOKEN_LIFE_S = 90_000

/** With `listsEveryMessage`, the recent list holds all messages, and not only each chat's last. */
export async function zaloStandIn(now, { listsEveryMessage = false } = {}) {
  const chat = talk(now, 'c0ffee')
  const tokens = { issued: 0, expires_at: 0 }
  const ok = (data) => ({ error: 0, message: 'Success', data })

  function grant({ headers, form }) {
    assertKeys(form, ['app_id', 'grant_type', 'refresh_token'])
    assert.equal(form.grant_type, 'refresh_token')
    if (headers.secret_key !== FIELDS.app_secret || form.app_id !== FIELDS.app_id)
      return { error: -14004, error_name: 'Invalid secret key', error_description: 'Invalid secret key' }
    if (form.refresh_token !== `zalo-refresh-token-${tokens.issued}`)
      return {
        error: -14014,
        error_name: 'Invalid refresh token',
        error_description: 'Invalid refresh token.',
      }
    Object.assign(tokens, { issued: tokens.issued + 1, expires_at: now() + TOKEN_LIFE_S * 1000 })
    const { issued } = tokens
    return {
      access_token: `zalo-access-token-${issued}`,
      refresh_token: `zalo-refresh-token-${issued}`,
      expires_in: String(TOKEN_LIFE_S),
    }
  }

  function list(messages, { offset, count }) {
    if (count > 10) return { error: -210, message: 'Parameter exceeds allowable limit' }
    const named = (side, id) => ({
      [`${side}_id`]: id,
      [`${side}_display_name`]: id === OA ? 'Tiệm Lụa' : chat.names.get(id),
    })
    return ok(
      messages.slice(offset, offset + count).map(({ id, psid, is_own, body, at, picture }) => ({
        message_id: id,
        src: is_own ? 0 : 1,
        time: at,
        ...(picture
          ? { type: 'photo', url: picture, thumb: picture, description: body }
          : { type: 'text', message: body }),
        ...named('from', is_own ? OA : psid),
        ...named('to', is_own ? psid : OA),
      })),
    )
  }

  function send({ recipient, message }) {
    assertKeys(message, ['text'])
    assert.match(recipient.user_id, /^\d+$/)
    if (self.refuses || !chat.heardWithin(recipient.user_id, 7 * DAY))
      return { error: -230, message: 'User has not interacted with the OA in the past 7 days' }
    return ok({ message_id: chat.answer(recipient.user_id, message.text).id, user_id: recipient.user_id })
  }

  const self = await standIn('zalo_oa', (request) => {
    if (request.host === 'cdn.example') return contentNetwork(request)
    const route = `${request.method} ${request.host}${request.path}`
    if (route === 'POST oauth.zaloapp.com/v4/oa/access_token') return grant(request)
    if (request.headers.access_token !== `zalo-access-token-${tokens.issued}` || now() >= tokens.expires_at)
      return { error: -216, message: 'Access token is invalid' }
    if (self.limited-- > 0) return { error: -32, message: 'Your OA reached limit call api' }
    const data = JSON.parse(request.query.data ?? '{}')
    const recent = listsEveryMessage
      ? chat.messages.toReversed()
      : chat.people().map((psid) => chat.of(psid)[0])
    if (route === 'GET openapi.zalo.me/v2.0/oa/getoa') return ok({ oa_id: OA, name: 'Tiệm Lụa' })
    if (route === 'GET openapi.zalo.me/v2.0/oa/listrecentchat') return list(recent, data)
    if (route === 'GET openapi.zalo.me/v2.0/oa/conversation') return list(chat.of(data.user_id), data)
    return route === 'POST openapi.zalo.me/v3.0/oa/message/cs' ? send(request.json) : undefined
  })

  function event(fields, secret = FIELDS.oa_secret) {
    const payload = { app_id: FIELDS.app_id, timestamp: String(now()), ...fields }
    const body = JSON.stringify(payload)
    const mac = createHash('sha256')
      .update(FIELDS.app_id + body + payload.timestamp + secret)
      .digest('hex')
    return { body, headers: { 'X-ZEvent-Signature': `mac=${mac}` } }
  }
  return Object.assign(self, chat, {
    fields: FIELDS,
    tokens,
    limited: 0,
    pageId: `zl_${OA}`,
    psid: (number) => `24684588352919${String(number).padStart(4, '0')}`,
    event,
    hookOf({ id, psid, body, at, is_own }, secret = undefined) {
      const [sender, recipient] = is_own ? [{ id: OA }, { id: psid }] : [{ id: psid }, { id: OA }]
      const event_name = is_own ? 'oa_send_text' : 'user_send_text'
      return event(
        { event_name, sender, recipient, message: { msg_id: id, text: body }, timestamp: String(at) },
        secret,
      )
    },
  })
}
