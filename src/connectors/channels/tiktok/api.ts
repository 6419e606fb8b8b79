import type { Problem } from '@shared/connectors/service'
import { refusal } from '@shared/failure'
import { z } from 'zod'
import { fault } from '../../frame/faults'
import { hmac } from '../../frame/signing'
import type { HttpReply, Link, Token } from '../../frame/types'
import type { Authorisation } from '../channel'
import { Seconds, Text, unixSeconds } from '../shapes'
import { grantedToken, sortedPairs } from '../tokens'

const API = 'https://open-api.tiktokglobalshop.com'
const TOKENS = 'https://auth.tiktok-shops.com/api/v2/token'

const Envelope = z.object({ code: z.int(), message: Text })
const Granted = z.object({
  access_token: z.string().min(1),
  refresh_token: z.string().min(1),
  access_token_expire_in: Seconds,
})
const Shops = z.object({
  shops: z.array(z.object({ id: z.string(), name: Text, code: Text, cipher: z.string() })),
})

type Query = Record<string, string | number | undefined>

interface Request {
  query?: Query
  json?: object
}

export function signature(secret: string, path: string, query: Query, body = ''): string {
  return hmac('sha256', secret, secret + path + sortedPairs(query) + body + secret)
}

function problemOf(code: number, message: string): Problem {
  if (code === 36009002) return 'throttled'
  if (code === 36009007 || /internal error/i.test(message)) return 'unknown'
  const isOfKeys =
    /^(105\d{3}|106001|36004\d{3}|36009033)$/.test(String(code)) || /credentials/i.test(message)
  return isOfKeys ? 'wrongKey' : 'refused'
}

function dataOf<Data>(reply: HttpReply, shape: z.ZodType<Data>): Data {
  const { code, message } = reply.json(Envelope)
  if (code !== 0) throw fault(problemOf(code, message), message || String(code))
  return reply.json(z.object({ data: shape })).data
}

function send(link: Link, access: string, path: string, request: Request): Promise<HttpReply> {
  const query = { ...request.query, app_key: link.field('app_key'), timestamp: unixSeconds(link.now()) }
  const body = request.json && JSON.stringify(request.json)
  return link.http({
    url: API + path,
    query: { ...query, sign: signature(link.field('app_secret'), path, query, body) },
    headers: { 'x-tts-access-token': access, 'content-type': 'application/json' },
    body,
    accepts: [400],
  })
}

async function askForToken(link: Link, name: 'get' | 'refresh', proof: Query): Promise<Token> {
  const query = { app_key: link.field('app_key'), app_secret: link.field('app_secret'), ...proof }
  const granted = dataOf(await link.http({ url: `${TOKENS}/${name}`, query }), Granted)
  return {
    access: granted.access_token,
    refresh: granted.refresh_token,
    expires_at: granted.access_token_expire_in,
  }
}

function tokenOf(link: Link): ReturnType<typeof grantedToken> {
  return grantedToken(link, (refresh_token) =>
    askForToken(link, 'refresh', { refresh_token, grant_type: 'refresh_token' }),
  )
}

async function shopsOf(link: Link, access: string): Promise<z.output<typeof Shops>['shops']> {
  return dataOf(await send(link, access, '/authorization/202309/shops', {}), Shops).shops
}

export async function shopName(link: Link): Promise<string | undefined> {
  const { access, more } = await tokenOf(link)
  return (await shopsOf(link, access)).find(({ id }) => id === more.shop_id)?.name
}

export async function askShop<Data>(
  link: Link,
  path: string,
  request: Request,
  shape: z.ZodType<Data>,
): Promise<Data> {
  const { access, more } = await tokenOf(link)
  const query = { ...request.query, shop_cipher: more.cipher }
  return dataOf(await send(link, access, path, { ...request, query }), shape)
}

export const authorisation: Authorisation = {
  address: (link, state) =>
    `https://services.tiktokshop.com/open/authorize?${new URLSearchParams({ service_id: link.field('service_id'), state })}`,
  async finish(link, auth_code) {
    const token = await askForToken(link, 'get', { auth_code, grant_type: 'authorized_code' })
    const code = link.field('shop_code')
    const [shop, other] = (await shopsOf(link, token.access)).filter((one) => !code || one.code === code)
    if (!shop || other) throw refusal('channels.errors.whichShop')
    await link.saveToken({ ...token, more: { shop_id: shop.id, cipher: shop.cipher } })
  },
}
