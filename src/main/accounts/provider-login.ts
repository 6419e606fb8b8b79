import { createHmac, randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type Server, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import type { IdentityProvider } from '@core/accounts/tables'
import type { Shop } from '@core/shop/tables'
import { isSafeAddress, LOGIN_SUCCESS_PATH, type ProviderVisit } from '@shared/accounts'
import { MINUTE_MS } from '@shared/dates'
import { cancellation, type Refusal, refusal, toFailure } from '@shared/failure'
import { failureText } from '@shared/failure-text'
import { createTranslator } from '@shared/translator'
import * as openid from 'openid-client'
import { sendLoginPage } from './login-page'

const LOOPBACK = '127.0.0.1'
const PATIENCE_MS = 10 * MINUTE_MS
const REQUEST_SECONDS = 15

export interface Claims {
  subject: string
  /** Empty unless the provider has verified it. */
  email: string
}

export interface ProviderLogin {
  provider: IdentityProvider
  clientSecret?: string
  shop: Pick<Shop, 'id' | 'language' | 'country_code'>
  visit: ProviderVisit
  /** The page of the app that the user comes back to. */
  redirect: string
  openBrowser(url: string): Promise<void>
  /** Decides what the identity means. A refusal is shown in the browser too. */
  accept(claims: Claims): Promise<void>
  signal: AbortSignal
}

export async function discover(
  { issuer, client_id }: Pick<IdentityProvider, 'issuer' | 'client_id'>,
  clientSecret?: string,
): Promise<openid.Configuration> {
  if (!isSafeAddress(issuer)) throw refusal('accounts.provider.unsafeAddress')
  const url = new URL(issuer)
  // A token's signature is checked even where TLS would vouch for it.
  const execute = [openid.enableNonRepudiationChecks]
  if (url.protocol === 'http:') execute.push(openid.allowInsecureRequests)
  const authentication = clientSecret ? openid.ClientSecretBasic(clientSecret) : openid.None()
  return openid
    .discovery(url, client_id, undefined, authentication, { execute, timeout: REQUEST_SECONDS })
    .catch(() => {
      throw refusal('accounts.provider.unreachable')
    })
}

function encode(value: object): string {
  return Buffer.from(JSON.stringify(value)).toString('base64url')
}

/** Its token is signed with a key that is made for this attempt and kept nowhere, so no state can be guessed. */
function newState({ shop, redirect }: ProviderLogin, hostname: string): string {
  const claims = { aud: shop.id, exp: Math.floor((Date.now() + PATIENCE_MS) / 1000) }
  const signed = `${encode({ alg: 'HS256', typ: 'JWT' })}.${encode(claims)}`
  const jwt = `${signed}.${createHmac('sha256', randomBytes(32)).update(signed).digest('base64url')}`
  return encode({ country: shop.country_code[0], pos_login: true, redirect, jwt, hostname })
}

async function listenOn(port: number): Promise<Server> {
  const server = createServer()
  await once(server.listen(port, LOOPBACK), 'listening').catch(() => {
    throw refusal('accounts.provider.portInUse', { port })
  })
  return server
}

interface Return {
  url: URL
  response: ServerResponse
}

/** Anything on this computer can reach the port, so a request with another state ends nothing. */
function awaitReturn(
  server: Server,
  expected: { redirectUri: string; state: string; signal: AbortSignal },
  turnAway: (response: ServerResponse) => void,
): Promise<Return> {
  const { redirectUri, state, signal } = expected
  const { promise, resolve, reject } = Promise.withResolvers<Return>()
  let isUsed = false
  server.on('request', (request, response) => {
    const asked = URL.parse(request.url ?? '', redirectUri)
    if (request.method !== 'GET' || asked?.pathname !== LOGIN_SUCCESS_PATH) response.writeHead(404).end()
    else if (isUsed || asked.searchParams.get('state') !== state) turnAway(response)
    else {
      isUsed = true
      resolve({ url: new URL(redirectUri + asked.search), response })
    }
  })
  const timer = setTimeout(() => reject(refusal('accounts.provider.timedOut')), PATIENCE_MS)
  server.once('close', () => clearTimeout(timer))
  signal.addEventListener('abort', () => reject(cancellation()))
  return promise
}

function explain(error: unknown): Refusal {
  const hasReason =
    error instanceof openid.AuthorizationResponseError || error instanceof openid.ResponseBodyError
  if (hasReason) return refusal('accounts.provider.refused', { reason: error.error.slice(0, 60) })
  if (error instanceof openid.WWWAuthenticateChallengeError) {
    return refusal('accounts.provider.refused', { reason: 'invalid_client' })
  }
  return refusal(error instanceof TypeError ? 'accounts.provider.unreachable' : 'accounts.provider.badAnswer')
}

async function exchange(
  configuration: openid.Configuration,
  url: URL,
  checks: openid.AuthorizationCodeGrantChecks,
): Promise<Claims> {
  try {
    const tokens = await openid.authorizationCodeGrant(configuration, url, checks)
    const claims = tokens.claims()
    if (!claims) throw new Error('No ID token')
    const asksMore = !claims.email && configuration.serverMetadata().userinfo_endpoint
    const { email, email_verified } = asksMore
      ? await openid.fetchUserInfo(configuration, tokens.access_token, claims.sub)
      : claims
    return { subject: claims.sub, email: email_verified === true && typeof email === 'string' ? email : '' }
  } catch (error) {
    throw explain(error)
  }
}

/** OpenID Connect's code flow with PKCE, through the system's browser and back to a port of this computer. */
export async function logInAtProvider(login: ProviderLogin): Promise<void> {
  const { provider, shop, visit, signal } = login
  const translator = createTranslator(shop.language)
  const { t, language } = translator
  const showFailure = (response: ServerResponse, hint: string): Promise<void> =>
    sendLoginPage(response, { status: 400, language, title: t('accounts.provider.failureTitle'), hint })

  const configuration = await discover(provider, login.clientSecret)
  const server = await listenOn(provider.redirect_port)
  try {
    const hostname = `${LOOPBACK}:${(server.address() as AddressInfo).port}`
    const redirectUri = `http://${hostname}${LOGIN_SUCCESS_PATH}`
    const checks = {
      pkceCodeVerifier: openid.randomPKCECodeVerifier(),
      expectedNonce: openid.randomNonce(),
      expectedState: newState(login, hostname),
    }
    const address = openid.buildAuthorizationUrl(configuration, {
      grant_type: 'code',
      redirect_uri: redirectUri,
      scope: `openid email ${provider.scope}`.trim(),
      verification_method: 'email',
      locale: shop.language,
      state: checks.expectedState,
      nonce: checks.expectedNonce,
      code_challenge: await openid.calculatePKCECodeChallenge(checks.pkceCodeVerifier),
      code_challenge_method: 'S256',
      // The browser of a shared computer still remembers the last person.
      prompt: 'login',
      ...(visit === 'register' && { login_type: 'register' }),
      ...(visit === 'reconnectFacebook' && { reconnect_facebook: 'true' }),
    })
    if (!isSafeAddress(address.href)) throw refusal('accounts.provider.unsafeAddress')
    signal.throwIfAborted()

    const returned = awaitReturn(
      server,
      { redirectUri, state: checks.expectedState, signal },
      (stranger) => void showFailure(stranger, t('accounts.provider.badState')),
    )
    // Opening may not end until the browser does.
    const { url, response } = await Promise.race([
      returned,
      login.openBrowser(address.href).then(() => returned),
    ])
    try {
      const claims = await exchange(configuration, url, checks)
      signal.throwIfAborted()
      await login.accept(claims)
    } catch (error) {
      await showFailure(response, failureText(toFailure(error), translator))
      throw error
    }
    await sendLoginPage(response, {
      status: 200,
      language,
      title: t('accounts.provider.successTitle'),
      hint: t('accounts.provider.successHint'),
    })
  } finally {
    server.close().closeAllConnections()
  }
}
