import { v7 } from 'uuid'
import { openTestShop } from '../../support/shop'
import { openFrame } from '../kit'

export const MINUTE = 60_000

/** A shop that sells shirts at 150,050 of its smallest unit, and is connected to one gateway. */
export async function openDesk(gateway, dialect = 'sqlite') {
  const shop = await openTestShop(dialect, { settings: { currency: gateway.currency } })
  const frame = await openFrame(shop, [gateway])
  const connection_id = await frame.connect(gateway.service, gateway.fields)
  const shirt = await shop.product('AO', { price: 150_050, stock: 100 })
  const desk = {
    shop,
    frame,
    shirt,
    connection_id,
    /** A link for a new order of two shirts. */
    async link(more = {}) {
      const order_id = more.order_id ?? (await shop.order([[shirt, 2]]))
      const link = await frame.ask('paymentLinks.create', {
        connection_id,
        order_id,
        amount: 300_100,
        ...more,
      })
      return { ...link, order_id, ids: { id: link.id, order_id } }
    },
    /** A link for a sale at the counter, and the way to finish that sale. */
    async atCounter(amount = 300_100) {
      const link = await desk.link({ order_id: v7(), sale_number: '10010000077', amount })
      const items = [{ variation_id: shirt, quantity: 2, price: 150_050 }]
      const sell = (...tenders) =>
        shop.call('counter.sell', {
          id: link.order_id,
          items,
          tenders: tenders.map(([method, given]) => ({ method, amount: given })),
        })
      return { ...link, sell }
    },
    view: async ({ id, order_id }) =>
      (await shop.call('paymentLinks.ofOrder', { order_id })).find((one) => one.id === id),
    refund: async ({ ids }, amount) => (await shop.call('paymentLinks.refund', { ...ids, amount })).refund_id,
    refundStates: async (link) => (await desk.view(link)).refunds.map(({ state }) => state),
    /** `[method, amount]` of what the money ledger has for an order. */
    async ledger({ order_id }) {
      const entries = shop.db.selectFrom('money_entries').selectAll().where('document_id', '=', order_id)
      return (await entries.orderBy('id').execute()).map(({ method, amount }) => [method, amount])
    },
  }
  return desk
}
