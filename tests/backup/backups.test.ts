import { createHash } from 'node:crypto'
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { basename, join } from 'node:path'
import { isDue, isOverdue, saveOutcomes } from '@main/backup/plan'
import { outlived } from '@main/backup/rotation'
import { backUpIfDue } from '@main/backup/schedule'
import { findDamage } from '@main/db/structure'
import { databaseFile } from '@main/paths'
import Database from 'better-sqlite3'
import { expect, test, vi } from 'vitest'
import { scratchFolder } from '../support/scratch'
import { damage, hold, newShop, overwrite, read } from './shop'

const HOUR = 3_600_000

test('a backup holds the commits that a copy of the file misses, and one moment of a shop that goes on selling', async () => {
  const shop = await newShop(40)
  const out = scratchFolder()
  const file = join(out, 'copy.sampan')
  const selling = []
  const made = await shop.call('backups.save', { file }, { onProgress: () => selling.push(shop.sell()) })
  await Promise.all(selling)
  expect(selling.length).toBeGreaterThan(3)
  expect(made).toMatchObject({ orders: 40, verified: 'rows', shop_name: 'Tiệm Mây' })
  expect(read(file, 'select count(*) from orders')).toEqual([40])
  expect(read(file, 'pragma integrity_check')).toEqual(['ok'])
  expect(createHash('sha256').update(readFileSync(file).subarray(0, made.bytes)).digest('hex')).toBe(
    made.sha256,
  )
  expect(readdirSync(out)).toEqual(['copy.sampan'])

  const cancelling = new AbortController()
  const options = { signal: cancelling.signal, onProgress: () => cancelling.abort() }
  await expect(shop.call('backups.save', { file }, options)).rejects.toThrow('cancelled')
  expect(readdirSync(out)).toEqual(['copy.sampan'])
  expect(read(file, 'select count(*) from orders')).toEqual([40])
})

test('a backup never goes over a database, and a bad target is explained', async () => {
  const shop = await newShop(1)
  const out = scratchFolder()
  new Database(join(out, 'other.sqlite')).exec('create table notes (note)').close()
  const targets = {
    [databaseFile(shop.folder)]: 'liveFile',
    [`${databaseFile(shop.folder)}-wal`]: 'liveFile',
    [join(out, 'other.sqlite')]: 'liveFile',
    [out]: 'isFolder',
    [join(out, 'none', 'copy.sampan')]: 'noFolder',
  }
  for (const [file, reason] of Object.entries(targets))
    await expect(shop.call('backups.save', { file }), file).rejects.toThrow(`backups.errors.${reason}`)
  expect(await shop.call('shop.check')).toEqual({ ok: true, problems: [] })
})

test('the walk through a file’s pages finds each kind of damage that it claims to', () => {
  const sound = join(scratchFolder(), 'sound.sqlite')
  const sqlite = new Database(sound)
  sqlite.exec(`
    create table notes (id integer primary key, tag text, body text);
    create index by_tag on notes (tag);
    create index some on notes (tag) where id < 10;
    create table pairs (a, b, primary key (a, b)) without rowid;
    create index by_b on pairs (b);
    with n (i) as (select 1 union all select i + 1 from n where i < 3000)
    insert into notes select i, 'tag' || i, iif(i = 7, hex(zeroblob(9000)), 'short') from n;
    insert into pairs select id, tag from notes;
    delete from notes where id > 2000`)
  const pageOf = (name, type) =>
    sqlite.prepare('select pageno from dbstat where name = ? and pagetype = ?').pluck().get(name, type)
  const offsetOf = (name, type) => (pageOf(name, type) - 1) * 4096
  const found = (offset, bytes, depth = 'pages') => {
    const file = `${sound}.copy`
    copyFileSync(sound, file)
    overwrite(file, offset, bytes)
    const copy = new Database(file, { readonly: true })
    const finding = findDamage(copy, depth)
    copy.close()
    return finding
  }
  expect(findDamage(sqlite, 'rows')).toBeUndefined()
  expect(found(offsetOf('notes', 'leaf'), Buffer.alloc(4096))).toBe('notes')
  expect(found(offsetOf('by_tag', 'internal'), Buffer.alloc(4096, 0x5a))).toBe('by_tag')
  // A page that says it holds one cell, as an older version of it might.
  expect(found(offsetOf('by_b', 'leaf') + 3, Buffer.from([0, 1]))).toBe('by_b')
  // The header's count of free pages.
  expect(found(36, Buffer.alloc(4))).toBe('page_count')
  // A changed value leaves the pages in order, so only the deeper check sees it.
  const value = readFileSync(sound).indexOf('tag1500short')
  expect([found(value, Buffer.from('x')), found(value, Buffer.from('x'), 'rows')]).toEqual([
    undefined,
    'integrity_check',
  ])
  sqlite.close()
})

