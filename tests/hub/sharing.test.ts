import { once } from 'node:events'
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { connect, createServer } from 'node:net'
import { join } from 'node:path'
import { followers } from '@core/registry'
import { TABLE_CLASSES } from '@core/tables'
import { formatInvitation, parseInvitation } from '@hub/invitation'
import { databaseFile } from '@main/paths'
import { storedLink } from '@main/sharing/stored'
import { expect, onTestFinished, test, vi } from 'vitest'
import { scratchFolder } from '../support/scratch'
import { expectEqualCopies } from '../sync/network'
import {
  AT_ONCE,
  download,
  joined,
  LOOPBACK,
  newShop,
  openComputer,
  refusalOf,
  sharedShop,
} from './computers'

const HOUR_MS = 3_600_000

async function isListening(port) {
  const socket = connect(port, LOOPBACK)
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy())
}

const servers = () => process.getActiveResourcesInfo().filter((kind) => kind === 'TCPServerWrap').length

test('nothing listens until sharing is on, and then the app takes it up again at each start', async () => {
  const before = servers()
  const first = await newShop('Tiệm Mây', { isAttended: true })
  expect(await first.call('sharing.status')).toMatchObject({ role: 'alone', port: null })
  expect(await refusalOf(first.invite())).toBe('sharing.notShared')
  expect(servers()).toBeLessThanOrEqual(before)
  const { port, fingerprint } = await first.call('sharing.start', { host: LOOPBACK, port: 0 })
  await first.close()

  const command = await openComputer(first.folder)
  expect(await isListening(port)).toBe(false)
  await command.close()

  const app = await openComputer(first.folder, { isAttended: true })
  await expect
    .poll(() => app.call('sharing.status'), AT_ONCE)
    .toMatchObject({ role: 'sharing', port, fingerprint })
  expect(await isListening(port)).toBe(true)
  await app.call('sharing.stop')
  expect(await isListening(port)).toBe(false)
  await app.close()

  const later = await openComputer(first.folder, { isAttended: true })
  expect((await later.call('sharing.status')).role).toBe('alone')
  expect((await later.call('sharing.start')).port).toBe(port)
})

test('a port that another program has is refused, and sharing stays off', async () => {
  const other = createServer().listen(0, LOOPBACK)
  onTestFinished(() => other.close())
  await once(other, 'listening')
  const main = await newShop()
  expect(await refusalOf(main.call('sharing.start', { host: LOOPBACK, port: other.address().port }))).toBe(
    'sharing.portTaken',
  )
  expect((await main.call('sharing.status')).role).toBe('alone')
})

test('a station starts from a snapshot, numbers its own orders, and hears of changes at once', async () => {
  const main = await sharedShop()
  const shirt = await main.product('AO')
  await main.order(shirt)
  const folder = scratchFolder()
  const steps = []
  await download(await main.invite({ name: 'Quầy' }), folder, { progress: (step) => steps.push(step) })
  expect([...new Set(steps.map(({ step }) => step))]).toEqual([
    'sharing.preparing',
    'sharing.downloading',
    'sharing.catchingUp',
  ])
  const received = steps.findLast(({ step }) => step === 'sharing.downloading')
  expect(received.done).toBe(received.total)

  const counter = await openComputer(folder, { isAttended: true })
  expect(await counter.rows('station_keys')).toEqual([])
  expect(await counter.rows('station_invitations')).toEqual([])
  await expect.poll(async () => (await counter.call('sync.status')).link, AT_ONCE).toBe('online')
  const numbers = async (computer) => (await computer.rows('orders')).map((order) => order.display_id).sort()
  await main.order(shirt)
  await expect.poll(() => numbers(counter), AT_ONCE).toHaveLength(2)
  await counter.order(shirt)
  await expect.poll(() => numbers(main), AT_ONCE).toEqual(['10010000001', '10010000002', '10020000001'])
  await counter.sync()
  await expectEqualCopies(main.db, [await counter.asReplica()])
  expect(await counter.call('orders.list')).toHaveLength(3)
  expect(await counter.call('sharing.stations')).toMatchObject([
    { name: 'Quầy', prefix: 2, is_online: true, is_this_station: true },
  ])
  expect(await refusalOf(counter.call('sharing.start', { host: LOOPBACK, port: 0 }))).toBe(
    'sharing.isStation',
  )
})

