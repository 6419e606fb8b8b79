import { readFileSync } from 'node:fs'
import { MIGRATIONS } from '@core/migrations'
import { HubDatabase } from '@hub/postgres/database'
import { existingDirectory, schemaOf } from '@hub/postgres/directory'
import { migrateShops } from '@hub/postgres/migrate'
import { postgresShop } from '@hub/postgres/shop'
import { hubSealer, secretsOf } from '@main/secrets'
import { HubClient } from '@main/sharing/hub-client'
import { storedLink } from '@main/sharing/stored'
import { sql } from 'kysely'
import { v7 } from 'uuid'
import { describe, expect, inject, onTestFinished, test } from 'vitest'
import { expectEqualCopies } from '../sync/network'
import { AT_ONCE, joined, LOOPBACK, newShop, refusalOf, sharedShop, startHubProcess } from './computers'

const KEY = 'the hub’s passphrase'
const env = { SAMPAN_SECRET_KEY: KEY }

function open(name) {
  const database = new HubDatabase(`postgres://sampan@localhost/${name}?host=${inject('postgresHost')}`)
  onTestFinished(() => database.close())
  return database
}

async function newDatabase() {
  const name = `hub_${v7().replaceAll('-', '')}`
  await sql.raw(`create database ${name}`).execute(open('postgres').inSchema('public'))
  return open(name)
}

async function moveOnto({ url }, { port }, computer) {
  await computer.call('sharing.moveToHub', { database_url: url, host: LOOPBACK, port, secret_key: KEY })
  return (await computer.call('shop.current')).shop.id
}

describe.skipIf(!process.env.SAMPAN_TEST_POSTGRES)('a hub on PostgreSQL', () => {
  test('takes shops in whole, keeps them apart, and wakes stations through any of its processes', async () => {
    const database = await newDatabase()
    const main = await sharedShop()
    const destination = { database_url: database.url, host: LOOPBACK }
    expect(await refusalOf(main.call('sharing.moveToHub', destination))).toBe('sharing.hubNeverStarted')
    const [one, two] = await Promise.all([1, 2].map(() => startHubProcess(database.url, { env })))
    if (process.platform === 'linux')
      expect(readFileSync(`/proc/${one.pid}/maps`, 'utf8')).not.toMatch(/sqlite3|duckdb|electron/)
    await expect(startHubProcess(database.url, { env: { SAMPAN_SECRET_KEY: 'another' } })).rejects.toThrow(
      'SAMPAN_SECRET_KEY',
    )

    const shirt = await main.product('AO', { cost: 73_519_246 })
    await main.order(shirt)
    const counter = await joined(await main.invite())
    await counter.order(shirt)
    const sealed = {
      id: 'kept',
      media_type: 'text/plain',
      base64: await secretsOf(main.folder).seal('a secret'),
    }
    await main.db.insertInto('contents').values(sealed).execute()
    expect(
      await refusalOf(
        main.call('sharing.moveToHub', { ...destination, port: one.port, secret_key: 'another' }),
      ),
    ).toBe('sharing.wrongSecretKey')
    const directory = await existingDirectory(database)
    const setFormat = (format) =>
      directory
        .updateTable('settings')
        .set({ value: String(format) })
        .where('id', '=', 'format')
        .execute()
    await setFormat(MIGRATIONS.length - 1)
    expect(await refusalOf(moveOnto(database, one, main))).toBe('sharing.stationNewer')
    await setFormat(MIGRATIONS.length)
    expect((await main.call('sharing.status')).role).toBe('sharing')
    const id = await moveOnto(database, one, main)
    const hub = database.inSchema(schemaOf(id))
    expect(await main.call('sharing.status')).toMatchObject({
      role: 'station',
      hub_address: `${LOOPBACK}:${one.port}`,
    })
    const { base64 } = await hub.selectFrom('contents').select('base64').executeTakeFirstOrThrow()
    expect(await hubSealer(KEY).unseal(base64)).toBe('a secret')

    // A station from before the move brings what it had pending. A new one starts from the kept snapshot and pulls the rest.
    await counter.call('sharing.relink', { invite: await main.invite({ port: two.port }) })
    await counter.sync()
    const packer = await joined(await main.invite({ port: two.port, holds_confidential: false }), {
      isAttended: true,
    })
    const numbers = async (computer) =>
      (await computer.rows('orders')).map((order) => order.display_id).sort()
    expect(await numbers(packer)).toEqual(['10010000001', '10020000001'])
    await expect.poll(async () => (await packer.call('sync.status')).link, AT_ONCE).toBe('online')
    await main.order(shirt)
    await main.sync()
    await expect.poll(() => numbers(packer), AT_ONCE).toEqual(['10010000001', '10010000002', '10020000001'])
    await counter.sync()
    await expectEqualCopies(
      hub,
      await Promise.all([main, counter, packer].map((station) => station.asReplica())),
    )

    const neighbour = await newShop('Hàng xóm')
    await neighbour.product('AO', { stock: 3 })
    const otherId = await moveOnto(database, two, neighbour)
    await neighbour.sync()
    expect(await neighbour.rows('orders')).toEqual([])
    await expectEqualCopies(database.inSchema(schemaOf(otherId)), [await neighbour.asReplica()])
    const { address, credentials } = await storedLink.read(neighbour.folder)
    const trespasser = new HubClient(address, { ...credentials, shop_id: id })
    expect(await refusalOf(trespasser.json('/station/contacts').finally(() => trespasser.close()))).toBe(
      'sharing.notEnrolled',
    )

    const kept = () => directory.selectFrom('snapshots').select('cursor').where('shop_id', '=', id).execute()
    const atMove = await kept()
    await counter.call('sharing.renewSnapshots', { database_url: database.url })
    expect(await kept()).toHaveLength(2)
    expect(await kept()).not.toContainEqual(atMove[0])
    const office = await joined(await main.invite())
    await expectEqualCopies(hub, [await office.asReplica()])

    await rulesRunOnce(hub, [main, counter], shirt)
    await writesShareACommit(postgresShop(database, directory, otherId))
    await migrationsReachEveryShop(database, directory, [id, otherId], main)
    expect([await one.stop(), await two.stop()]).toEqual([0, 0])
  })
})

