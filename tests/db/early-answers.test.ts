import { copyFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { runQuery } from '@core/engine/run-query'
import { findShop } from '@core/shop/store'
import { checkShop } from '@main/db/check'
import { readAhead } from '@main/db/read-ahead'
import { openForReading, withKysely } from '@main/db/sqlite'
import { Writer } from '@main/db/writer'
import Database from 'better-sqlite3'
import { sql } from 'kysely'
import { expect, onTestFinished, test, vi } from 'vitest'
import { scratchFolder } from '../support/scratch'
import { entryNamed, openTestShop, START } from '../support/shop'

const LAN = { bill_full_name: 'Trần Thị Lan', bill_phone_number: '0912345678' }

async function openDesk(options = {}) {
  const file = join(scratchFolder(), 'shop.sqlite')
  const shop = await openTestShop('sqlite', { file, ...options })
  const shirt = await shop.product('AO', { stock: 50 })
  const sqlite = openForReading(file)
  onTestFinished(() => void sqlite.close())
  const count = (table) => sqlite.prepare(`select count(*) from ${table}`).pluck().get()
  return { file, shop, sqlite, count, place: () => shop.order([[shirt, 1]], LAN) }
}

/** How many orders the list, a filter and a search find, and how many the buyer's row counts. */
async function shown(db) {
  const ask = (name, input) => runQuery(db, entryNamed(name), { at: START, input })
  const totals = []
  for (const filter of [{}, { pieces: { min: 1 } }, { search: 'tran lan' }]) {
    totals.push((await ask('orders.page', { filter })).total)
  }
  return [...totals, (await ask('customers.page', {})).rows[0]?.order_count]
}

test('an order is on disk when it is answered, and in every list before screens are told', async () => {
  const indexedWhenTold = []
  let isWatching = false
  const { shop, sqlite, count, place } = await openDesk({
    onCommit: (tables) =>
      isWatching && indexedWhenTold.push([tables.includes('orders'), count('order_index')]),
  })
  isWatching = true
  const reader = withKysely(sqlite)
  for (const placed of [1, 2]) {
    await place()
    expect([count('orders'), count('order_index')]).toEqual([placed, placed - 1])
    await shop.store.followed()
    expect(await shown(reader)).toEqual([placed, placed, placed, placed])
  }
  expect(indexedWhenTold).toEqual([
    [true, 1],
    [true, 2],
  ])
})

test('a shop that stopped before its indexes followed passes its check, and catches up on opening', async () => {
  const { file, place } = await openDesk()
  await place()
  await place()
  const crashed = join(scratchFolder(), 'crashed.sqlite')
  for (const suffix of ['', '-wal']) copyFileSync(file + suffix, crashed + suffix)
  const writer = Writer.open(crashed)
  onTestFinished(() => writer.close())
  expect(await shown(writer.db)).toEqual([1, 1, 1, 1])
  const sqlite = openForReading(crashed)
  const checked = await checkShop.run(
    {},
    { folder: dirname(sqlite.name), db: writer.db, sqlite, shop: await findShop(writer.db) },
  )
  sqlite.close()
  expect(checked.problems).toEqual([])
  await writer.startFollowers()
  expect(await shown(writer.db)).toEqual([2, 2, 2, 2])
})

test('an index that could not be written loses no order, and the next command mends it', async () => {
  const { shop, place } = await openDesk()
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {})
  onTestFinished(() => logged.mockRestore())
  const full =
    "create temp trigger no_room before insert on order_index begin select raise(abort, 'full'); end"
  await sql.raw(full).execute(shop.db)
  await place()
  await sql`drop trigger no_room`.execute(shop.db)
  expect(logged).toHaveBeenCalledOnce()
  await shop.call('tags.save', { name: 'VIP' })
  expect(await shown(shop.db)).toEqual([1, 1, 1, 1])
})

test('a refused order changes nothing and tells nobody', async () => {
  const onCommit = vi.fn()
  const { shop, count } = await openDesk({ onCommit })
  const items = [{ variation_id: await shop.product('HET'), quantity: 1 }]
  onCommit.mockClear()
  await shop.refused('orders.create', { items, ...LAN })
  await shop.call('tags.save', { name: 'VIP' })
  expect(count('orders')).toBe(0)
  expect(onCommit.mock.calls.flat(2)).not.toContain('orders')
})

test('reading ahead goes through indexes of more than one step, whatever is null in them', async () => {
  const { file, shop } = await openDesk()
  await shop.close()
  new Database(file)
    .exec(`with recursive keys (key) as (values (1) union all select key + 1 from keys where key < 17000)
      insert into customer_index (key, is_blocked, phone_shape, name_key, customer_id, last_order_at)
      select key, 0, '', '', key, iif(key % 2, key, null) from keys`)
    .close()
  await expect(readAhead(file)).resolves.toBeUndefined()
})
