import type { Problem } from '@shared/connectors/service'
import { refusal } from '@shared/failure'
import { z } from 'zod'
import { fault } from '../../frame/faults'
import { hmac } from '../../frame/signing'
import type { HttpReply, HttpRequest, Link, Token } from '../../frame/types'
import type { Authorisation } from '../channel'
import { Text, unixSeconds } from '../shapes'
import { grantedToken } from '../tokens'

const HOSTS = {
  global: { api: 'partner.shopeemobile.com', consent: 'open.shopee.com' },
  brazil: { api: 'openplatform.shopee.com.br', consent: 'open.shopee.com.br' },
  test: { api: 'openplatform.sandbox.test-stable.shopee.sg', consent: 'open.sandbox.test-stable.shopee.com' },
}

const PROBLEMS: [RegExp, Problem][] = [
  [/^error_(rate_)?limit$/, 'throttled'],
  [/^error_(server|network|inner|system_busy)$/, 'unknown'],
  [
    /^error_(auth|sign)$|acce+ss_(token|expired)|refresh_token|invalid_partner|no_link|key_expired|ip_undeclared/,
    'wrongKey',
  ],
]
/** Its reply goes on to say what is wrong with each. */
const ALL_FAILED = 'common.batch_api_all_failed'

const Envelope = z.object({ error: Text, message: Text })
const Granted = z.object({
  access_token: z.string().min(1),
  refresh_token: z.string().min(1),
  expire_in: z.int(),
})

type Request = Pick<HttpRequest, 'query' | 'json'>

function hostsOf(link: Link): (typeof HOSTS)['global'] {
  if (link.connection.is_test) return HOSTS.test
  return link.field('region') === 'brazil' ? HOSTS.brazil : HOSTS.global
}

async function send(
  link: Link,
  name: string,
  request: Request,
  shop?: { access_token: string; shop_id: string },
): Promise<HttpReply> {
  const path = `/api/v2/${name}`
  const partner_id = link.field('partner_id')
  const timestamp = unixSeconds(link.now())
  const signed = [partner_id, path, timestamp, shop?.access_token, shop?.shop_id].join('')
  const reply = await link.http({
    url: `https://${hostsOf(link).api}${path}`,
    query: {
      ...request.query,
      partner_id,
      timestamp,
      ...shop,
      sign: hmac('sha256', link.field('partner_key'), signed),
    },
    json: request.json,
    accepts: [400],
  })
  if (reply.bytes.subarray(0, 5).toString() === '%PDF-') return reply
  const { error, message } = reply.json(Envelope)
  if (!error || error === ALL_FAILED) return reply
  throw fault(PROBLEMS.find(([pattern]) => pattern.test(error))?.[1] ?? 'refused', message || error)
}

async function askForToken(link: Link, name: string, shopId: string, proof: object): Promise<Token> {
  const json = { ...proof, partner_id: Number(link.field('partner_id')), shop_id: Number(shopId) }
  const { access_token, refresh_token, expire_in } = (await send(link, name, { json })).json(Granted)
  return { access: access_token, refresh: refresh_token, expires_at: link.now() + expire_in * 1000 }
}

export async function callShop(link: Link, name: string, request: Request = {}): Promise<HttpReply> {
  const { access, more } = await grantedToken(link, (refresh_token, { shop_id = '' }) =>
    askForToken(link, 'auth/access_token/get', shop_id, { refresh_token }),
  )
  return send(link, name, request, { access_token: access, shop_id: more.shop_id ?? '' })
}

export async function askShop<Answer>(
  link: Link,
  name: string,
  request: Request,
  shape: z.ZodType<Answer>,
): Promise<Answer> {
  return (await callShop(link, name, request)).json(z.object({ response: shape })).response
}

export const authorisation: Authorisation = {
  address(link, state) {
    const query = new URLSearchParams({
      partner_id: link.field('partner_id'),
      auth_type: 'seller',
      redirect_uri: link.field('redirect_address'),
      response_type: 'code',
      state,
    })
    return `https://${hostsOf(link).consent}/auth?${query}`
  },
  async finish(link, code, parameters) {
    const shop_id = parameters.get('shop_id')
    // A main account's consent covers several shops, and names none.
    if (!shop_id) throw refusal('channels.errors.noShopChosen')
    await link.saveToken({
      ...(await askForToken(link, 'auth/token/get', shop_id, { code })),
      more: { shop_id },
    })
  },
}
