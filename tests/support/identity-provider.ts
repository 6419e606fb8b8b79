import { generateKeyPairSync } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import Provider from 'oidc-provider'

const PEOPLE = {
  'lan-1': { email: 'Lan@example.test', email_verified: true },
  'minh-2': { email: 'minh@example.test', email_verified: true },
  unverified: { email: 'lan@example.test', email_verified: false },
}

export const CLIENT_SECRET = 'a secret that only the desk client knows'

const CLIENT = { application_type: 'native', redirect_uris: ['http://127.0.0.1/login-success'] }

/** A real OpenID provider on loopback. Whoever `signsInAs` names passes its login page; with null, they cancel. */
export async function startIdentityProvider() {
  const server = createServer()
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const issuer = `http://127.0.0.1:${server.address().port}`
  const key = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ format: 'jwk' })
  const provider = new Provider(issuer, {
    clients: [
      { ...CLIENT, client_id: 'sampan', token_endpoint_auth_method: 'none' },
      { ...CLIENT, client_id: 'desk', client_secret: CLIENT_SECRET },
    ],
    jwks: { keys: [key] },
    cookies: { keys: ['for tests'] },
    claims: { email: ['email', 'email_verified'] },
    features: { devInteractions: { enabled: false } },
    pkce: { required: () => true },
    ttl: { AccessToken: 60, Grant: 60, IdToken: 60, Interaction: 60, Session: 60 },
    findAccount: (_context, sub) => ({ accountId: sub, claims: () => ({ sub, ...PEOPLE[sub] }) }),
  })
  const running = {
    issuer,
    signsInAs: 'lan-1',
    close: () => once(server.close().closeAllConnections() ?? server, 'close'),
  }

  async function interact(request, response) {
    const accountId = running.signsInAs
    if (!accountId) return provider.interactionFinished(request, response, { error: 'access_denied' })
    const { params } = await provider.interactionDetails(request, response)
    const grant = new provider.Grant({ accountId, clientId: params.client_id })
    grant.addOIDCScope('openid email')
    const consent = { grantId: await grant.save() }
    return provider.interactionFinished(request, response, { login: { accountId }, consent })
  }

  const answer = provider.callback()
  server.on('request', (request, response) =>
    request.url.startsWith('/interaction/') ? interact(request, response) : answer(request, response),
  )
  return running
}

/** Follows the provider's redirects as a browser would, up to the address that it sends the browser back to. */
export async function walkToReturn(address) {
  const cookies = new Map()
  let url = new URL(address)
  while (url.pathname !== '/login-success') {
    const cookie = [...cookies].map((pair) => pair.join('=')).join('; ')
    const response = await fetch(url, { redirect: 'manual', headers: { cookie } })
    for (const set of response.headers.getSetCookie()) cookies.set(...set.split(';')[0].split('='))
    if (!response.headers.has('location')) throw new Error(`The provider answered ${await response.text()}`)
    url = new URL(response.headers.get('location'), url)
  }
  return url
}

export async function visit(url) {
  const response = await fetch(url)
  return { status: response.status, page: await response.text() }
}
