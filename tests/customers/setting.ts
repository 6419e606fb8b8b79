import { openTestShop } from '../support/shop'

export const DELIVERED = [1, 2, 3]
export const REFUSED = [1, 2, 4]

/** A shop that sells one shirt at 100,000. */
export async function openShop(dialect = 'sqlite', options = {}) {
  const shop = await openTestShop(dialect, options)
  const shirt = await shop.product('AO', { stock: 1000 })
  return Object.assign(shop, {
    shirt,
    async sell(bill_full_name, bill_phone_number, statuses = [], { quantity = 1, ...fields } = {}) {
      const id = await shop.order([[shirt, quantity]], { bill_full_name, bill_phone_number, ...fields })
      await shop.move(id, ...statuses)
      return id
    },
    bring: (custom_id, fields) =>
      shop.call('imports.recordOrders', {
        documents: [{ custom_id, status: 0, lines: [{ sku: 'AO', quantity: 1, price: 100_000 }], ...fields }],
      }),
    idOf: async (phone) => (await shop.call('customers.summary', { phone }))?.id,
    customer: async (id) => (await shop.call('customers.list')).find((one) => one.id === id),
    names: async (input) => (await shop.call('customers.page', input)).rows.map((row) => row.name),
  })
}
