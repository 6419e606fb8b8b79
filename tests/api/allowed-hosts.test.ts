import { fetchAllowed } from '@hub/api/outbound'
import { expect, test, vi } from 'vitest'
import { listen, MP3, openServedShop, PNG, serve } from './support'

async function setUp() {
  const shop = await openServedShop()
  const api = await serve([shop])
  const token = await shop.token()
  const other = await listen((_request, response) => response.end(MP3))
  const redirects = { '/moved': '/calls/Gọi 1.mp3', '/away': `${other.origin}/a.mp3`, '/round': '/round' }
  const files = { '/a.png': PNG, '/page': 'Hello', '/huge.png': Buffer.concat([PNG], 5_242_881) }
  const allowed = await listen(({ url }, response) => {
    if (redirects[url]) response.writeHead(302, { location: encodeURI(redirects[url]) }).end()
    else if (url === '/gone') response.writeHead(404).end()
    else response.end(files[url] ?? MP3)
  })
  const host = await shop.call('allowedHosts.add', { address: `${allowed.origin}/any/path` })
  const record = (content_url) =>
    api.send('POST', `/shops/${shop.id}/customers/call_record`, { token, payload: { content_url } })
  const cause = async (url) => {
    const { status, body } = await record(url)
    return [status, body.message_code?.split('.').at(-1)]
  }
  return { shop, api, token, allowed, other, host, record, cause }
}

test('only an allowed host and port is fetched, at every hop', async () => {
  const { shop, api, token, allowed, other, host, record, cause } = await setUp()

  expect(await record(`${allowed.origin}/calls/1001.mp3`)).toMatchObject({
    body: MP3,
    headers: { 'content-type': 'audio/mpeg; name="1001.mp3"' },
  })
  expect((await record(`${allowed.origin}/moved`)).body).toEqual(MP3)
  expect(await cause(`${other.origin}/a.mp3`)).toEqual([403, 'notAllowed'])
  expect(await cause(`${allowed.origin}/away`)).toEqual([403, 'notAllowed'])
  expect(await cause(`${allowed.origin.replace('http', 'https')}/a.mp3`)).toEqual([403, 'notAllowed'])
  expect((await record(`${allowed.origin}@${other.origin.slice('http://'.length)}/a.mp3`)).status).toBe(422)
  expect(await cause(`${allowed.origin}/round`)).toEqual([502, 'tooManyRedirects'])
  expect(await cause(`${allowed.origin}/gone`)).toEqual([502, 'status'])
  expect(await cause(`${allowed.origin}/page`)).toEqual([415, 'audio'])

  const urls = [`${allowed.origin}/a.png`, `${allowed.origin}/huge.png`, `${other.origin}/a.png`]
  const { body } = await api.get(`/panama/export/images?payload=${JSON.stringify(urls)}`, token)
  expect(body.data.map((image) => image.name ?? image.message_code)).toEqual([
    'a.png',
    'integrations.problems.tooLarge',
    'integrations.problems.notAllowed',
  ])

  await shop.call('allowedHosts.remove', { id: host.id })
  expect(await cause(`${allowed.origin}/a.mp3`)).toEqual([403, 'notAllowed'])
  expect(other.connections).toBe(0)
  expect(JSON.stringify(allowed.requests)).not.toContain(token)
})

test('a hub keeps shops off its own network unless its operator opens it', async () => {
  const { shop, allowed, cause } = await setUp()
  shop.backend.kind = 'postgres'
  expect(await cause(`${allowed.origin}/a.mp3`)).toEqual([403, 'privateAddress'])
  expect(allowed.connections).toBe(0)
  vi.stubEnv('SAMPAN_ALLOW_PRIVATE_HOSTS', '1')
  expect(await cause(`${allowed.origin}/a.mp3`)).toEqual([200, undefined])
})

test('only an admin allows a host, and only a web address', async () => {
  const { shop, other } = await setUp()
  const { id } = await shop.call('staff.save', { name: 'Lan', permissions: ['connect_third_party'] })
  expect(
    (await shop.refused('allowedHosts.add', { address: other.origin }, { user_id: id })).permission,
  ).toBe('admin')
  for (const address of [
    'two words',
    other.origin.replace('http', 'ftp'),
    other.origin.replace('//', '//me:pw@'),
  ]) {
    expect(Object.keys((await shop.refused('allowedHosts.add', { address })).errors)).toEqual(['address'])
  }
})

test('a host that never finishes its answer is given up', async () => {
  const { origin } = await listen((_request, response) => response.write('ID3'))
  const reach = { origins: new Set([origin]), allowsPrivate: true }
  await expect(fetchAllowed(origin, reach, { maxBytes: 100, timeoutMs: 100 })).rejects.toMatchObject({
    problem: 'timedOut',
  })
})
