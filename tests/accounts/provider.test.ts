import { userWithIdentity } from '@main/accounts/identify'
import { logInAtProvider } from '@main/accounts/provider-login'
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest'
import { CLIENT_SECRET, startIdentityProvider, visit, walkToReturn } from '../support/identity-provider'
import { DIALECTS, openTestShop } from '../support/shop'
import { storeSecret } from './secrets'

let running: Awaited<ReturnType<typeof startIdentityProvider>>
beforeAll(async () => {
  running = await startIdentityProvider()
})
beforeEach(() => {
  running.signsInAs = 'lan-1'
})
afterAll(() => running.close())

/** One login. `browse` is given the address that the system's browser would open, and returns the last page. */
async function logIn({
  browse = async (url) => visit(await walkToReturn(url)),
  provider = {},
  ...more
} = {}) {
  const seen = { accepted: [] }
  let browsing: Promise<unknown> | undefined
  seen.failure = await logInAtProvider({
    provider: {
      issuer: running.issuer,
      client_id: 'sampan',
      scope: 'avatar,email,subscriptions',
      redirect_port: 0,
      ...provider,
    },
    shop: { id: 'shop', language: 'en', country_code: ['84'] },
    visit: 'signIn',
    redirect: '/shop/order',
    signal: new AbortController().signal,
    async openBrowser(url) {
      seen.asked = Object.fromEntries(new URL(url).searchParams)
      browsing = browse(url)
    },
    accept: async (claims) => void seen.accepted.push(claims),
    ...more,
  }).catch((error) => error.failure ?? { thrown: error.name })
  return { ...seen, ...(await browsing) }
}

test('the provider is asked with PKCE and the specified parameters, and the browser ends on a success page', async () => {
  const { asked, accepted, failure, status, page } = await logIn()
  expect(failure).toBeUndefined()
  expect(accepted).toEqual([{ subject: 'lan-1', email: 'Lan@example.test' }])
  expect([status, page]).toEqual([200, expect.stringContaining('You are signed in')])
  expect(asked).toMatchObject({
    grant_type: 'code',
    response_type: 'code',
    client_id: 'sampan',
    redirect_uri: expect.stringMatching(/^http:\/\/127\.0\.0\.1:\d+\/login-success$/),
    scope: 'openid email avatar,email,subscriptions',
    verification_method: 'email',
    locale: 'en',
    code_challenge_method: 'S256',
  })
  expect(Object.keys(asked)).not.toContain('login_type')
  expect(JSON.parse(Buffer.from(asked.state, 'base64url'))).toEqual({
    country: '84',
    pos_login: true,
    redirect: '/shop/order',
    jwt: expect.stringMatching(/^[\w-]+\.[\w-]+\.[\w-]{43}$/),
    hostname: new URL(asked.redirect_uri).host,
  })
  await expect(fetch(asked.redirect_uri), 'the port is closed afterwards').rejects.toThrow()
  expect((await logIn({ visit: 'register' })).asked.login_type).toBe('register')
  expect((await logIn({ visit: 'reconnectFacebook' })).asked.reconnect_facebook).toBe('true')
})

test('a return with another state or none is turned away, and the real one still counts', async () => {
  const turnedAway = []
  const { accepted, status } = await logIn({
    async browse(address) {
      const url = await walkToReturn(address)
      for (const state of ['', `${url.searchParams.get('state')}x`]) {
        const wrong = new URL(url)
        wrong.searchParams.set('state', state)
        turnedAway.push(await visit(wrong))
      }
      return visit(url)
    },
  })
  const page = expect.stringContaining('not from the sign-in that Sampan is waiting for')
  expect(turnedAway).toEqual([
    { status: 400, page },
    { status: 400, page },
  ])
  expect([status, accepted.length]).toEqual([200, 1])
})

