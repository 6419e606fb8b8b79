import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import { MIGRATIONS } from '@core/migrations'
import { markRestored } from '@main/sync/state'
import Database from 'better-sqlite3'
import { expect, test } from 'vitest'
import { scratchFolder } from '../support/scratch'
import { entryNamed, openTestShop } from '../support/shop'
import { addStation, asStation, openAuthority, openItems, rowsOf, sale, settle } from './network'

const numbersOf = async (shop) => (await rowsOf(shop.db, 'orders')).map((order) => order.display_id).sort()

async function backUp(shop, file) {
  await shop.store.sqlite.backup(file)
  return file
}

const reopen = async (station, file) =>
  asStation(await openTestShop('sqlite', { file, isStored: true }), station.authority, station.enrolment)

async function shopWithCounter() {
  const folder = scratchFolder()
  const main = await openAuthority()
  const shirt = await main.product('AO', { stock: 50, cost: 60_000 })
  const counter = await addStation(main, { file: join(folder, 'counter.sqlite') })
  const sell = async (station) => (await station.call('counter.sell', sale(shirt))).display_id
  return { folder, main, shirt, counter, sell }
}

test('a copied station takes an unused prefix at once, and a sale pending on both counts once', async () => {
  const { folder, main, counter, sell } = await shopWithCounter()
  await counter.sync()
  await sell(counter)
  const copy = await reopen(counter, await backUp(counter, join(folder, 'copy.sqlite')))
  const [atCopy, atOriginal] = [await sell(copy), await sell(counter)]
  await settle(main, [copy, counter])

  expect(atCopy).toMatch(/^1[5-9]\d\d0000002$/)
  expect(await numbersOf(main)).toEqual(['10020000001', atOriginal, atCopy])
  expect((await openItems(main)).map(({ kind }) => kind)).toEqual(['station'])
})

test('a clone that cannot tell is found by its sequence numbers, and neither loses a sale', async () => {
  const { folder, main, shirt, counter, sell } = await shopWithCounter()
  await counter.sync()
  const file = await backUp(counter, join(folder, 'clone.sqlite'))
  new Database(file).exec('update replica set place = null').close()
  const clone = await reopen(counter, file)
  expect([await sell(counter), await sell(clone), await sell(clone)]).toEqual([
    '10020000001',
    '10020000001',
    '10020000002',
  ])
  await settle(main, [counter, clone])

  expect([await sell(counter), await sell(clone)]).toEqual(['10020000003', '10030000003'])
  await settle(main, [counter, clone])
  expect(await main.stock(shirt)).toEqual([45, 45])
  expect((await openItems(main)).map(({ reasons: [{ params }] }) => params)).toEqual([
    { from: '10020000001', to: '10010000001' },
    { prefix: '003' },
  ])
})

test('a station put back to an earlier state catches up, with or without being told', async () => {
  for (const isTold of [true, false]) {
    const { folder, main, counter, sell } = await shopWithCounter()
    await sell(counter)
    const backup = await backUp(counter, join(folder, 'backup.sqlite'))
    await sell(counter)
    await counter.sync()
    await counter.close()
    const file = join(folder, 'counter.sqlite')
    copyFileSync(backup, file)
    if (isTold) {
      const sqlite = new Database(file)
      markRestored(sqlite)
      sqlite.close()
    }
    const restored = await reopen(counter, file)
    await sell(restored)
    await settle(main, [restored])
    expect(new Set(await numbersOf(main)).size).toBe(3)
    expect((await restored.station.status()).prefix).not.toBe(2)
  }
})

