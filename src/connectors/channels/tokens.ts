import { refusal } from '@shared/failure'
import { fault } from '../frame/faults'
import type { Link, Token } from '../frame/types'

/** The token that the seller's consent gave, renewed where it has run out. What came with it is kept. */
export async function grantedToken(
  link: Link,
  refresh: (refreshToken: string, more: Record<string, string>) => Promise<Token>,
): Promise<{ access: string; more: Record<string, string> }> {
  const stored = await link.storedToken()
  if (!stored) throw refusal('channels.errors.notAuthorised', { name: link.connection.name })
  const { more = {} } = stored
  const access = await link.token(async (previous) => {
    if (!previous?.refresh) throw fault('wrongKey')
    return { ...(await refresh(previous.refresh, more)), more }
  })
  return { access, more }
}

/** The text that Lazada and TikTok Shop sign: each name and its value, in the order of the names. */
export function sortedPairs(parameters: Record<string, string | number | undefined>): string {
  return Object.keys(parameters)
    .filter((name) => parameters[name] !== undefined)
    .sort()
    .map((name) => name + parameters[name])
    .join('')
}
