import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { request } from 'node:https'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { createServer } from 'node:tls'
import { MIGRATIONS } from '@core/migrations'
import { MAX_REQUEST_BYTES } from '@core/sync/protocol'
import { fingerprintOf, selfSignedCertificate } from '@hub/certificate'
import { formatInvitation, parseInvitation } from '@hub/invitation'
import { bearerOf } from '@hub/stations/protocol'
import { PinnedAgent } from '@main/sharing/pinned-agent'
import { storedLink } from '@main/sharing/stored'
import { v7 } from 'uuid'
import { expect, onTestFinished, test, vi } from 'vitest'
import WebSocket from 'ws'
import { scratchFolder } from '../support/scratch'
import { download, joined, LOOPBACK, newShop, refusalOf, sharedShop } from './computers'

/** Plain HTTPS to a shared shop, with its certificate pinned. */
async function callerOf(main) {
  const { port, fingerprint } = await main.call('sharing.status')
  const agent = new PinnedAgent({ host: LOOPBACK, port, fingerprint })
  onTestFinished(() => agent.destroy())
  async function send(path, { body = undefined, headers = {} } = {}) {
    const options = { host: LOOPBACK, port, path, agent, method: body === undefined ? 'GET' : 'POST' }
    const sent = request({ ...options, headers: { 'content-type': 'application/json', ...headers } })
    const [response] = await once(sent.on('error', () => {}).end(body), 'response')
    return { status: response.statusCode, headers: response.headers, body: await text(response) }
  }
  return Object.assign(send, {
    socket: (headers) => new WebSocket(`wss://${LOOPBACK}:${port}/socket`, { agent, headers }),
  })
}

test('a server with another certificate is sent nothing', async () => {
  const main = await sharedShop()
  const heard = []
  const impostor = createServer(await selfSignedCertificate(), (socket) =>
    socket.on('data', (data) => heard.push(data)).on('error', () => {}),
  )
  onTestFinished(() => impostor.close())
  await once(impostor.listen(0, LOOPBACK), 'listening')
  const invitation = { ...parseInvitation(await main.invite()), port: impostor.address().port }
  for (const is_issued of [false, true])
    expect(await refusalOf(download(formatInvitation({ ...invitation, is_issued })))).toBe(
      'sharing.wrongCertificate',
    )
  expect(heard).toEqual([])
})

test('the operator’s certificate is served and named in invitations', async () => {
  const [main, folder] = [await newShop(), scratchFolder()]
  const [issued, other] = [await selfSignedCertificate(), await selfSignedCertificate()]
  const files = { cert_file: join(folder, 'cert.pem'), key_file: join(folder, 'key.pem') }
  const input = { host: LOOPBACK, port: 0, certificate: files }
  writeFileSync(files.cert_file, issued.cert)
  writeFileSync(files.key_file, other.key)
  expect(await refusalOf(main.call('sharing.serve', input))).toBe('sharing.certificateUnusable')
  writeFileSync(files.key_file, issued.key)
  const [stop, listening] = [new AbortController(), Promise.withResolvers()]
  const serving = main.call('sharing.serve', input, { signal: stop.signal, onProgress: listening.resolve })
  await listening.promise
  const invite = await main.invite()
  expect(parseInvitation(invite)).toMatchObject({ fingerprint: fingerprintOf(issued.cert), is_issued: true })
  expect((await download(invite)).prefix).toBe(2)
  stop.abort()
  await serving
  expect((await main.call('sharing.status')).role).toBe('alone')
})

test('only a station’s own key opens its routes, and bad requests are told so', async () => {
  const main = await sharedShop()
  const counter = await joined(await main.invite())
  const send = await callerOf(main)
  const { credentials } = await storedLink.read(counter.folder)
  const headers = { authorization: bearerOf(credentials) }
  const wrong = [{ key: 'k'.repeat(32) }, { station_id: v7() }, { shop_id: v7() }]
  for (const stranger of [
    {},
    ...wrong.map((part) => ({ authorization: bearerOf({ ...credentials, ...part }) })),
  ]) {
    expect((await send('/station/sync', { body: '{}', headers: stranger })).status).toBe(401)
    for (const path of ['/station/snapshot', '/station/contacts'])
      expect((await send(path, { headers: stranger })).status).toBe(401)
    expect((await once(send.socket(stranger), 'error'))[0].message).toContain('401')
  }
  const socket = send.socket(headers)
  expect(String((await once(socket, 'message'))[0])).toBe('{"type":"poke"}')

  const answerTo = async (body, more = {}) => {
    const answer = await send('/station/sync', { body, headers: { ...headers, ...more } })
    return [answer.status, JSON.parse(answer.body).message_code]
  }
  expect(await answerTo('{"type":')).toEqual([400, 'errors.invalid'])
  expect(await answerTo('{"type":"drop"}')).toEqual([422, 'errors.invalid'])
  expect(await answerTo('{}', { 'content-length': MAX_REQUEST_BYTES + 1 })).toEqual([
    413,
    'errors.payloadTooLarge',
  ])

  expect(await send('/health')).toMatchObject({ status: 200, body: '{"ok":true}' })
  const { body: metrics } = await send('/metrics')
  expect(metrics).toContain('sampan_stations_connected 1')
  expect(metrics).toContain('sampan_request_seconds_count{route="/station/sync",status="401"} 4')
  expect(metrics).not.toContain(credentials.shop_id)
  socket.terminate()
})

test('guessing is slowed down without slowing stations, and metrics can ask for a token', async () => {
  vi.stubEnv('SAMPAN_METRICS_TOKEN', 'for-prometheus')
  const main = await sharedShop()
  const counter = await joined(await main.invite())
  const send = await callerOf(main)
  const { shop_id, secret } = parseInvitation(await main.invite())
  const applicant = {
    shop_id,
    station_id: v7(),
    key_hash: 'a'.repeat(64),
    name: 'Kho',
    format: MIGRATIONS.length,
  }
  const enrol = (fields) => send('/station/enrol', { body: JSON.stringify({ ...applicant, ...fields }) })
  expect((await enrol({ secret, format: 40 })).body).toContain('sharing.stationOlder')
  expect((await enrol({ secret, station_id: counter.id })).body).toContain('errors.idReused')
  for (let tries = 0; tries < 60; tries++)
    await Promise.all([enrol({ secret: `guess ${tries}` }), send('/station/contacts')])
  for (const answer of [await enrol({ secret }), await send('/station/contacts')]) {
    expect(answer.status).toBe(429)
    expect(Number(answer.headers['retry-after'])).toBeGreaterThan(0)
  }
  await counter.sync()

  expect((await send('/metrics')).status).toBe(403)
  expect((await send('/metrics', { headers: { authorization: 'Bearer for-prometheus' } })).status).toBe(200)
})
