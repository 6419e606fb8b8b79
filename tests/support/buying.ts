import { openTestShop } from './shop'

/** A test shop that also buys. */
export async function openBuyingShop(dialect) {
  const shop = await openTestShop(dialect)
  return Object.assign(shop, {
    /** A purchase of `[variation id, quantity, price]` lines, received unless `move_to` says otherwise. */
    async buy(lines, fields = {}) {
      const { id } = await shop.call('goods.save', {
        kind: 'purchase',
        lines: lines.map(([variation_id, quantity, price]) => ({ variation_id, quantity, price })),
        move_to: 1,
        ...fields,
      })
      return { id, lineIds: (await shop.call('goods.get', { id })).lines.map((line) => line.id) }
    },
    sell: (variationId, quantity) => shop.order([[variationId, quantity]], { status: 2 }),
    /** `[quantity, value, average]` */
    async worth(id) {
      const stock = await shop.db
        .selectFrom('variation_costs')
        .selectAll()
        .where('id', '=', id)
        .executeTakeFirst()
      return [stock.quantity_milli / 1000, stock.value, stock.unit_cost]
    },
    /** Value that changed with no goods moving, since the opening stock. */
    async corrections(id) {
      const entries = await shop.db
        .selectFrom('cost_entries')
        .selectAll()
        .where('variation_id', '=', id)
        .execute()
      return entries.reduce((total, entry) => total + entry.correction, 0)
    },
    async costOf(orderId) {
      const lines = await shop.db
        .selectFrom('line_costs')
        .selectAll()
        .where('document_id', '=', orderId)
        .execute()
      return lines.reduce((total, line) => total + line.cost, 0)
    },
  })
}
