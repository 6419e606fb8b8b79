import { describe, expect, test } from 'vitest'
import { DIALECTS } from '../support/shop'
import { openServedShop, PNG, serve } from './support'

const DAY = 86_400_000

describe.each(DIALECTS)('tokens on %s', (dialect) => {
  test('a token works within its scopes until it is revoked or expires', async () => {
    const shop = await openServedShop(dialect)
    const api = await serve([shop])
    const token = await shop.token(['orders:read'])
    const cause = async (...call) => {
      const { status, body } = await api.call(...call)
      return [status, body.message_code]
    }

    expect((await api.call(token, 'orders.list')).body).toEqual({ success: true, data: [] })
    expect((await api.call(token, 'orders.create')).body).toEqual({
      success: false,
      message_code: 'integrations.http.lacksScope',
      params: { scope: 'orders:write' },
      message: 'This token lacks the scope orders:write.',
    })
    expect(await cause(token, 'customers.list')).toEqual([403, 'integrations.http.lacksScope'])
    expect(await cause(token, 'apiTokens.register')).toEqual([404, 'integrations.http.noRoute'])
    expect(await cause(token, 'orders.detail')).toEqual([404, 'integrations.http.noRoute'])
    expect(await cause(undefined, 'orders.list')).toEqual([401, 'integrations.http.noToken'])
    const mistyped = token.slice(0, -1) + (token.endsWith('0') ? '1' : '0')
    expect(await cause(mistyped, 'orders.list')).toEqual([401, 'integrations.http.badToken'])

    const [listed] = await shop.call('apiTokens.list')
    expect(listed).toMatchObject({
      state: 'active',
      ending: token.slice(-4),
      last_used_at: expect.any(Number),
    })
    expect(listed.expires_at - listed.created_at).toBe(30 * DAY)
    await shop.call('apiTokens.revoke', { id: listed.id })
    expect(await cause(token, 'orders.list')).toEqual([401, 'integrations.http.revokedToken'])

    shop.now -= 8 * DAY
    const old = await shop.token(['orders:read'], { days: 7 })
    expect(await cause(old, 'orders.list')).toEqual([401, 'integrations.http.expiredToken'])
  })

  test('a token does no more than its user may at that moment', async () => {
    const shop = await openServedShop(dialect)
    const api = await serve([shop])
    const owner = (await shop.call('shop.current')).user.id
    const person = { name: 'Lan', permissions: ['ql_donhang', 'connect_third_party'] }
    const { id } = await shop.call('staff.save', person)
    const token = await shop.token(undefined, { user_id: id })
    await shop.token()

    expect((await api.call(token, 'orders.list')).status).toBe(200)
    expect(await api.call(token, 'shop.update', { name: 'Mine' })).toMatchObject({
      status: 403,
      body: { success: false, permission: 'ql_cauhinh', user_has_permission: false },
    })
    shop.backend.kind = 'postgres'
    expect((await api.call(token, 'shop.check')).body.permission).toBe('ql_cauhinh')

    const asLan = { user_id: id }
    const forOwner = {
      name: 'x',
      days: 1,
      scopes: ['shop:write'],
      token_hash: 'a'.repeat(64),
      ending: 'aaaa',
    }
    expect(
      (await shop.refused('apiTokens.register', { ...forOwner, user_id: owner }, asLan)).permission,
    ).toBe('admin')
    expect((await shop.call('apiTokens.list', {}, asLan)).map((one) => one.user_name)).toEqual(['Lan'])
    const owners = (await shop.call('apiTokens.list')).find((one) => one.user_name !== 'Lan')
    expect((await shop.refused('apiTokens.revoke', { id: owners.id }, asLan)).permission).toBe('admin')

    await shop.call('staff.save', { ...person, id, permissions: [] })
    expect((await api.call(token, 'orders.list')).body.permission).toBe('ql_donhang')
    expect((await api.upload(token, PNG)).status).toBe(403)
    await shop.call('staff.save', { ...person, id, is_active: false })
    expect((await api.call(token, 'orders.list')).status).toBe(401)
  })

  test('an idempotency key runs a command once', async () => {
    const shop = await openServedShop(dialect)
    const api = await serve([shop])
    const [token, other] = [await shop.token(), await shop.token()]
    const variation_id = await shop.product('AO-1', { stock: 10 })
    const order = (quantity) => ({ items: [{ variation_id, quantity }] })
    const key = { 'idempotency-key': 'cart 1001' }

    expect((await api.call(token, 'orders.create', order(11), key)).status).toBe(422)
    const answers = await Promise.all([1, 2, 3].map(() => api.call(token, 'orders.create', order(2), key)))
    expect(answers[0].body.data.cod).toBe(200_000)
    expect(answers.map((answer) => answer.body)).toEqual(Array(3).fill(answers[0].body))
    expect(await shop.stock(variation_id)).toEqual([10, 8])

    expect(await api.call(token, 'orders.create', order(3), key)).toMatchObject({
      status: 409,
      body: { message_code: 'errors.idReused' },
    })
    await api.call(other, 'orders.create', order(2), key)
    await api.call(token, 'orders.create', order(2))
    expect(await shop.stock(variation_id)).toEqual([10, 4])
    expect(
      (await api.call(token, 'orders.create', order(1), { 'idempotency-key': 'k'.repeat(256) })).status,
    ).toBe(400)
  })
})

test('a token opens its own shop only', async () => {
  const [ours, theirs] = [await openServedShop(), await openServedShop()]
  const api = await serve([ours, theirs])
  const token = await ours.token()
  const renamed = token.replace(ours.id.replaceAll('-', ''), theirs.id.replaceAll('-', ''))

  expect((await api.call(token, 'shop.current')).body.data.shop.id).toBe(ours.id)
  expect((await api.call(renamed, 'shop.current')).status).toBe(401)
  const logged = await api.send('POST', `/shops/${theirs.id}/log`, { token, payload: { type: 'x' } })
  expect([logged.status, logged.body.message_code]).toEqual([403, 'integrations.http.otherShop'])
})

test('each token has its own rate limit, and unknown tokens share their address’s', async () => {
  const shop = await openServedShop()
  const api = await serve([shop], { rateLimits: { calls: 2, refused: 1, open: 1 } })
  const [busy, quiet] = [await shop.token(), await shop.token()]
  const statuses = async (...tokens) => {
    const found = []
    for (const token of tokens) found.push((await api.call(token, 'shop.current')).status)
    return found
  }

  expect(await statuses(busy, busy, busy, 'wrong', 'other', quiet)).toEqual([200, 200, 429, 401, 429, 200])
  const { headers, body } = await api.call(busy, 'shop.current')
  expect(Number(headers['retry-after'])).toBeGreaterThan(0)
  expect(body).toMatchObject({ success: false, message_code: 'integrations.http.tooManyRequests' })
  expect([(await api.get('/geo/districts')).status, (await api.get('/geo/districts')).status]).toEqual([
    422, 429,
  ])
})