test('an invitation is good once, for a while, and as it was written', async () => {
  const main = await sharedShop()
  const invite = await main.invite()
  const { secret } = parseInvitation(invite)
  expect(
    JSON.stringify([await main.rows('command_log'), await main.rows('station_invitations')]),
  ).not.toContain(secret)
  expect(await refusalOf(download(invite.slice(0, -9)))).toBe('sharing.invitationInvalid')
  expect(
    await refusalOf(download(formatInvitation({ ...parseInvitation(invite), secret: 'x'.repeat(32) }))),
  ).toBe('sharing.invitationUnknown')
  expect(await refusalOf(download(invite, main.folder))).toBe('sharing.folderHasShop')
  await download(` ${invite.slice(0, 70)}\r\n${invite.slice(70)}\n`)
  expect(await refusalOf(download(invite))).toBe('sharing.invitationUsed')

  const now = vi.spyOn(Date, 'now').mockReturnValue(Date.now() - 2 * HOUR_MS)
  const old = await main.invite({ hours: 1 }).finally(() => now.mockRestore())
  expect(await refusalOf(download(old))).toBe('sharing.invitationExpired')
  expect(await main.call('stations.list')).toHaveLength(1)
})

test('a join that is cut short leaves no shop, and the same invitation then gives the same station', async () => {
  const main = await sharedShop()
  const [invite, folder, stop] = [await main.invite(), scratchFolder(), new AbortController()]
  const progress = ({ step }) => step === 'sharing.downloading' && stop.abort()
  await expect(download(invite, folder, { progress, signal: stop.signal })).rejects.toMatchObject({
    name: 'AbortError',
  })
  expect(readdirSync(folder)).toEqual(['secrets'])
  expect((await download(invite, folder)).prefix).toBe(2)
  expect(await main.call('stations.list')).toHaveLength(1)
  await expect.poll(() => readdirSync(join(main.folder, 'snapshots')), AT_ONCE).toEqual([])
})

test('confidential rows never reach a denied station, and leave one that is denied later', async () => {
  const main = await sharedShop()
  await main.product('AO', { cost: 73_519_246 })
  const hasCost = (computer) => readFileSync(databaseFile(computer.folder)).includes('73519246')
  const packer = await joined(await main.invite({ holds_confidential: false }))
  const office = await joined(await main.invite())
  expect([hasCost(packer), hasCost(office)]).toEqual([false, true])
  expect(await packer.db.selectFrom('log_index').selectAll().execute()).toEqual([])
  const telling = followers.filter(({ follows }) =>
    follows.some((table) => TABLE_CLASSES[table] === 'confidential'),
  )
  expect(
    telling.map(({ name }) => name).filter((name) => name !== 'log_index'),
    'withhold their tables from snapshots',
  ).toEqual([])

  const figures = ['analytics.duckdb', 'day-sums/stock.json'].map((name) => join(office.folder, name))
  mkdirSync(join(office.folder, 'day-sums'))
  for (const file of figures) writeFileSync(file, '73519246')
  await main.call('stations.update', { id: office.id, holds_confidential: false })
  await main.call('stations.update', { id: packer.id, holds_confidential: true })
  for (const station of [packer, office]) await station.sync()
  expect(await office.rows('variation_costs')).toEqual([])
  expect(await packer.rows('variation_costs')).toMatchObject([{ unit_cost: 73_519_246 }])
  await expectEqualCopies(main.db, [await packer.asReplica(), await office.asReplica()])
  expect(figures.filter((file) => existsSync(file))).toEqual([])
  expect(readFileSync(`${databaseFile(office.folder)}-wal`).includes('73519246')).toBe(false)
  expect(hasCost(office)).toBe(false)
})

