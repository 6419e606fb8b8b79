import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { openHostedShop } from './hosted-shop'

async function sellingShop() {
  const shop = await openHostedShop()
  const [hat] = await shop.product('Hat', { retail_price: 100 })
  return Object.assign(shop, {
    facts: join(shop.folder, 'analytics.duckdb'),
    sell: (quantity) => shop.order('2026-03-01T03:00Z', [[hat, quantity]], { status: 1 }),
    /** `[the net price, whether the facts had to be built]` */
    async read() {
      let wasBuilt = false
      const onProgress = () => {
        wasBuilt = true
      }
      const { rows, totals } = await shop.report('Variation.id', ['price'], {}, { onProgress })
      expect(rows[0].net).toEqual(totals.net)
      return [totals.net.price, wasBuilt]
    },
  })
}

test('a report holds the change made a moment ago, without a rebuild', async () => {
  const shop = await sellingShop()
  const first = await shop.sell(1)
  expect(await shop.read()).toEqual([100, true])
  const second = await shop.sell(5)
  expect(await shop.read()).toEqual([600, false])
  await shop.move(first, 6)
  await shop.move(second, 2, 3)
  await shop.close()
  expect(await shop.read()).toEqual([500, false])
  const [item_id] = await shop.itemIds(second)
  const { id } = await shop.call('returns.create', { order_id: second, items: [{ item_id, quantity: 2 }] })
  expect(await shop.read()).toEqual([300, false])
  await shop.call('returns.cancel', { return_id: id })
  expect(await shop.read()).toEqual([500, false])
})

test('a missing, damaged or foreign file is rebuilt', async () => {
  const other = await sellingShop()
  await other.sell(9)
  await other.read()
  await other.close()
  const shop = await sellingShop()
  await shop.sell(2)
  await shop.read()
  for (const spoil of [
    () => rmSync(shop.facts),
    () => writeFileSync(shop.facts, 'not a database'),
    () => writeFileSync(shop.facts, readFileSync(shop.facts).fill(7, 20_000)),
    () => copyFileSync(other.facts, shop.facts),
  ]) {
    await shop.close()
    spoil()
    expect(await shop.read()).toEqual([200, true])
  }
})

test('facts from after a backup are dropped, even once the restored shop has overtaken them', async () => {
  const shop = await sellingShop()
  const [file, backup] = ['shop.sqlite', 'backup'].map((name) => join(shop.folder, name))
  await shop.sell(1)
  await shop.close()
  copyFileSync(file, backup)
  await shop.sell(20)
  expect(await shop.read()).toEqual([2100, true])
  await shop.close()
  copyFileSync(backup, file)
  await shop.sell(2)
  await shop.sell(3)
  expect(await shop.read()).toEqual([600, true])
})

test('closing the shop in the middle of a report harms nothing', async () => {
  const shop = await sellingShop()
  await shop.sell(1)
  await shop.read()
  for (const delay of [1, 5, 15]) {
    await shop.sell(1)
    const reports = Promise.allSettled([shop.read(), shop.read(), shop.read()])
    await sleep(delay)
    await shop.close()
    await reports
    expect((await shop.read())[1]).toBe(false)
  }
  expect(await shop.read()).toEqual([400, false])
})
