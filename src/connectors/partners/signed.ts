import type { z } from 'zod'
import { forged } from '../frame/faults'
import { hmac, sameText } from '../frame/signing'
import type { HookRequest, Link, Received } from '../frame/types'

const PREFIX = 'whsec_'
/** Beyond this, a message that someone copied could be played again. */
const TOLERANCE_S = 5 * 60

/** As Standard Webhooks has it. A secret without its prefix is used as it is written. */
function signature(secret: string, id: string, timestamp: string, body: string | Buffer): string {
  const key = secret.startsWith(PREFIX) ? Buffer.from(secret.slice(PREFIX.length), 'base64') : secret
  return `v1,${hmac('sha256', key, Buffer.concat([Buffer.from(`${id}.${timestamp}.`), Buffer.from(body)]), 'base64')}`
}

export function signedHeaders(link: Link, id: string, body: string): Record<string, string> {
  const timestamp = String(Math.floor(link.now() / 1000))
  return {
    'content-type': 'application/json',
    'webhook-id': id,
    'webhook-timestamp': timestamp,
    'webhook-signature': signature(link.field('secret'), id, timestamp, body),
  }
}

/** The message's id. A sender that is changing its secret gives several signatures. */
function verify(link: Link, { headers, body }: HookRequest): string {
  const {
    'webhook-id': id = '',
    'webhook-timestamp': timestamp = '',
    'webhook-signature': given = '',
  } = headers
  const expected = signature(link.field('secret'), id, timestamp, body)
  const isFresh = Math.abs(link.now() / 1000 - Number(timestamp)) <= TOLERANCE_S
  if (!id || !isFresh || !given.split(' ').some((one) => sameText(one, expected))) throw forged()
  return id
}

/** Its sender is a programmer who holds the secret, and is told exactly what is wrong. */
export function unprocessable(errors: { path: string; message: string }[]): Received {
  return { jobs: [], reply: { status: 422, body: { success: false, errors } } }
}

export async function receiveSigned<Shape extends z.ZodType>(
  link: Link,
  request: HookRequest,
  shape: Shape,
  take: (message: z.output<Shape>, id: string) => Received | Promise<Received>,
): Promise<Received> {
  const id = verify(link, request)
  let json: unknown
  try {
    json = JSON.parse(request.body.toString())
  } catch {
    return unprocessable([{ path: '', message: 'The body is not JSON' }])
  }
  const { data, error } = shape.safeParse(json, {
    error: (issue) => `${issue.code}${'expected' in issue ? `: expected ${issue.expected}` : ''}`,
  })
  if (!error) return take(data, id)
  return unprocessable(
    error.issues.slice(0, 20).map(({ path, message }) => ({ path: path.join('.'), message })),
  )
}