test.each([
  ['code', 'made-up', { message_code: 'accounts.provider.refused', params: { reason: 'invalid_grant' } }],
  ['iss', 'https://other.invalid', { message_code: 'accounts.provider.badAnswer' }],
  ['error', '<b>no</b>', { message_code: 'accounts.provider.refused' }],
])('a return with a wrong %s signs nobody in', async (parameter, value, expected) => {
  const { accepted, failure, status, page } = await logIn({
    async browse(address) {
      const url = await walkToReturn(address)
      url.searchParams.set(parameter, value)
      return visit(url)
    },
  })
  expect(failure).toMatchObject(expected)
  expect([accepted, status]).toEqual([[], 400])
  expect(page).not.toContain('<b>')
})

test('a user who cancels at the provider is told so, in the browser too', async () => {
  running.signsInAs = null
  const { accepted, failure, page } = await logIn()
  expect([accepted, failure.params]).toEqual([[], { reason: 'access_denied' }])
  expect(page).toContain('refused the sign-in (access_denied)')
})

test('an address that the provider has not verified is not passed on', async () => {
  running.signsInAs = 'unverified'
  expect((await logIn()).accepted).toEqual([{ subject: 'unverified', email: '' }])
})

test('a client with a secret needs the right one', async () => {
  const provider = { client_id: 'desk' }
  expect((await logIn({ provider, clientSecret: CLIENT_SECRET })).accepted).toHaveLength(1)
  expect((await logIn({ provider, clientSecret: 'wrong' })).failure.params).toEqual({
    reason: 'invalid_client',
  })
})

test('a wrong address, a busy port and cancelling each end the login', async () => {
  const codeOf = async (provider) => (await logIn({ provider })).failure.message_code
  expect(await codeOf({ issuer: `${running.issuer}/nothing` })).toBe('accounts.provider.unreachable')
  expect(await codeOf({ redirect_port: Number(new URL(running.issuer).port) })).toBe(
    'accounts.provider.portInUse',
  )
  const stop = new AbortController()
  const { failure, asked } = await logIn({ signal: stop.signal, browse: async () => stop.abort() })
  expect(failure.cancelled).toBe(true)
  await expect(fetch(asked.redirect_uri)).rejects.toThrow()
})

describe.each(DIALECTS)('linking on %s', (dialect) => {
  test('an identity is one user’s, at one provider', async () => {
    const shop = await openTestShop(dialect)
    const owner = (await shop.call('shop.current')).user.id
    const lan = (await shop.call('staff.save', { name: 'Lan' })).id
    await storeSecret(shop, owner, 'password')
    const refusedCode = async (...call) => (await shop.refused(...call)).message_code
    const whoIs = (subject, email = '') =>
      userWithIdentity(shop.call, { subject, email }).catch((error) => error.failure.message_code)
    const expected = { user_id: lan, email: 'lan@example.test' }
    const provider = { issuer: 'https://id.invalid', client_id: 'sampan' }

    expect(await refusedCode('credentials.expectIdentity', expected)).toBe('accounts.provider.none')
    const unsafe = { issuer: 'http://id.invalid', client_id: 'sampan', subscriptions_url: 'file:///plans' }
    expect(Object.keys((await shop.refused('accounts.saveProvider', unsafe)).errors)).toEqual([
      'issuer',
      'subscriptions_url',
    ])
    expect((await shop.refused('accounts.saveProvider', provider, { user_id: lan })).permission).toBe('admin')
    await shop.call('accounts.saveProvider', provider)
    await shop.call('credentials.expectIdentity', expected)

    expect(await whoIs('unverified')).toBe('accounts.provider.notLinked')
    expect(await whoIs('lan-1', 'Lan@Example.test')).toBe(lan)
    expect(await whoIs('lan-1', 'renamed@example.test')).toBe(lan)
    expect(await whoIs('successor', 'lan@example.test')).toBe('accounts.provider.notLinked')
    expect(await refusedCode('credentials.linkIdentity', { subject: 'lan-1', email: '' })).toBe(
      'accounts.provider.linkedToAnother',
    )
    await shop.call('accounts.saveProvider', { ...provider, issuer: 'https://other.invalid' })
    expect(await whoIs('lan-1')).toBe('accounts.provider.notLinked')
    await shop.call('accounts.saveProvider', provider)
    await shop.call('accounts.remove', { user_id: lan, kind: 'identity' })
    expect(await whoIs('lan-1')).toBe('accounts.provider.notLinked')
  })
})
