import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { ShopHost } from '@main/host/shop-host'
import { expect, onTestFinished, test } from 'vitest'
import { startSampan } from '../../support/cli'
import { scratchFolder } from '../../support/scratch'
import { standInEnv } from '../stand-in'
import { wooCommerceStandIn } from './woocommerce'

const ORDERS = 550

async function withHost(folder, work) {
  const host = new ShopHost(folder)
  try {
    await host.prepare()
    return await work((name, input) => host.call(name, input))
  } finally {
    await host.close()
  }
}

test('a pull that is killed goes on from its page, and loses and doubles nothing', async () => {
  const channel = await wooCommerceStandIn()
  onTestFinished(channel.close)
  const { store } = channel
  const shirt = store.sell('Áo thun', 'AO')
  for (let place = 0; place < ORDERS; place++) store.place([[shirt, 2]], { at: Date.now() - 3_600_000 })
  const folder = scratchFolder()
  await withHost(folder, async (call) => {
    await call('shop.create', {})
    const variations = [{ custom_id: 'AO', retail_price: 100_000, opening_stock: [{ quantity: 2000 }] }]
    await call('catalog.createProduct', { name: 'Áo thun', variations })
    const fields = { ...channel.fields, sends_stock: '1' }
    await call('connections.save', { service: 'woocommerce', name: 'Web', fields })
  })

  const pagesAsked = () =>
    channel.requests.filter(({ path }) => path.endsWith('/orders')).map(({ query }) => Number(query.page))
  async function runUntil(isTime) {
    const args = ['hub', 'serve', '--host', '127.0.0.1', '--port', '0', '--json']
    const child = startSampan(folder, args, { SAMPAN_STAND_INS: standInEnv([channel]) })
    onTestFinished(() => child.kill('SIGKILL'))
    const ended = once(child, 'close')
    while (!isTime() && child.exitCode === null) await sleep(2)
    // Long enough for the answer to arrive, so that the kill falls in or around the page's command.
    await sleep(25)
    child.kill('SIGKILL')
    expect(await ended).toEqual([null, 'SIGKILL'])
  }

  await runUntil(() => pagesAsked().includes(4))
  const [reached, firstRun] = [pagesAsked().at(-1), pagesAsked().length]
  // Stock is not sent while orders are still to come.
  expect(shirt.stock).toBe(10)
  await runUntil(() => shirt.stock !== 10)
  expect([reached, reached - 1]).toContain(pagesAsked()[firstRun])

  expect(shirt.stock).toBe(2000 - 2 * ORDERS)
  await withHost(folder, async (call) => {
    const orders = await call('orders.list', { limit: 1000 })
    expect(orders.map((order) => order.custom_id).sort()).toEqual(store.orders.map(channel.customId).sort())
    expect((await call('shop.check', {})).problems).toEqual([])
  })
})
