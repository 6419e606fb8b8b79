import { describe, expect, test } from 'vitest'
import { DIALECTS, openTestShop } from '../support/shop'

describe.each(DIALECTS)('on %s', (dialect) => {
  async function shopWithOrder() {
    const shop = await openTestShop(dialect)
    const variation_id = await shop.product('AO', { stock: 5 })
    const order_id = await shop.order([[variation_id, 1]], { status: 1 })
    return {
      shop,
      order_id,
      pack: () =>
        shop.call('packing.complete', {
          order_id,
          pieces: [{ variation_id, quantity: 1, method: 'scanned' }],
        }),
      deposit: () => shop.call('orders.addPayment', { order_id, method: 'cash', amount: 1000 }),
      obstacle: async () => (await shop.call('packing.order', { order_id })).obstacle,
    }
  }

  test('a label printed ahead fails at the next scan once the COD changes, but not for a note', async () => {
    const { shop, order_id, deposit, obstacle } = await shopWithOrder()
    await deposit()
    await shop.call('printing.print', { template: 'label', order_ids: [order_id] })
    await shop.call('orders.annotate', { order_id, note: 'gọi trước' })
    expect(await obstacle()).toBeNull()
    await deposit()
    expect(await obstacle()).toBe('label_void')
    await shop.call('packing.discardLabel', { order_id })
    expect(await obstacle()).toBeNull()
    expect(await shop.call('printing.recentJobs')).toHaveLength(1)
  })

  test('a packed parcel whose COD changes gets a new label, and one that has left is not concerned', async () => {
    const { shop, order_id, pack, deposit, obstacle } = await shopWithOrder()
    await pack()
    await deposit()
    expect(await obstacle()).toBe('label_void')
    await shop.call('packing.discardLabel', { order_id })
    expect(await shop.call('printing.recentJobs')).toHaveLength(2)
    expect(await obstacle()).toBe('already_packed')
    await shop.move(order_id, 2)
    await deposit()
    expect(await shop.call('labels.isVoid', { order_id })).toBe(false)
  })
})
