import { createHmac } from 'node:crypto'
import { once } from 'node:events'
import { request } from 'node:https'
import { json } from 'node:stream/consumers'
import { HubDatabase } from '@hub/postgres/database'
import { serveDatabase } from '@hub/postgres/serve'
import { ShopHost } from '@main/host/shop-host'
import { hubSealer } from '@main/secrets'
import { joinShop } from '@main/sharing/join'
import { PinnedAgent } from '@main/sharing/pinned-agent'
import { sql } from 'kysely'
import { expect, inject, onTestFinished, test, vi } from 'vitest'
import { scratchFolder } from '../support/scratch'
import { listen } from './support'

const LOOPBACK = '127.0.0.1'
const PASSPHRASE = 'a passphrase for this test'
const PATIENCE = { timeout: 60_000 }

async function openHost(folder, isAttended) {
  const host = new ShopHost(folder, isAttended)
  await host.prepare()
  onTestFinished(() => host.close())
  return host
}

async function openDesktop() {
  vi.stubEnv('SAMPAN_SECRET_KEY', 'the desktop’s own')
  const desktop = await openHost(scratchFolder(), true)
  await desktop.call('shop.create', {})
  const { variation_ids } = await desktop.call('catalog.createProduct', {
    name: 'Áo',
    variations: [{ retail_price: 100_000, opening_stock: [{ quantity: 100 }] }],
  })
  return { desktop, order: { items: [{ variation_id: variation_ids[0], quantity: 1 }] } }
}

/** A token, and a webhook whose receiver lists the orders of the messages that bear its signature. */
async function connectProgram(host) {
  const receiver = await listen()
  await host.call('allowedHosts.add', { address: receiver.origin })
  const creating = host.call('webhooks.create', {
    name: 'Books',
    url: receiver.origin,
    events: ['order.created'],
  })
  // A station that no app keeps level has to ask for the authority's key.
  await vi.waitUntil(() => host.call('sync.now', {}).then(() => host.call('webhooks.key', {})), PATIENCE)
  const key = Buffer.from((await creating).secret.slice('whsec_'.length), 'base64')
  const isSigned = ({ headers, body }) =>
    headers['webhook-signature'] ===
    `v1,${createHmac('sha256', key).update(`${headers['webhook-id']}.${headers['webhook-timestamp']}.${body}`).digest('base64')}`
  const { token } = await host.call('apiTokens.create', {
    name: 'Web',
    days: 1,
    scopes: ['orders:write', 'shop:read'],
  })
  return {
    told: () => receiver.requests.map((one) => isSigned(one) && JSON.parse(one.body).data.id).sort(),
    async call({ port, fingerprint }, name, input = {}, headers = {}) {
      const sent = request(`https://${LOOPBACK}:${port}/api/v1/${name}`, {
        method: 'POST',
        agent: new PinnedAgent({ host: LOOPBACK, port, fingerprint }),
        headers: {
          authorization: `Bearer ${token}`,
          'content-type': 'application/json',
          connection: 'close',
          ...headers,
        },
      })
      const [response] = await once(sent.end(JSON.stringify(input)), 'response')
      return json(response)
    },
  }
}

async function deliveredCount(host) {
  await host.call('sync.now', {})
  return (await host.call('webhooks.deliveries', { state: 'delivered' })).total
}

test('a sharing desktop answers programs, tells of its stations’ orders and lends them its address lists', async () => {
  const { desktop, order } = await openDesktop()
  const address = await desktop.call('sharing.start', { host: LOOPBACK, port: 0 })
  const folder = scratchFolder()
  const work = { folder, progress() {}, signal: new AbortController().signal, whileClosed: (run) => run() }
  await joinShop(await desktop.call('sharing.invite', {}), work)
  const station = await openHost(folder, false)
  const program = await connectProgram(station)

  const fromStation = await station.call('orders.create', order)
  expect((await station.call('webhooks.deliveries', {})).total).toBe(0)
  const fromProgram = (await program.call(address, 'orders.create', order)).data
  await vi.waitUntil(async () => (await deliveredCount(station)) === 2, PATIENCE)
  expect(program.told()).toEqual([fromStation.id, fromProgram.id].sort())
  expect(await program.call(address, 'shop.check')).toEqual({
    success: true,
    data: { ok: true, problems: [] },
  })

  expect((await program.call(address, 'sync.status')).data.role).toBe('authority')

  const provinces = { country_code: '84', level: 'province' }
  const communes = { country_code: '84', level: 'commune', parent_id: '001' }
  const districts = { country_code: '84', level: 'district', parent_id: '01' }
  const fromHub = (list) => station.call('geo.hubPlaces', list)
  const cache = (list, place) =>
    station.call('geoCache.store', { ...list, places: [{ id: '99', name: 'Quận Mới', ...place }] })
  for (const [list, outdated] of [
    [provinces, { new_id: '84_01' }],
    [provinces, { region_type: 2 }],
    [communes, {}],
  ]) {
    await cache(list, outdated)
    expect((await fromHub(list)).length).toBeGreaterThan(10)
  }
  await cache(districts, {})
  expect(await fromHub(districts)).toEqual([{ id: '99', name: 'Quận Mới' }])
  const picked = { country_code: '84', render_type: 'old', street: '5', province_id: '01', district_id: '99' }
  expect((await station.call('geo.compose', picked)).full_address).toBe('5, Quận Mới, Thành phố Hà Nội')
  expect(await fromHub({ ...districts, parent_id: 'nowhere' })).toEqual([])

  await desktop.call('sharing.stop', {})
  expect(await fromHub(provinces)).toHaveLength(63)
  expect(await station.call('geoCache.clear', {})).toEqual({ lists: 3 })
  expect(await fromHub(provinces)).toEqual([])
  expect(await station.call('geo.places', provinces)).toHaveLength(63)
})

test.runIf(process.env.SAMPAN_TEST_POSTGRES)(
  'on two hub processes, a moved shop keeps its token and secret, and each message goes once',
  async () => {
    vi.stubEnv('SAMPAN_ALLOW_PRIVATE_HOSTS', '1')
    const urlOf = (name) => `postgres://sampan@/${name}?host=${inject('postgresHost')}`
    const server = new HubDatabase(urlOf('postgres'))
    await sql`create database api_hub`.execute(server.inSchema('public'))
    await server.close()
    const ports = []
    for (const database of [new HubDatabase(urlOf('api_hub')), new HubDatabase(urlOf('api_hub'))]) {
      const hub = await serveDatabase(database, { host: LOOPBACK, port: 0, sealer: hubSealer(PASSPHRASE) })
      onTestFinished(() => hub.close().then(() => database.close()))
      ports.push(hub.port)
    }
    const { desktop, order } = await openDesktop()
    const program = await connectProgram(desktop)
    const destination = {
      database_url: urlOf('api_hub'),
      host: LOOPBACK,
      port: ports[0],
      secret_key: PASSPHRASE,
    }
    const { fingerprint } = await desktop.call('sharing.moveToHub', destination)

    const carts = Array.from({ length: 20 }, (_, cart) => ({ 'idempotency-key': `cart ${cart}` }))
    const [first, second] = await Promise.all(
      ports.map((port) =>
        Promise.all(carts.map((key) => program.call({ port, fingerprint }, 'orders.create', order, key))),
      ),
    )
    expect(second).toEqual(first)
    const fromDesktop = await desktop.call('orders.create', order)
    await vi.waitUntil(async () => (await deliveredCount(desktop)) === 21, PATIENCE)
    expect(program.told()).toEqual([...first.map(({ data }) => data.id), fromDesktop.id].sort())
  },
)
