import { openTestShop } from '../support/shop'

/** A shop with five dresses at 300,000 and five shirts at 200,000. */
export async function openBoutique(dialect = 'sqlite') {
  const shop = await openTestShop(dialect)
  const lineOf = async (orderId) => (await shop.getOrder(orderId)).items[0].id
  return {
    shop,
    lineOf,
    dress: await shop.product('DAM', { price: 300_000, cost: 120_000, stock: 5 }),
    shirt: await shop.product('AO', { price: 200_000, cost: 80_000, stock: 5 }),
    /** Ships an order, and takes it through the statuses. */
    async sell(lines, fields = {}, statuses = [3, 16]) {
      const id = await shop.order(lines, { status: 2, ...fields })
      await shop.move(id, ...statuses)
      return id
    },
    /** Returns pieces of the order's first line. */
    async giveBack(order_id, quantity, more = {}) {
      const items = [{ item_id: await lineOf(order_id), quantity }]
      return (await shop.call('returns.create', { order_id, items, ...more })).id
    },
    /** Exchanges one piece of the order's first line. */
    async exchange(order_id, variation_id, more = {}) {
      const items = [{ item_id: await lineOf(order_id), quantity: 1 }]
      return shop.call('returns.exchange', {
        order_id,
        items,
        new_items: [{ variation_id, quantity: 1 }],
        ...more,
      })
    },
    detail: (return_id) => shop.call('returns.detail', { return_id }),
    standing: (order_id) => shop.call('returns.ofOrder', { order_id }),
    money: async () =>
      Object.fromEntries((await shop.call('money.balances')).map(({ type, balance }) => [type, balance])),
  }
}
