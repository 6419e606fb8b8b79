import { type Answer, exchange, FetchError } from '@hub/api/outbound'
import type { LoggedCall } from '@shared/connectors/service'
import { webAddress } from '@shared/integrations'
import type { z } from 'zod'
import { type ConnectorFault, fault } from './faults'
import type { Redactor } from './redaction'
import { type Routes, routeTo } from './routes'
import type { HttpReply, HttpRequest, Pairs } from './types'

const TIMEOUT_MS = 30_000
const MAX_BYTES = 20 * 1024 * 1024
const MAX_REDIRECTS = 3
const REDIRECTS = [301, 302, 303, 307, 308]
const WORDS = ['message', 'error_description', 'error_message', 'detail', 'msg', 'error', 'errors']

export interface HttpSetting {
  routes: Routes
  redactor: Redactor
  /** Resolves when the rate limit lets one more request go. */
  pace(): Promise<void>
  onCall(call: LoggedCall): void
  timeout(ms: number): AbortSignal
}

export function encodePairs(pairs: Pairs): string {
  const given = Object.entries(pairs).filter(([, value]) => value !== undefined)
  return new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString()
}

function bodyOf({ json, form, body }: HttpRequest): { body?: string | Uint8Array; type?: string } {
  if (json !== undefined) return { body: JSON.stringify(json), type: 'application/json' }
  return form ? { body: encodePairs(form), type: 'application/x-www-form-urlencoded' } : { body }
}

/** Reads a reply or a webhook. The fault names the field, and never repeats what was in it. */
export function parseJson<Shape extends z.ZodType>(bytes: Buffer | string, shape: Shape): z.output<Shape> {
  let value: unknown
  try {
    value = JSON.parse(bytes.toString().replace(/^\uFEFF/, ''))
  } catch {
    throw fault('malformed')
  }
  return parseShape(value, shape)
}

export function parseShape<Shape extends z.ZodType>(value: unknown, shape: Shape): z.output<Shape> {
  const parsed = shape.safeParse(value)
  if (!parsed.success) throw fault('malformed', parsed.error.issues[0]?.path.join('.'))
  return parsed.data
}

function wordsIn(value: unknown): string | undefined {
  if (typeof value === 'string') return value
  if (Array.isArray(value)) return wordsIn(value[0])
  if (typeof value !== 'object' || value === null) return undefined
  return WORDS.map((name) => wordsIn((value as Record<string, unknown>)[name])).find(Boolean)
}

/** An error page or raw JSON would tell a user nothing. */
function explanation({ status, bytes }: Answer): string {
  const text = bytes.toString().trim()
  try {
    return wordsIn(JSON.parse(text)) ?? `HTTP ${status}`
  } catch {
    return text === '' || /^[<{[]/.test(text) ? `HTTP ${status}` : text
  }
}

function faultOfStatus(answer: Answer): ConnectorFault {
  const { status, headers } = answer
  const words = explanation(answer)
  if (status === 401 || status === 403) return fault('wrongKey', words)
  if (status === 429) return fault('throttled', words, Number(headers['retry-after']) * 1000 || undefined)
  return fault(status >= 500 || status === 408 ? 'unknown' : 'refused', words)
}

function faultOfError(error: unknown, url: URL): unknown {
  if (!(error instanceof FetchError)) return error
  if (error.problem === 'tooLarge') return fault('malformed')
  if (error.problem === 'privateAddress') return fault('refused', url.host)
  return error.wasSent ? fault('unknown') : fault('unreachable', url.host)
}

async function sendOnce(url: URL, request: HttpRequest, setting: HttpSetting): Promise<Answer> {
  const { body, type } = bodyOf(request)
  const method = request.method ?? (body === undefined ? 'GET' : 'POST')
  const route = routeTo(url, setting.routes)
  const own = { accept: 'application/json', ...(type && { 'content-type': type }) }
  const given = Object.entries(request.headers ?? {})
  // A credential that is made from the secrets, as Basic's is, is one too.
  for (const [name, value] of given) if (/^auth/i.test(name)) setting.redactor.hide(value.split(' ').at(-1))
  await setting.pace()
  const started = performance.now()
  let status: number | null = null
  try {
    const answer = await exchange(route.url, route.reach, {
      method,
      body,
      headers: { ...own, ...Object.fromEntries(given), ...route.headers },
      maxBytes: request.maxBytes ?? MAX_BYTES,
      signal: setting.timeout(request.timeoutMs ?? TIMEOUT_MS),
    })
    status = answer.status
    return answer
  } catch (error) {
    throw faultOfError(error, url)
  } finally {
    const address = setting.redactor.clean(url.host + url.pathname)
    setting.onCall({ method, address, status, duration_ms: Math.round(performance.now() - started) })
  }
}

export async function callService(request: HttpRequest, setting: HttpSetting): Promise<HttpReply> {
  let url = webAddress(request.url)
  if (!url) throw fault('malformed')
  const query = encodePairs(request.query ?? {})
  if (query) url.search += url.search ? `&${query}` : query
  const { origin } = url
  let answer = await sendOnce(url, request, setting)
  for (let hop = 0; request.followsRedirects && REDIRECTS.includes(answer.status); hop++) {
    url = webAddress(answer.headers.location ?? '', url)
    if (!url || hop === MAX_REDIRECTS) throw fault('malformed')
    const { maxBytes, timeoutMs } = request
    const headers = url.origin === origin ? request.headers : { accept: '*/*' }
    answer = await sendOnce(url, { url: url.href, maxBytes, timeoutMs, headers }, setting)
  }
  const { status, bytes } = answer
  if ((status < 200 || status > 299) && !request.accepts?.includes(status)) throw faultOfStatus(answer)
  return { ...answer, text: () => bytes.toString(), json: (shape) => parseJson(bytes, shape) }
}
