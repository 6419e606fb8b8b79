import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { MIGRATIONS } from '@core/migrations'
import { TABLE_CLASSES } from '@core/tables'
import { migrate } from '@main/db/migrate'
import { Writer } from '@main/db/writer'
import Database from 'better-sqlite3'
import { expect, onTestFinished, test } from 'vitest'
import { scratchFolder } from '../support/scratch'
import { openTestShop } from '../support/shop'

async function shopFile() {
  const file = join(scratchFolder(), 'shop.sqlite')
  const shop = await openTestShop('sqlite', { file })
  await shop.order([[await shop.product('AO', { stock: 5 }), 1]])
  await shop.close()
  return file
}

function open(file) {
  const sqlite = new Database(file)
  onTestFinished(() => void sqlite.close())
  return sqlite
}

const count = (sqlite, table) => sqlite.prepare(`select count(*) from ${table}`).pluck().get()

function expectRefusedUntouched(file, code) {
  const before = readFileSync(file)
  expect(() => Writer.open(file)).toThrow(code)
  expect(readFileSync(file).equals(before)).toBe(true)
}

test('every table is registered', async () => {
  const tables = open(await shopFile()).pragma('table_list')
  const own = tables.filter((table) => table.type !== 'shadow' && !table.name.startsWith('sqlite_'))
  expect(own.map((table) => table.name).sort()).toEqual(Object.keys(TABLE_CLASSES).sort())
})

test('a newer file is refused untouched', async () => {
  const file = await shopFile()
  open(file)
    .exec(`pragma user_version = ${MIGRATIONS.length + 1}`)
    .close()
  expectRefusedUntouched(file, 'errors.newerDatabase')
})

test('another program’s database, and a file that is none, are refused untouched', () => {
  const [database, text] = ['other.sqlite', 'text.sqlite'].map((name) => join(scratchFolder(), name))
  open(database).exec('create table notes (text)').close()
  writeFileSync(text, 'These are my notes, and not a database at all.')
  expectRefusedUntouched(database, 'errors.foreignDatabase')
  expectRefusedUntouched(text, 'errors.foreignDatabase')
})

test('a file that was cut short is refused untouched', async () => {
  const file = await shopFile()
  writeFileSync(file, readFileSync(file).subarray(0, 6000))
  expectRefusedUntouched(file, 'errors.damagedDatabase')
})

test('a migration that fails halfway changes nothing', async () => {
  const sqlite = open(await shopFile())
  expect(() => migrate(sqlite, [...MIGRATIONS, () => ['delete from order_items', 'not sql']])).toThrow(
    'syntax',
  )
  expect(() => migrate(sqlite, [...MIGRATIONS, () => ['delete from orders']])).toThrow('foreign key')
  expect([count(sqlite, 'orders'), count(sqlite, 'order_items')]).toEqual([1, 1])
  expect(sqlite.pragma('user_version', { simple: true })).toBe(MIGRATIONS.length)
})

test('a migration may rebuild a parent table, and keeps a copy of the file as it was', async () => {
  const file = await shopFile()
  const sqlite = open(file)
  const rebuild = () => [
    'create table rebuilt (id text primary key)',
    'insert into rebuilt select id from orders',
    'drop table orders',
    'alter table rebuilt rename to orders',
  ]
  migrate(sqlite, [...MIGRATIONS, rebuild])
  expect(count(sqlite, 'order_items')).toBe(1)
  const copy = open(`${file}.format-${MIGRATIONS.length}.bak`)
  expect(copy.prepare('select display_id from orders').pluck().get()).toBe('10010000001')
})

test('a derived table that has never been filled is filled on opening', async () => {
  const file = await shopFile()
  open(file).exec("delete from variation_index; delete from cursors where id = 'variation_index'").close()
  const writer = Writer.open(file)
  await writer.startFollowers()
  await writer.close()
  expect(count(open(file), 'variation_index')).toBe(1)
})
