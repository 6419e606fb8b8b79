import { z } from 'zod'
import { ConnectorFault, fault } from '../../frame/faults'
import type { Link, Token } from '../../frame/types'
import { listOf, Text } from '../shapes'

const VERSION = '2026-04'
const TOO_COSTLY = 'MAX_COST_EXCEEDED'
const RETRY_MS = 2000

const Envelope = z.object({
  errors: listOf(z.object({ message: Text, extensions: z.object({ code: Text }).nullish() })),
})

class TooCostly extends ConnectorFault {}

function origin(link: Link): string {
  return `https://${link.field('domain').replace(/^https:\/\/|\/$/g, '')}`
}

/** The store's own app trades its keys for a day's token, with no consent page. */
async function newToken(link: Link): Promise<Token> {
  const form = {
    grant_type: 'client_credentials',
    client_id: link.field('client_id'),
    client_secret: link.field('client_secret'),
  }
  const reply = await link.http({ url: `${origin(link)}/admin/oauth/access_token`, form, accepts: [400] })
  if (reply.status === 400)
    throw fault('wrongKey', /invalid_\w+|app_not_installed|shop_not_permitted/.exec(reply.text())?.[0])
  const { access_token, expires_in } = reply.json(
    z.object({ access_token: z.string().min(1), expires_in: z.int() }),
  )
  return { access: access_token, expires_at: link.now() + expires_in * 1000 }
}

export async function askStore<Data>(
  link: Link,
  query: string,
  variables: object,
  shape: z.ZodType<Data>,
): Promise<Data> {
  const reply = await link.http({
    url: `${origin(link)}/admin/api/${VERSION}/graphql.json`,
    headers: { 'x-shopify-access-token': await link.token(() => newToken(link)) },
    json: { query, variables },
  })
  const [error] = reply.json(Envelope).errors
  if (!error) return reply.json(z.object({ data: shape })).data
  const code = error.extensions?.code
  if (code === 'THROTTLED') throw fault('throttled', error.message, RETRY_MS)
  if (code === TOO_COSTLY) throw new TooCostly('refused', error.message)
  throw fault(code === 'INTERNAL_SERVER_ERROR' ? 'unknown' : 'refused', error.message)
}

/** Shopify prices a query by how much it could return, and refuses one that is too dear. A smaller page then does. */
export async function askForPage<Data>(
  link: Link,
  query: string,
  variables: { first: number } & Record<string, unknown>,
  shape: z.ZodType<Data>,
): Promise<Data> {
  try {
    return await askStore(link, query, variables, shape)
  } catch (error) {
    if (!(error instanceof TooCostly) || variables.first === 1) throw error
    return askForPage(link, query, { ...variables, first: Math.ceil(variables.first / 4) }, shape)
  }
}

/** Where the next page begins, if there is one. */
export const NextPage = z
  .object({ hasNextPage: z.boolean(), endCursor: Text })
  .transform(({ hasNextPage, endCursor }) => (hasNextPage ? endCursor : undefined))