test('a denied station remembers the files that it imported, and learns of no others', async () => {
  const main = await sharedShop()
  const packer = await joined(await main.invite({ holds_confidential: false }))
  const [own, other] = ['a', 'b'].map((letter) => ({ path: `/${letter}.csv`, digest: letter.repeat(64) }))
  for (const [computer, source] of [
    [packer, own],
    [main, other],
  ]) {
    const { id } = await computer.call('importLog.begin', {
      kind: 'orders',
      origin: 'folder',
      sources: [source],
    })
    await computer.call('importLog.finish', { import_id: id, outcome: 'done' })
  }
  await packer.sync()
  expect(await packer.call('importLog.isKnownContent', { digest: own.digest })).toBe(true)
  expect(await packer.rows('import_files')).toMatchObject([own])
})

test('a station acts only for the users that it was enrolled for', async () => {
  const main = await sharedShop()
  const shirt = await main.product('AO')
  const lan = await main.call('staff.save', { name: 'Lan', permissions: ['ql_donhang'] })
  const counter = await joined(await main.invite({ user_ids: [lan.id] }))
  const { users } = await counter.call('credentials.roster')
  expect(users.filter((user) => user.may_work_here).map((user) => user.name)).toEqual(['Lan'])
  await counter.order(shirt, { user_id: lan.id })
  await counter.order(shirt).catch(() => {})
  await counter.call('sync.now', {}, { user_id: lan.id })
  expect(await main.rows('orders')).toMatchObject([{ created_by: lan.id }])
  expect(await refusalOf(counter.call('stations.update', { id: counter.id, user_ids: null }))).toBe(
    'sync.errors.notEnrolled',
  )
})

test('a revoked station is shut out with its work kept, until a new invitation lets it in', async () => {
  const main = await sharedShop()
  const shirt = await main.product('AO')
  const counter = await joined(await main.invite({ name: 'Quầy' }))
  const madeEarlier = await counter.invite()
  const { id } = await counter.order(shirt)
  await main.call('stations.revoke', { id: counter.id })
  expect(await refusalOf(counter.sync())).toBe('sync.errors.revoked')
  expect(await refusalOf(counter.call('sharing.relink', { invite: madeEarlier }))).toBe(
    'sharing.invitationUnknown',
  )
  expect(await counter.call('sync.status')).toMatchObject({ pending: 1 })
  expect(await main.rows('orders')).toEqual([])

  await counter.call('sharing.relink', { invite: await main.invite() })
  await counter.sync()
  expect(await main.rows('orders')).toMatchObject([{ id, display_id: '10020000001' }])
  expect(await main.rows('attention_items')).toEqual([])
  await expectEqualCopies(main.db, [await counter.asReplica()])
  expect(await main.call('sharing.stations')).toMatchObject([
    { id: counter.id, name: 'Quầy', revoked_at: null },
  ])
})

test('a station that has lost its key, as in a restore elsewhere, comes back as a new one with its work', async () => {
  const main = await sharedShop()
  const shirt = await main.product('AO')
  const before = await joined(await main.invite())
  const { id } = await before.order(shirt)
  await before.close()
  storedLink.delete(before.folder)
  const counter = await openComputer(before.folder)
  expect(await refusalOf(counter.sync())).toBe('sharing.notEnrolled')
  await counter.call('sharing.relink', { invite: await main.invite() })
  await counter.sync()
  expect(await main.rows('orders')).toMatchObject([{ id }])
  await expectEqualCopies(main.db, [await counter.asReplica()])
})

test('a station follows its shop to a new address and stays itself', async () => {
  const main = await sharedShop()
  const shirt = await main.product('AO')
  const counter = await joined(await main.invite())
  await main.call('sharing.start', { port: 0 })
  await counter.order(shirt)
  expect(await refusalOf(counter.sync())).toBe('sync.errors.offline')
  const elsewhere = await sharedShop()
  expect(await refusalOf(counter.call('sharing.relink', { invite: await elsewhere.invite() }))).toBe(
    'sharing.folderHasShop',
  )
  await counter.call('sharing.relink', { invite: await main.invite() })
  await counter.sync()
  expect(await main.rows('orders')).toMatchObject([{ display_id: '10020000001' }])
  expect(await main.call('stations.list')).toHaveLength(1)
})
