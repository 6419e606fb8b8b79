import { refusal } from '@shared/failure'
import { DRIVE_SCOPE } from '@shared/google'
import { z } from 'zod'
import { fault } from '../../frame/faults'
import type { Link, Pairs, Token } from '../../frame/types'

const TOKEN_URL = 'https://oauth2.googleapis.com/token'

const Granted = z.object({
  access_token: z.string(),
  expires_in: z.number(),
  refresh_token: z.string().optional(),
  scope: z.string().optional(),
})
const Denied = z.object({ error: z.string() })

export interface Consent {
  auth_code: string
  code_verifier: string
  redirect_uri: string
}

/** A grant that was revoked or has run out is a 400. */
async function grant(link: Link, form: Pairs): Promise<Token & { scope?: string }> {
  const client = { client_id: link.field('client_id'), client_secret: link.field('client_secret') }
  const reply = await link.http({ url: TOKEN_URL, form: { ...client, ...form }, accepts: [400] })
  if (reply.status === 400) throw fault('wrongKey', reply.json(Denied).error)
  const { access_token, expires_in, refresh_token, scope } = reply.json(Granted)
  return { access: access_token, expires_at: link.now() + expires_in * 1000, refresh: refresh_token, scope }
}

export async function takeConsent(link: Link, { auth_code, ...proof }: Consent): Promise<void> {
  const { scope, ...token } = await grant(link, {
    grant_type: 'authorization_code',
    code: auth_code,
    ...proof,
  })
  // Google lets its user leave the box for Drive unticked.
  if (!scope?.split(' ').includes(DRIVE_SCOPE) || !token.refresh) throw refusal('google.errors.notGranted')
  await link.saveToken(token)
}

/** A refresh token stays the same, and is not sent again with the access tokens that it buys. */
export function accessToken(link: Link): Promise<string> {
  return link.token(async (previous) => {
    if (!previous?.refresh) throw refusal('google.errors.notAuthorised')
    const { access, expires_at, refresh } = await grant(link, {
      grant_type: 'refresh_token',
      refresh_token: previous.refresh,
    })
    return { access, expires_at, refresh: refresh ?? previous.refresh }
  })
}
