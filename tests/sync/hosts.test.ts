import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { answerStation } from '@core/sync/answer'
import { ShopHost } from '@main/host/shop-host'
import { databaseFile } from '@main/paths'
import { refusal } from '@shared/failure'
import { expect, onTestFinished, test } from 'vitest'
import { scratchFolder } from '../support/scratch'
import { START } from '../support/shop'
import { addStation, openAuthority, sale } from './network'

const DAY_MS = 86_400_000
const patiently = { timeout: 60_000, interval: 20 }

/** Two real hosts, whose link is a function call that `cable.fault` breaks. */
async function twoHosts() {
  const folders = ['main', 'station'].map((name) => join(scratchFolder(), name))
  for (const folder of folders) mkdirSync(folder)
  const shop = await openAuthority('sqlite', { file: databaseFile(folders[0]) })
  const shirt = await shop.product('AO', { stock: 2, cost: 60_000 })
  const joined = await addStation(shop, { file: databaseFile(folders[1]) })
  await Promise.all([shop.close(), joined.close()])
  const [main, station] = folders.map((folder) => new ShopHost(folder))
  onTestFinished(async () => {
    for (const host of [station, main]) await host.close()
  })
  for (const host of [main, station]) await host.prepare()

  const cable = { fault: undefined }
  const link = {
    async exchange(request) {
      if (cable.fault) throw cable.fault
      return answerStation(main.station.store, joined.enrolment, request)
    },
    onPoke: (listener) => main.subscribe((event) => event.tables?.length > 0 && !cable.fault && listener()),
  }
  const status = () => station.call('sync.status')
  return { main, station, shirt, cable, link, status }
}

test('a station keeps up by itself, says how it stands, and returns after the link does', async () => {
  const { main, station, shirt, cable, link, status } = await twoHosts()
  const refreshed = new Set()
  station.subscribe((event) => event.queries.forEach((name) => void refreshed.add(name)))
  await station.station.connect(link, { keepsUp: true })

  const { id } = await main.call('orders.create', { items: [{ variation_id: shirt, quantity: 1 }] })
  await expect.poll(() => refreshed.has('orders.statusCounts'), patiently).toBe(true)
  expect(await station.call('orders.ids', { filter: {}, limit: 10 })).toEqual([id])
  await station.call('orders.changeStatus', { order_ids: [id], to: 6 })
  await expect.poll(status, patiently).toMatchObject({ link: 'online', pending: 0 })
  expect(await main.call('orders.get', { order_ids: [id] })).toMatchObject([{ status: 6 }])

  cable.fault = new Error('The cable is out')
  const before = Date.now()
  await station.call('counter.sell', sale(shirt), { at: before })
  await expect
    .poll(status, patiently)
    .toMatchObject({ link: 'offline', pending: 1, oldest_pending_at: before })
  expect((await status()).synced_at).toBeLessThanOrEqual(before)
  expect(refreshed.has('sync.status')).toBe(true)

  cable.fault = refusal('sync.errors.revoked')
  await expect.poll(status, patiently).toMatchObject({ link: 'revoked', pending: 1 })
  cable.fault = undefined
  await expect.poll(status, patiently).toMatchObject({ link: 'online', pending: 0, problem: null })
  expect((await status()).synced_at).toBeGreaterThan(before)
})

test("a station's reports and day sums follow what the authority made of its work", async () => {
  const { main, station, shirt, link } = await twoHosts()
  await station.station.connect(link, { keepsUp: false })
  const figures = async (host) => {
    const { totals } = await host.call('reports.run', {
      group_by: 'Time.day',
      measures: ['price', 'capital'],
    })
    const days = ['2026-03-01', '2026-03-02'].map((day) =>
      host.call('statistics.cash', { from: day, to: day }),
    )
    return { sold: totals.success, days: await Promise.all(days), isOk: (await host.call('shop.check')).ok }
  }
  const at = START + 60_000
  const order = (quantity) => ({ items: [{ variation_id: shirt, quantity }], status: 2 })
  await station.call('counter.sell', sale(shirt), { at })
  await figures(station)

  // The sale's day is closed before it arrives, and the goods have come to cost more.
  await main.call('stock.setCost', { variation_id: shirt, unit_cost: 70_000 }, { at })
  await main.call('periods.close', { through: '2026-03-01' }, { at: at + DAY_MS })
  await station.call('sync.now')
  expect(await figures(station)).toEqual(await figures(main))

  await station.call('orders.create', order(1), { at: at + DAY_MS })
  expect((await figures(station)).sold).toEqual({ price: 200_000, capital: 140_000 })
  await main.call('stock.adjust', { lines: [{ variation_id: shirt, quantity: -1 }] })
  expect(await station.call('sync.now')).toMatchObject({ refused: 1, pending: 0 })
  expect(await figures(station)).toMatchObject({ sold: { price: 100_000, capital: 70_000 }, isOk: true })
  expect(await figures(station)).toEqual(await figures(main))
})
