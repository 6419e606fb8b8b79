import type { Problem } from '@shared/connectors/service'
import { z } from 'zod'
import { fault } from '../../frame/faults'
import { hmac } from '../../frame/signing'
import type { HttpReply, Link, Token } from '../../frame/types'
import type { Authorisation } from '../channel'
import { joinWords, listOf, Text } from '../shapes'
import { grantedToken, sortedPairs } from '../tokens'

const TOKENS = 'auth.lazada.com'

const PROBLEMS: [RegExp, Problem][] = [
  [/CallLimit$|^901$/, 'throttled'],
  [/^Service(Timeout|Unavailable)$|^InternalError$/, 'unknown'],
  [/^Illegal(Access|Refresh)Token$|^IncompleteSignature$|^Invalid(ApiKey|AppKey)$/, 'wrongKey'],
]

const Envelope = z.object({
  code: z.union([z.string(), z.int()]).transform(String),
  message: Text,
  detail: listOf(z.object({ message: Text })).catch([]),
})
const Granted = z.object({
  access_token: z.string().min(1),
  refresh_token: z.string().min(1),
  expires_in: z.coerce.number(),
})

type Parameters = Record<string, string | number | undefined>

export function signature(secret: string, path: string, parameters: Parameters): string {
  return hmac('sha256', secret, path + sortedPairs(parameters)).toUpperCase()
}

async function send(
  link: Link,
  host: string,
  path: string,
  given: Parameters,
  method: 'GET' | 'POST',
): Promise<HttpReply> {
  const parameters = {
    ...given,
    app_key: link.field('app_key'),
    sign_method: 'sha256',
    timestamp: link.now(),
  }
  const signed = { ...parameters, sign: signature(link.field('app_secret'), path, parameters) }
  const reply = await link.http({
    url: `https://${host}/rest${path}`,
    [method === 'GET' ? 'query' : 'form']: signed,
  })
  const { code, message, detail } = reply.json(Envelope)
  if (code === '0') return reply
  const words = joinWords([message || code, detail[0]?.message], ': ')
  throw fault(PROBLEMS.find(([pattern]) => pattern.test(code))?.[1] ?? 'refused', words)
}

async function askForToken(link: Link, path: string, proof: Parameters): Promise<Token> {
  const { access_token, refresh_token, expires_in } = (await send(link, TOKENS, path, proof, 'POST')).json(
    Granted,
  )
  return { access: access_token, refresh: refresh_token, expires_at: link.now() + expires_in * 1000 }
}

export async function callSeller(
  link: Link,
  path: string,
  parameters: Parameters,
  method: 'GET' | 'POST' = 'GET',
): Promise<HttpReply> {
  const { access } = await grantedToken(link, (refresh_token) =>
    askForToken(link, '/auth/token/refresh', { refresh_token }),
  )
  return send(
    link,
    `api.lazada.${link.field('country')}`,
    path,
    { ...parameters, access_token: access },
    method,
  )
}

export async function askSeller<Data>(
  link: Link,
  path: string,
  parameters: Parameters,
  shape: z.ZodType<Data>,
): Promise<Data> {
  return (await callSeller(link, path, parameters)).json(z.object({ data: shape })).data
}

/** The calls about parcels take one JSON parameter, and answer in an envelope of their own. */
export async function askFulfilment<Data>(
  link: Link,
  path: string,
  request: Record<string, object>,
  shape: z.ZodType<Data>,
): Promise<Data> {
  const parameters = Object.fromEntries(
    Object.entries(request).map(([name, value]) => [name, JSON.stringify(value)]),
  )
  const reply = await callSeller(link, path, parameters, 'POST')
  const Outcome = z.object({
    success: z.union([z.boolean(), z.stringbool()]),
    error_code: Text,
    error_msg: Text,
  })
  const { result } = reply.json(z.object({ result: Outcome }))
  if (!result.success) throw fault('refused', result.error_msg || result.error_code)
  return reply.json(z.object({ result: z.object({ data: shape }) })).result.data
}

export function readSeller(link: Link): Promise<{ name: string; seller_id: string }> {
  return askSeller(link, '/seller/get', {}, z.object({ name: Text, seller_id: Text }))
}

export const authorisation: Authorisation = {
  address(link, state) {
    const query = new URLSearchParams({
      response_type: 'code',
      force_auth: 'true',
      redirect_uri: link.field('redirect_address'),
      client_id: link.field('app_key'),
      state,
    })
    return `https://${TOKENS}/oauth/authorize?${query}`
  },
  async finish(link, code) {
    const token = await askForToken(link, '/auth/token/create', { code })
    await link.saveToken(token)
    await link.saveToken({ ...token, more: { seller_id: (await readSeller(link)).seller_id } })
  },
}
