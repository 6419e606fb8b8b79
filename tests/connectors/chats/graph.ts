import assert from 'node:assert/strict'
import { createHmac } from 'node:crypto'
import { answer, standIn } from '../stand-in'
import { contentNetwork, pictureAnswer } from './talk'

export const DAY = 86_400_000
export const META_KEYS = {
  access_token: 'EAAG-page-token-for-tests',
  app_secret: 'meta-app-secret-for-tests',
}

const sha256 = (key, text) => createHmac('sha256', key).update(text).digest('hex')

export function graphError(code, message, more = {}) {
  return answer(400, { error: { message, type: 'OAuthException', code, fbtrace_id: 'Atrace', ...more } })
}

export const graphTime = (at) => new Date(at).toISOString().replace(/\.\d+Z$/, '+0000')

/** A page of a list, with cursors as the Graph API gives them. */
export function graphPage(all, { limit = 25, after = '0' }) {
  const end = Number(after) + Number(limit)
  const data = all.slice(Number(after), end)
  if (data.length === 0) return { data }
  const next = end < all.length ? { next: 'https://graph.facebook.com/next' } : {}
  return { data, paging: { cursors: { before: after, after: String(end) }, ...next } }
}

export function metaHook(payload, secret = META_KEYS.app_secret) {
  const body = JSON.stringify(payload)
  return { body, headers: { 'X-Hub-Signature-256': `sha256=${sha256(secret, body)}` } }
}

/** `handle` gets the path's parts after the version, once the token is right. `limited` plays Meta's own rate limit. */
export async function graphStandIn(service, handle) {
  const self = await standIn(service, (request) => {
    if (request.host === 'lookaside.fbsbx.com')
      return request.headers.authorization === `Bearer ${META_KEYS.access_token}`
        ? pictureAnswer()
        : answer(401)
    if (request.host !== 'graph.facebook.com') return contentNetwork(request)
    const [, version, ...parts] = request.path.split('/')
    assert.match(version, /^v\d\d\.0$/)
    if (request.headers.authorization !== `Bearer ${META_KEYS.access_token}`)
      return graphError(190, 'Invalid OAuth access token - Cannot parse access token')
    const proof = request.query.appsecret_proof
    if (proof && proof !== sha256(META_KEYS.app_secret, META_KEYS.access_token))
      return graphError(100, 'Invalid appsecret_proof provided in the API argument')
    if (self.limited-- > 0) return graphError(613, '(#613) Calls to this api have exceeded the rate limit.')
    return handle(request, parts)
  })
  self.limited = 0
  return self
}
