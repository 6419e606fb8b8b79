import { copyFileSync, existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { openForReading } from '@main/db/sqlite'
import { findDamage } from '@main/db/structure'
import { Writer } from '@main/db/writer'
import { conditionOf, noteCondition } from '@main/faults/condition'
import { classifyPlace, placeOf } from '@main/faults/location'
import { openShop } from '@main/host/open-shop'
import { databaseFile } from '@main/paths'
import { v7 } from 'uuid'
import { describe, expect, test } from 'vitest'
import { countOrders, damage, hold, newShop, restore } from '../backup/shop'
import { scratchFolder } from '../support/scratch'
import { DIALECTS, openTestShop } from '../support/shop'

const openAsApp = (folder) => openShop(folder, { create: true, role: 'app' })

test('every commit waits for the disk', async () => {
  const writer = Writer.open(databaseFile(scratchFolder()))
  expect(['synchronous', 'journal_mode'].map((name) => writer.sqlite.pragma(name, { simple: true }))).toEqual(
    [2, 'wal'],
  )
  await writer.close()
})

test('a sound shop is not called damaged when its search indexes have grown since the last check', async () => {
  const shop = await newShop(1)
  const [{ id: variation_id }] = await shop.call('catalog.listVariations')
  const sqlite = openForReading(databaseFile(shop.folder))
  for (const bill_phone_number of ['0912345678', '0912345679', '0912345670']) {
    await shop.call('orders.create', {
      bill_phone_number,
      status: 11,
      items: [{ variation_id, quantity: 1 }],
    })
    await shop.call('customers.list')
    expect(await shop.call('shop.check')).toEqual({ ok: true, problems: [] })
    expect(sqlite.transaction(() => findDamage(sqlite, 'rows'))()).toBeUndefined()
  }
  sqlite.close()
  expect(conditionOf(shop.folder)).toBe('sound')
})

test('after a power cut that spoilt a page, the app refuses the file untouched, and a restore keeps it', async () => {
  const first = await newShop(3)
  const backup = await first.call('backups.run')
  await first.close()
  const second = await hold(first.folder)
  await second.call('catalog.createProduct', { name: 'Nón', variations: [{ retail_price: 1000 }] })
  const folder = scratchFolder()
  const file = databaseFile(folder)
  copyFileSync(databaseFile(first.folder), file)
  damage(file)
  copyFileSync(`${databaseFile(first.folder)}-wal`, `${file}-wal`)
  const damaged = readFileSync(file)

  await expect(openAsApp(folder)).rejects.toThrow('errors.damagedDatabase')
  await expect(openAsApp(folder)).rejects.toThrow('errors.damagedDatabase')
  expect(readFileSync(file).equals(damaged)).toBe(true)
  const { set_aside } = await restore(backup.file, folder)
  expect(readFileSync(databaseFile(set_aside)).equals(damaged)).toBe(true)
  expect(await (await hold(folder, 'app')).call('shop.check')).toEqual({ ok: true, problems: [] })
  expect(countOrders(folder)).toBe(3)
})

test('damage that a read meets is remembered: commands stop, the check still runs, and the owner may open it anyway', async () => {
  const { folder, close } = await newShop(3)
  await close()
  damage(databaseFile(folder))
  const product = { name: 'Nón', variations: [{ retail_price: 1000 }] }
  const app = await hold(folder, 'app')
  await expect(app.call('orders.list')).rejects.toThrow('faults.damaged')
  expect(await app.call('backups.worries')).toEqual(['damaged'])
  await app.close()
  await expect(openAsApp(folder)).rejects.toThrow('errors.damagedDatabase')

  const command = await hold(folder)
  expect((await command.call('shop.check')).ok).toBe(false)
  await expect(command.call('catalog.createProduct', product)).rejects.toThrow('faults.damaged')
  await command.close()

  noteCondition(folder, 'tolerated')
  const anyway = await hold(folder, 'app')
  await anyway.call('catalog.createProduct', product)
  expect(await anyway.call('backups.worries')).toEqual(['damaged'])
})

test.each([
  ['sound', () => {}],
  ['damaged', damage],
])(
  'the check that a large file is owed runs while work goes on, and finds it %s',
  async (expected, spoil) => {
    const { folder, close } = await newShop(1)
    await close()
    spoil(databaseFile(folder))
    const shop = await hold(folder)
    noteCondition(folder, 'unchecked')
    await shop.call('backups.examine')
    expect(conditionOf(folder)).toBe(expected)
  },
)

test.each([
  ['C:\\Users\\Lan\\AppData\\Local\\Sampan\\shop', undefined, 'local'],
  ['\\\\?\\C:\\Sampan', undefined, 'local'],
  ['/home/lan/not-dropbox/shop', 0xef53, 'local'],
  ['C:\\Users\\Lan\\OneDrive\\Documents\\shop', undefined, 'synced'],
  ['C:\\Users\\Lan\\OneDrive - Tiệm Mây\\shop', undefined, 'synced'],
  ['G:\\Drive của tôi\\shop', undefined, 'synced'],
  ['/Users/lan/Library/CloudStorage/GoogleDrive-lan/shop', undefined, 'synced'],
  ['\\\\nas\\chung\\shop', undefined, 'network'],
  ['\\\\?\\UNC\\nas\\chung', undefined, 'network'],
  ['/mnt/nas/shop', 0x6969, 'network'],
  ['/mnt/nas/shop', 0xff534d42 | 0, 'network'],
])('%s is told apart', (path, filesystem, place) => {
  expect(classifyPlace(path, filesystem)).toBe(place)
})

test('a shop in a synced folder is warned of, also through a link', async () => {
  const home = scratchFolder()
  mkdirSync(join(home, 'Dropbox'))
  symlinkSync(join(home, 'Dropbox'), join(home, 'work'))
  const folder = join(home, 'work', 'shop')
  expect(placeOf(folder)).toBe('synced')
  const shop = await hold(folder)
  await shop.call('shop.create')
  expect(await shop.call('backups.worries')).toEqual(['synced'])
})

// On Windows this name would be looked up on the network.
test.runIf(process.platform !== 'win32')('no shop is made on a network share', async () => {
  const share = '\\\\nas\\chung\\shop'
  await expect(openAsApp(share)).rejects.toThrow('faults.onNetwork')
  expect(existsSync(share)).toBe(false)
})

describe.each(DIALECTS)('on %s', (dialect) => {
  test('a local command that is sent again after a crash takes effect once', async () => {
    const shop = await openTestShop(dialect)
    const printer = { name: 'Quầy', host: '127.0.0.1', port: 9100, templates: [] }
    const id = v7()
    const first = await shop.call('printing.savePrinter', printer, { id })
    expect(await shop.call('printing.savePrinter', printer, { id })).toEqual(first)
    expect(await shop.db.selectFrom('printers').select('id').execute()).toHaveLength(1)
    expect((await shop.refused('printing.recoverJobs', {}, { id })).message_code).toBe('errors.idReused')
    shop.now += 3_600_000
    await shop.call('printing.recoverJobs')
    expect(await shop.db.selectFrom('local_receipts').select('name').execute()).toEqual([
      { name: 'printing.recoverJobs' },
    ])
  })
})
