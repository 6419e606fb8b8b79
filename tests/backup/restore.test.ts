import { once } from 'node:events'
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { MIGRATIONS } from '@core/migrations'
import { encodeManifest, readManifest } from '@main/backup/manifest'
import { stageBackup } from '@main/backup/stage'
import { setAsideFolder, stagedFile } from '@main/backup/swap'
import { databaseFile } from '@main/paths'
import Database from 'better-sqlite3'
import { expect, test } from 'vitest'
import { runSampan, sampan, startSampan } from '../support/cli'
import { scratchFolder } from '../support/scratch'
import { countOrders, damage, hold, newShop, read, restore } from './shop'

async function backedUpShop(orders) {
  const shop = await newShop(orders)
  const { file } = await shop.call('backups.save', { file: join(scratchFolder(), 'copy.sampan') })
  return { ...shop, file }
}

/** The folder as a crash would leave it, with its newest commits only in the write-ahead log. */
function crashedCopy({ folder }) {
  const copy = scratchFolder()
  for (const ending of ['', '-wal']) copyFileSync(databaseFile(folder) + ending, databaseFile(copy) + ending)
  return copy
}

test('restoring moves the old shop aside with its log, and no number is given twice', async () => {
  const shop = await backedUpShop(2)
  const given = [(await shop.sell()).display_id, (await shop.sell()).display_id]
  expect(given).toEqual(['10010000003', '10010000004'])
  const folder = crashedCopy(shop)

  const { set_aside } = await restore(shop.file, folder)
  expect([countOrders(folder), countOrders(set_aside)]).toEqual([2, 4])
  async function sellOnce() {
    const restored = await hold(folder)
    const { display_id } = await restored.call('orders.create', { items: shop.items })
    expect(await restored.call('shop.check')).toEqual({ ok: true, problems: [] })
    await restored.close()
    return display_id
  }
  const fifth = await sellOnce()
  expect(fifth).toMatch(/^1(?!001)\d{3}0000005$/)

  // The same backup again, over a file that can no longer say how far it had counted.
  writeFileSync(databaseFile(folder), 'rubbish'.repeat(1000))
  const again = await restore(shop.file, folder)
  expect(readFileSync(databaseFile(again.set_aside), 'utf8')).toBe('rubbish'.repeat(1000))
  expect(['001', fifth.slice(1, 4)]).not.toContain((await sellOnce()).slice(1, 4))
  expect(JSON.parse(readFileSync(join(folder, 'used-prefixes.json'), 'utf8')).prefixes).toHaveLength(3)
})

test('labels that were waiting when the backup was made do not print by themselves', async () => {
  const shop = await newShop()
  await shop.call('printing.print', { template: 'label', order_ids: [(await shop.sell()).id] })
  const { file } = await shop.call('backups.save', { file: join(scratchFolder(), 'copy.sampan') })
  const folder = scratchFolder()
  await restore(file, folder)
  expect(read(databaseFile(folder), 'select state from print_jobs')).toEqual(['unknown'])
})

test('what is not a whole backup of this or an older Sampan is refused, and changes nothing', async () => {
  const shop = await backedUpShop(2)
  await shop.sell()
  await shop.close()
  const bytes = readFileSync(shop.file)
  const manifest = await readManifest(shop.file)
  const plain = bytes.subarray(0, manifest.bytes)
  const flipped = Buffer.from(bytes)
  flipped[bytes.indexOf('10010000002')] ^= 1
  const newer = Buffer.from(plain)
  newer.writeUInt32BE(MIGRATIONS.length + 1, 60)
  const saved = (content) => {
    const file = join(scratchFolder(), 'other.sampan')
    writeFileSync(file, content)
    return file
  }
  const [foreign, broken] = [saved(''), saved(plain)]
  new Database(foreign).exec('create table notes (note)').close()
  damage(broken)
  const refused = [
    [saved(flipped), 'damagedBackup'],
    [saved(bytes.subarray(0, bytes.length / 2)), 'damagedBackup'],
    [broken, 'damagedBackup'],
    [saved(''), 'notBackup'],
    [saved('Mã đơn,SKU\nDH1,AO\n'), 'notBackup'],
    [foreign, 'notBackup'],
    [saved(newer), 'newerDatabase'],
    [
      saved(Buffer.concat([newer, encodeManifest({ ...manifest, format: MIGRATIONS.length + 1 })])),
      'newerDatabase',
    ],
    [join(shop.folder, 'none.sampan'), 'noFile'],
    [shop.folder, 'noFile'],
    [databaseFile(shop.folder), 'isTheShop'],
  ]
  const before = readFileSync(databaseFile(shop.folder))
  for (const [file, reason] of refused)
    await expect(restore(file, shop.folder), reason).rejects.toThrow(reason)
  expect(readFileSync(databaseFile(shop.folder)).equals(before)).toBe(true)
  expect(readdirSync(shop.folder).filter((name) => /^(restore|set-aside)/.test(name))).toEqual([])
})

test('a shop’s own file restores with the commits in its log', async () => {
  const crashed = crashedCopy(await newShop(5))
  const folder = join(scratchFolder(), 'new')
  expect(await restore(databaseFile(crashed), folder)).toMatchObject({ orders: 5, set_aside: null })
  expect(countOrders(folder)).toBe(5)
})

test.each([
  ['ready', []],
  ['moving', []],
  ['moving', ['shop.sqlite']],
  ['moving', ['shop.sqlite', 'shop.sqlite-wal']],
])('a restore that a crash left %s, with %j moved, is finished at the next start', async (stage, moved) => {
  const shop = await backedUpShop(2)
  await shop.sell()
  const folder = crashedCopy(shop)
  const aside = setAsideFolder(folder, 'x')
  await stageBackup(shop.file, folder, stagedFile(folder, 'x', stage), {
    progress() {},
    signal: new AbortController().signal,
  })
  mkdirSync(aside, { recursive: true })
  for (const name of moved) renameSync(join(folder, name), join(aside, name))
  await (await hold(folder)).close()
  expect([countOrders(folder), countOrders(aside)]).toEqual([2, 3])
})

test('the command line backs up beside the app, restores elsewhere, and asks a protected shop for its password', async () => {
  const shop = await newShop(2)
  const file = join(scratchFolder(), 'bản sao.sampan')
  expect(await sampan(shop.folder, 'backup', file)).toMatchObject({ file, orders: 2, verified: 'rows' })
  const folder = join(scratchFolder(), 'new')
  expect(await runSampan(folder, 'restore', `${file}.none`)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Cannot read'),
  })
  expect(existsSync(folder)).toBe(false)
  expect(await sampan(folder, 'restore', file)).toMatchObject({
    shop_name: 'Tiệm Mây',
    orders: 2,
    set_aside: null,
  })

  await once(startSampan(folder, ['password'], { SAMPAN_NEW_PASSWORD: 'một mật khẩu dài' }), 'close')
  expect(await runSampan(folder, 'restore', file)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('SAMPAN_PASSWORD'),
  })
  expect(existsSync(join(folder, 'set-aside'))).toBe(false)
})