/** Both processes hear of each order, and both ask for its run. */
async function rulesRunOnce(hub, stations, shirt) {
  const { user } = await stations[0].call('shop.current')
  const actions = [{ type: 'notify', words: 'Đơn mới', user_ids: [user.id] }]
  await stations[0].call('automations.save', {
    rule: { name: 'Báo', trigger: { type: 'order_created' }, actions },
  })
  const ids = []
  for (const station of [...stations, ...stations]) ids.push((await station.order(shirt)).id)
  await Promise.all(stations.map((station) => station.sync()))
  const column = async (table, name) =>
    (await hub.selectFrom(table).select(name).execute()).map((row) => row[name]).sort()
  await expect.poll(() => column('automation_runs', 'state'), AT_ONCE).toEqual(ids.map(() => 'done'))
  expect(await column('automation_notices', 'subject_id')).toEqual(ids.sort())
}

/** An insert is not waited for, so its error comes late, and must still fall on the write that made it. */
async function writesShareACommit(shop) {
  const insert = (id) => (tx) => tx.insertInto('shop_settings').values({ id, value: '1' }).execute()
  const settings = async (tx) =>
    (await tx.selectFrom('shop_settings').selectAll().execute())
      .map(({ id }) => id)
      .filter((id) => id.length === 1)
      .sort()
  const undone = async (tx) => {
    await insert('c')(tx)
    throw new Error(`Saw ${await settings(tx)}`)
  }
  const outcomes = await Promise.allSettled(
    [settings, insert('a'), insert('a'), undone, settings, insert('b')].map(shop.write),
  )
  expect(outcomes.map(({ status }) => status[0]).join('')).toBe('ffrrff')
  expect(outcomes[2].reason.code).toBe('23505')
  expect(outcomes[3].reason.message).toBe('Saw a,c')
  expect(outcomes[4].value).toEqual(['a'])
  expect(await shop.read(settings)).toEqual(['a', 'b'])
}

async function migrationsReachEveryShop(database, directory, ids, station) {
  const formats = async () =>
    (await directory.selectFrom('shops').select('format').execute()).map(({ format }) => format)
  const addMotto = ['alter table shop add column motto text', "update shop set motto = 'Mới'"]
  await expect(
    migrateShops(database, directory, [...MIGRATIONS, () => [...addMotto, 'select nonsense']]),
  ).rejects.toThrow('nonsense')
  expect(await formats()).toEqual([MIGRATIONS.length, MIGRATIONS.length])
  await station.sync()

  const next = [...MIGRATIONS, () => addMotto]
  await Promise.all([migrateShops(database, directory, next), migrateShops(database, directory, next)])
  for (const id of ids)
    expect(await database.inSchema(schemaOf(id)).selectFrom('shop').select('motto').execute()).toEqual([
      { motto: 'Mới' },
    ])
  expect(await refusalOf(migrateShops(database, directory))).toBe('sharing.databaseNewer')
  // The processes that still run the older code stand aside.
  await expect
    .poll(() => station.sync().catch((error) => error.failure.message_code), AT_ONCE)
    .toBe('sync.errors.offline')
}
