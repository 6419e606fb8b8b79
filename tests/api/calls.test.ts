import { createHash } from 'node:crypto'
import { describe, expect, test } from 'vitest'
import { DIALECTS } from '../support/shop'
import { MP3, openServedShop, PNG, serve } from './support'

const LIMIT = 5_242_880

test('failures have one shape, in the language that was asked for', async () => {
  const shop = await openServedShop()
  const api = await serve([shop])
  const token = await shop.token()
  const variation_id = await shop.product('AO-1', { stock: 5 })
  const post = (payload, type = 'application/json') =>
    api.send('POST', '/api/v1/orders.list', { token, payload, headers: { 'content-type': type } })

  expect(await api.call(token, 'orders.create', { items: [{ variation_id, quantity: 0 }] })).toMatchObject({
    status: 422,
    body: {
      success: false,
      message: 'Must be more than 0',
      errors: { 'items.0.quantity': 'Must be more than 0' },
      error_codes: { 'items.0.quantity': 'errors.moreThan' },
    },
  })
  const twin = { custom_id: 'WEB-1', items: [{ variation_id, quantity: 1 }] }
  await api.call(token, 'orders.create', twin)
  expect((await api.call(token, 'orders.create', twin)).body).toMatchObject({
    message_code: 415,
    message: 'WEB-1',
  })
  expect((await api.call(token, 'nothing', {}, { 'accept-language': 'fr' })).body.message).toMatch(
    /^Không có/,
  )
  expect(await post('{"limit":')).toMatchObject({ status: 400, body: { success: false } })
  expect(await post('limit=1', 'text/plain')).toMatchObject({ status: 415, body: { success: false } })
  expect(await post('[]')).toMatchObject({ status: 422, body: { success: false } })
  expect((await post('')).status).toBe(200)
  expect(await api.get('/api/v1/orders.list', token)).toMatchObject({ status: 404, body: { success: false } })

  const padded = (size) => '{}'.padEnd(size)
  expect((await post(padded(LIMIT))).status).toBe(200)
  expect(await post(padded(LIMIT + 1))).toMatchObject({
    status: 413,
    body: { message_code: 'errors.payloadTooLarge' },
  })
})

test('a fault gives the general code and no detail', async ({ onTestFinished }) => {
  const shop = await openServedShop()
  const api = await serve([shop])
  const logged = console.error
  console.error = () => {}
  onTestFinished(() => {
    console.error = logged
  })
  shop.backend.call = () => Promise.reject(new Error('select * from orders'))
  const { status, body } = await api.call(await shop.token(), 'orders.list')
  expect([status, body]).toEqual([
    500,
    { success: false, message_code: 199, message: expect.stringMatching(/^Something/) },
  ])
})