test.each([
  ['a checkpoint', true],
  ['nothing', false],
])(
  'stations give a restored authority the sales that it lost, starting from %s',
  async (_from, hasCheckpoint) => {
    const { folder, main, shirt, counter, sell } = await shopWithCounter()
    const idle = await addStation(main, { holds_confidential: false })
    await sell(counter)
    await settle(main, [counter, idle])
    const backup = await backUp(main, join(folder, 'main.sqlite'))
    await main.product('LOST', { stock: 3 })
    await main.call('stock.adjust', { lines: [{ variation_id: shirt, quantity: 100 }] })
    await sell(counter)
    await settle(main, [counter, idle])
    await sell(counter)
    if (!hasCheckpoint) {
      const cursor = JSON.stringify({ version: 1, witness: { id: 'unknown', version: 1 } })
      for (const { db } of [counter, idle]) await db.updateTable('sync_checkpoints').set({ cursor }).execute()
    }

    const restored = await openAuthority('sqlite', { file: backup, isStored: true })
    restored.now = main.now
    // Its version climbs past the one that the stations know.
    for (let count = 0; count < 10; count++) await restored.call('shop.update', { name: `Tiệm ${count}` })
    for (const station of [counter, idle]) station.authority = restored
    await settle(restored, [idle, counter])

    expect(await numbersOf(idle)).toEqual(['10020000001', '10020000002', '10020000003'])
    expect(await idle.stock(shirt)).toEqual([47, 47])
    expect(await openItems(restored)).toMatchObject(
      Array(2).fill({ kind: 'station', reasons: [{ message_code: 'sync.flags.restoredAuthority' }] }),
    )
    expect(await counter.problems()).toEqual([])
  },
)

test('a restored lone shop issues no number twice', async () => {
  const shop = await openTestShop()
  const shirt = await shop.product('AO', { stock: 5 })
  await shop.order([[shirt, 1]])
  const taken = Array.from({ length: 499 }, (_, index) => 500 + index)
  expect(markRestored(shop.store.sqlite, taken)).toBe(999)
  await shop.order([[shirt, 1]])
  expect(await numbersOf(shop)).toEqual(['10010000001', '19990000002'])
  const typed = await shop.call('packing.lookup', { readings: ['1'], is_typed: true })
  expect(typed.orders).toMatchObject([{ display_id: '10010000001' }])
})

test("an older station's sales are taken, and a newer one's wait", async () => {
  const { main, counter, sell } = await shopWithCounter()
  const { exchange } = counter
  const pretend = (step) => {
    counter.exchange = async (request) => {
      const answer = await exchange({ ...request, format: request.format + step })
      return answer.type === 'mismatch' ? { ...answer, format: MIGRATIONS.length - step } : answer
    }
  }
  await sell(counter)
  pretend(1)
  await expect(counter.sync()).rejects.toThrow('authorityOutdated')
  expect(await numbersOf(main)).toEqual([])
  pretend(-1)
  await expect(counter.sync()).rejects.toThrow('stationOutdated')
  expect(await counter.station.status()).toMatchObject({ link: 'station_outdated', pending: 1 })
  expect(await numbersOf(main)).toEqual(['10020000001'])

  // Once it is updated, what it kept of rows in the earlier format counts for nothing.
  await counter.call('customers.create', { name: 'Mai' })
  await counter.db
    .updateTable('replica')
    .set({ format: MIGRATIONS.length - 1 })
    .execute()
  await counter.db.updateTable('before_images').set({ image: '{"gone":1}' }).execute()
  pretend(0)
  await settle(main, [counter])
})

test("an earlier version's input is converted, or else waits", async ({ onTestFinished }) => {
  const { main, counter, shirt, sell } = await shopWithCounter()
  await sell(counter)
  await counter.call('stock.adjust', { lines: [{ variation_id: shirt, quantity: 1 }] })
  const [selling, adjusting] = [entryNamed('counter.sell'), entryNamed('stock.adjust')]
  onTestFinished(() => {
    for (const entry of [selling, adjusting]) Object.assign(entry, { version: undefined, upgrade: undefined })
  })
  Object.assign(selling, {
    version: 2,
    upgrade: (input, from) => ({ ...input, bill_full_name: `Bản ${from}` }),
  })
  adjusting.version = 2
  await settle(main, [counter])
  expect(await rowsOf(main.db, 'orders')).toMatchObject([{ bill_full_name: 'Bản 1' }])
  expect(await openItems(main)).toMatchObject([{ reasons: [{ message_code: 'sync.errors.unknownVersion' }] }])
})

test('a station gives up confidential tables when it is denied them, and gets them back whole', async () => {
  const { main, counter, sell } = await shopWithCounter()
  for (const holds_confidential of [false, true]) {
    await sell(counter)
    counter.enrolment.holds_confidential = holds_confidential
    await settle(main, [counter])
    expect(await rowsOf(counter.db, 'variation_costs')).toMatchObject(
      holds_confidential ? [{ value: 48 * 60_000 }] : [],
    )
    expect(await counter.station.status()).toMatchObject({ holds_confidential })
  }
})
