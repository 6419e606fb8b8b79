import { openTestShop } from '../support/shop'

export const BUYER = { bill_phone_number: '0900000001', bill_full_name: 'Lan' }

/** A shop with two products, and ways to edit an order as it now is. */
export async function openDesk(dialect) {
  const shop = await openTestShop(dialect)
  const current = async (order_id, fields) => ({
    order_id,
    revision: (await shop.getOrder(order_id)).revision,
    ...fields,
  })
  return {
    shop,
    dress: await shop.product('DAM', { price: 200_000, cost: 80_000, stock: 5 }),
    shirt: await shop.product('AO', { price: 100_000, cost: 30_000, stock: 5 }),
    current,
    update: async (id, fields, options) => shop.call('orders.update', await current(id, fields), options),
    refusedUpdate: async (id, fields, options) =>
      shop.refused('orders.update', await current(id, fields), options),
    /** The order's lines as an edit names them, each with its changes. */
    async lines(id, ...changes) {
      const { items } = await shop.getOrder(id)
      return items.map((item, index) => ({
        id: item.id,
        variation_id: item.variation_id,
        quantity: item.quantity,
        ...changes[index],
      }))
    },
  }
}