describe.each(DIALECTS)('the shop’s calls on %s', (dialect) => {
  test('a log is recorded as the token’s user', async () => {
    const shop = await openServedShop(dialect)
    const api = await serve([shop])
    const payload = { type: 'website.checkout', data: { cart: 1001 } }
    const url = `/shops/${shop.id}/log?access_token=${await shop.token(['log:write'])}`
    expect(await api.send('POST', url, { payload })).toMatchObject({ status: 200, body: { success: true } })
    const logged = await shop.db
      .selectFrom('command_log')
      .selectAll()
      .where('name', '=', 'systemLog.record')
      .execute()
    expect(logged.map((entry) => JSON.parse(entry.input))).toEqual([payload])
    expect((await api.send('POST', url, { payload: {} })).body.errors).toEqual({ type: 'This is required' })
  })

  test('an upload is judged by its content, and served back safely', async () => {
    const shop = await openServedShop(dialect)
    const api = await serve([shop])
    const token = await shop.token()
    const id = createHash('sha256').update(PNG).digest('hex')

    const { body } = await api.upload(token, PNG, { name: 'page.html', type: 'text/html' })
    expect(body).toMatchObject({ success: true, id, content_type: 'image/png' })
    const path = new URL(body.content_url).pathname
    expect(path).toBe(`/shops/${shop.id}/contents/${id}`)
    expect(await api.get(`${path}?access_token=${token}`)).toMatchObject({
      body: PNG,
      headers: {
        'content-type': 'image/png',
        'x-content-type-options': 'nosniff',
        'content-security-policy': "default-src 'none'; sandbox",
      },
    })
    expect((await api.get(path)).status).toBe(401)
    expect((await api.get(path, await shop.token(['orders:read']))).status).toBe(403)
    expect((await api.get(path.replace(id, '0'.repeat(64)), token)).status).toBe(404)

    const svg = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>')
    const image = await shop.call('catalog.addImage', {
      media_type: 'image/svg+xml',
      base64: svg.toString('base64'),
    })
    expect(await api.get(`/shops/${shop.id}/images/${image.id}`, token)).toMatchObject({
      body: svg,
      headers: {
        'content-type': 'application/octet-stream',
        'content-disposition': expect.stringMatching(/^attachment/),
      },
    })

    const sized = (size) => Buffer.concat([PNG], size)
    const statuses = [
      await api.upload(token, svg),
      await api.upload(token, Buffer.from('<!doctype html><p>Hello')),
      await api.upload(token, Buffer.alloc(0)),
      await api.upload(token, PNG, { field: 'picture' }),
      await api.send('POST', '/contents', { token, payload: {} }),
      await api.upload(token, sized(LIMIT + 1)),
      await api.upload(token, sized(LIMIT)),
    ].map((answer) => answer.status)
    expect(statuses).toEqual([415, 415, 422, 422, 415, 413, 200])
    expect(await shop.db.selectFrom('contents').select('id').execute()).toHaveLength(2)
  })

  test('recordings and images come from the shop’s own contents', async () => {
    const shop = await openServedShop(dialect)
    const api = await serve([shop])
    const token = await shop.token()
    const sound = (await api.upload(token, MP3)).body
    const picture = (await api.upload(token, PNG)).body
    const record = (content_url, as = token) =>
      api.send('POST', `/shops/${shop.id}/customers/call_record?access_token=${as}`, {
        payload: { content_url },
      })

    expect(await record(sound.content_url)).toMatchObject({
      body: MP3,
      headers: { 'content-type': `audio/mpeg; name="${sound.id}.mp3"` },
    })
    expect((await record(picture.content_url)).status).toBe(415)
    expect((await record('recording.mp3')).status).toBe(422)
    const seller = await shop.call('staff.save', { name: 'Lan', profile_id: 'seller' })
    expect(
      (await record(sound.content_url, await shop.token(undefined, { user_id: seller.id }))).body.permission,
    ).toBe('admin')

    const group = (...urls) =>
      api.get(`/panama/export/images?payload=${encodeURIComponent(JSON.stringify(urls))}`, token)
    expect((await group(picture.content_url, sound.content_url)).body.data).toMatchObject([
      { url: picture.content_url, success: true, name: `${picture.id}.png`, base64: PNG.toString('base64') },
      { url: sound.content_url, success: false, message_code: 'integrations.http.not.image' },
    ])
    expect((await group(...Array(4).fill(picture.content_url))).body.errors).toEqual({
      payload: 'Must be at most 3',
    })
    const repeated = `payload=${picture.content_url}&payload=${picture.content_url}`
    expect((await api.get(`/panama/export/images?${repeated}`, token)).body.data).toHaveLength(2)
  })
})

test('geo lists need no token', async () => {
  const api = await serve([])
  const list = async (path) => (await api.get(`/geo/${path}`)).body.data

  const provinces = await list('provinces?country_code=84&all=true')
  expect(provinces).toHaveLength(63)
  expect(provinces).toContainEqual({ id: '74', name: 'Tỉnh Bình Dương', new_id: '84_79', region_type: 0 })
  expect(provinces.filter((one) => !one.new_id)).toEqual([])
  expect(await list('provinces?country_code=84&render_type=new')).toHaveLength(34)
  expect(await list('districts?province_id=01')).toContainEqual({
    id: '001',
    name: 'Quận Ba Đình',
    postcode: null,
    province_id: '01',
  })
  const phucXa = {
    id: '00001',
    name: 'Phường Phúc Xá',
    postcode: null,
    province_id: '01',
    district_id: '001',
    new_id: '84_00097',
  }
  expect(await list('communes?district_id=001')).toContainEqual(phucXa)
  expect(await list('communes?province_id=01')).toContainEqual(phucXa)
  expect(await list('communes?province_id=84_01')).toHaveLength(126)
  expect(await list('communes?country_code=84&all=true&render_type=new')).toHaveLength(3321)
  expect(await list('communes?province_id=MY-perlis')).toContainEqual(
    expect.objectContaining({ name: 'Arau', postcode: expect.arrayContaining(['02600']) }),
  )
  expect((await api.get('/geo/communes/sorting_code?district_id=001')).body.geo_communes).toContainEqual({
    id: '00001',
    sorting_code: '01-001-00001',
  })

  for (const [path, status] of [
    ['provinces', 422],
    ['provinces?country_code=9999', 422],
    ['communes?country_code=84', 422],
    ['districts?province_id=nowhere', 404],
    ['communes/sorting_code', 422],
  ]) {
    expect(await api.get(`/geo/${path}`), path).toMatchObject({ status, body: { success: false } })
  }
})
