import { ShopHost } from '@main/host/shop-host'
import { onTestFinished } from 'vitest'
import { scratchFolder } from '../support/scratch'

/** A shop behind its real host, with the lanes and the report engine that the app uses. */
export async function openHostedShop(settings = {}) {
  const folder = scratchFolder()
  let host: ShopHost | undefined
  const shop = {
    folder,
    call(name, input = {}, options = {}) {
      host ??= new ShopHost(folder)
      return host.call(name, input, options)
    },
    /** The next call opens it again. */
    async close() {
      await host?.close()
      host = undefined
    },
    /** Returns the ids of its variations. */
    async product(name, ...variations) {
      const described = variations.map((variation) => ({ allow_oversell: true, ...variation }))
      return (await shop.call('catalog.createProduct', { name, variations: described })).variation_ids
    },
    async order(time, lines, fields = {}) {
      const items = lines.map(([variation_id, quantity]) => ({ variation_id, quantity }))
      return (await shop.call('orders.create', { items, ...fields }, { at: Date.parse(time) })).id
    },
    async move(id, ...statuses) {
      for (const to of statuses) await shop.call('orders.changeStatus', { order_ids: [id], to })
    },
    async itemIds(id) {
      return (await shop.call('orders.get', { order_ids: [id] }))[0].items.map((item) => item.id)
    },
    report(group_by, measures, more = {}, options = {}) {
      return shop.call('reports.run', { group_by, measures, ...more }, options)
    },
  }
  onTestFinished(shop.close)
  await shop.call('shop.create', settings)
  return shop
}
