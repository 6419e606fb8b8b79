import { request } from 'node:https'
import { HubDatabase } from '@hub/postgres/database'
import { sql } from 'kysely'
import { v7 } from 'uuid'
import { expect, inject, onTestFinished, test, vi } from 'vitest'
import { AT_ONCE, joined, LOOPBACK, refusalOf, sharedShop, startHubProcess } from '../hub/computers'
import { momoStandIn } from './payments/momo'
import { standInEnv } from './stand-in'

const PUBLIC = 'https://hub.tiemmay.example'

async function openShop() {
  const momo = await momoStandIn()
  onTestFinished(momo.close)
  vi.stubEnv('SAMPAN_STAND_INS', standInEnv([momo]))
  const main = await sharedShop({ isAttended: true })
  const fields = { ...momo.fields, public_address: PUBLIC }
  const { id: connection_id } = await main.call('connections.save', { service: 'momo', name: 'MoMo', fields })
  const shirt = await main.product('AO')
  /** Makes a link at a station, and has its buyer pay it. */
  async function paidAt(station) {
    const { id: order_id } = await station.order(shirt)
    const { url } = await station.call('paymentLinks.create', { connection_id, order_id, amount: 100_000 })
    return momo.pay(url)
  }
  return { momo, main, connection_id, paidAt }
}

/** The hub's certificate is its own, and a proxy in front of it would have a real one. */
function post(port, url, { body }) {
  const options = {
    host: LOOPBACK,
    port,
    path: new URL(url).pathname,
    method: 'POST',
    rejectUnauthorized: false,
  }
  return new Promise((resolve, reject) => {
    request({ ...options, headers: { 'content-type': 'application/json' } }, (reply) =>
      resolve(reply.resume().statusCode),
    )
      .on('error', reject)
      .end(JSON.stringify(body))
  })
}

async function moneyAt(station) {
  await station.sync()
  return (await station.rows('money_entries')).map(({ method, amount }) => [method, amount])
}

test('a till without the keys asks its authority for a link, whose webhook pays the order', async () => {
  const { momo, main, connection_id, paidAt } = await openShop()
  const till = await joined(await main.invite({ holds_confidential: false }))
  const charge = await paidAt(till)
  expect(await till.rows('connection_secrets')).toEqual([])
  expect(await refusalOf(till.call('connections.hookAddress', { id: connection_id }))).toBe(
    'stations.withheld',
  )
  expect(charge.ipn).toBe((await main.call('connections.hookAddress', { id: connection_id })).url)

  expect(await post(main.port, `${charge.ipn}x`, momo.notice(charge, 0))).toBe(404)
  expect(await post(main.port, charge.ipn, momo.notice(charge, 0, 'another key'))).toBe(401)
  expect(await post(main.port, charge.ipn, momo.notice(charge, 0))).toBe(204)
  await expect.poll(() => moneyAt(till), AT_ONCE).toEqual([['momo', 100_000]])
})

test.skipIf(!process.env.SAMPAN_TEST_POSTGRES)(
  'the keys move onto a hub, whose two processes book and refund once',
  async () => {
    const { momo, main, paidAt } = await openShop()
    const urlOf = (name) => `postgres://sampan@localhost/${name}?host=${inject('postgresHost')}`
    const name = `hub_${v7().replaceAll('-', '')}`
    const server = new HubDatabase(urlOf('postgres'))
    await sql.raw(`create database ${name}`).execute(server.inSchema('public'))
    await server.close()
    const secret_key = 'the hub’s passphrase'
    const hubs = await Promise.all(
      [1, 2].map(() => startHubProcess(urlOf(name), { env: { SAMPAN_SECRET_KEY: secret_key } })),
    )
    await main.call('sharing.moveToHub', {
      database_url: urlOf(name),
      host: LOOPBACK,
      port: hubs[0].port,
      secret_key,
    })

    const charge = await paidAt(main)
    expect(await Promise.all(hubs.map(({ port }) => post(port, charge.ipn, momo.notice(charge, 0))))).toEqual(
      [204, 204],
    )
    await expect.poll(() => moneyAt(main), AT_ONCE).toEqual([['momo', 100_000]])
    const [{ id, order_id }] = await main.rows('payment_links')
    await main.call('paymentLinks.refund', { id, order_id, amount: 30_000 })
    await expect
      .poll(() => moneyAt(main), AT_ONCE)
      .toEqual([
        ['momo', 100_000],
        ['momo', -30_000],
      ])
    expect(momo.requests.filter(({ path }) => path.endsWith('/refund'))).toHaveLength(1)
  },
)