test('rotation keeps the three newest, and the last of each of the newest days in the shop’s zone', () => {
  const times = [
    '03-09T10',
    '03-09T09',
    '03-09T08',
    '03-09T07',
    '03-08T18',
    '03-08T16',
    '03-08T03',
    '02-01T05',
    '01-31T05',
  ]
  const backups = times.map((name) => ({ name, made_at: Date.parse(`2026-${name}:00Z`) }))
  const gone = (days) => outlived(backups, days, 'Asia/Ho_Chi_Minh').map(({ name }) => name)
  // 18:00 UTC on the 8th is the 9th in Vietnam.
  expect(gone(7)).toEqual(['03-09T07', '03-08T18', '03-08T03'])
  expect(gone(2)).toEqual(['03-09T07', '03-08T18', '03-08T03', '02-01T05', '01-31T05'])
})

test.each([
  ['59 minutes after the last', 1, 59 / 60, true, [false, false]],
  ['an hour after', 1, 1, true, [true, false]],
  ['two hours after', 1, 2, true, [true, true]],
  ['with nothing changed', 1, 500, false, [false, false]],
  ['after the clock went back a year', 24, -8760, true, [true, true]],
  ['turned off, after six days', 0, 144, true, [false, false]],
  ['turned off, after a week', 0, 168, true, [false, true]],
])('due and overdue: %s', (_name, every_hours, hours, hasChanged, expected) => {
  const standing = {
    plan: { every_hours },
    outcomes: { last: { at: 0, station_id: 'a', version: 5 } },
    station: { id: 'a', version: hasChanged ? 6 : 5 },
    now: hours * HOUR,
  }
  expect([isDue(standing), isOverdue(standing)]).toEqual(expected)
})

test('automatic backups rotate in the chosen folder, spare what is not theirs, and a failure is seen until one succeeds', async () => {
  const shop = await newShop(1)
  const drive = join(scratchFolder(), 'usb')
  await expect(shop.call('backups.configure', { file: drive })).rejects.toThrow('noFolder')
  mkdirSync(drive)
  await shop.call('backups.configure', { file: drive, keep_days: 2 })
  writeFileSync(join(drive, 'notes.sampan'), 'mine')
  const byHand = await shop.call('backups.run')
  const neighbour = await newShop()
  await neighbour.call('backups.configure', { file: drive })
  const theirs = await neighbour.call('backups.run', { is_automatic: true })

  const age = async (hours) => {
    const { last } = await shop.call('backups.status')
    saveOutcomes(shop.folder, { last: { ...last, at: Date.now() - hours * HOUR } })
  }
  await age(2)
  await backUpIfDue(shop.call)
  expect(readdirSync(drive)).toHaveLength(3)
  for (let round = 0; round < 5; round++) {
    await shop.sell()
    await age(1)
    await backUpIfDue(shop.call)
  }
  const { backups } = await shop.call('backups.list')
  const others = [byHand.file, theirs.file]
  expect(
    backups
      .filter(({ file }) => !others.includes(file))
      .map(({ orders }) => orders)
      .slice(0, 3),
  ).toEqual([6, 5, 4])
  // One more is the day before's, if this runs across midnight.
  expect(backups.length).toBeLessThanOrEqual(6)
  expect(readdirSync(drive)).toEqual(
    expect.arrayContaining(['notes.sampan', ...others.map((file) => basename(file))]),
  )

  rmSync(drive, { recursive: true })
  await shop.sell()
  await age(1)
  await expect(backUpIfDue(shop.call)).rejects.toThrow('noFolder')
  expect(existsSync(drive)).toBe(false)
  expect(read(databaseFile(shop.folder), 'select kind from notices')).toContain('backup_failed')
  expect(await shop.call('backups.worries')).toEqual(['failing'])
  mkdirSync(drive)
  await shop.call('backups.run')
  expect(await shop.call('backups.worries')).toEqual([])

  await shop.call('backups.configure', { every_hours: 0 })
  await shop.sell()
  await age(8 * 24)
  expect(await shop.call('backups.worries')).toEqual(['overdue'])
})

test('the app’s host backs up by itself', async () => {
  const { folder, close } = await newShop(2)
  await close()
  saveOutcomes(folder, { since: Date.now() - HOUR })
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
  try {
    const app = await hold(folder, 'app')
    vi.advanceTimersByTime(60_000)
    const listed = async () => (await app.call('backups.list')).backups
    await expect.poll(listed, { timeout: 60_000 }).toMatchObject([{ is_automatic: true, orders: 2 }])
    await app.close()
  } finally {
    vi.useRealTimers()
  }
})

test('a damaged shop makes no backup, and its good ones stay', async () => {
  const { folder, call, close } = await newShop(3)
  const good = await call('backups.run', { is_automatic: true })
  await close()
  damage(databaseFile(folder))
  const shop = await hold(folder)
  await expect(shop.call('backups.run', { is_automatic: true })).rejects.toThrow('faults.damaged')
  expect(readdirSync(join(folder, 'backups'))).toEqual([basename(good.file)])
  expect(await shop.call('backups.worries')).toEqual(['damaged', 'failing'])
})
