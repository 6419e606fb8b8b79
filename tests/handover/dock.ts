import { openTestShop } from '../support/shop'

export const GHN = 5
export const JT = 15

/** A shop with 2,000 shirts at 100,000, and a handover for GHN that waits for its parcels. */
export async function openDock(dialect = 'sqlite', options = {}) {
  const shop = await openTestShop(dialect, options)
  const shirt = await shop.product('AO', { cost: 40_000, stock: 2000 })
  const { id: handover_id } = await shop.call('handovers.open', { partner_id: GHN })
  const scan = (code, id = handover_id) => shop.call('handovers.scan', { handover_id: id, code })
  return {
    shop,
    shirt,
    handover_id,
    scan,
    pack: (tracking, fields = {}) =>
      shop.order([[shirt, 1]], { status: 9, partner_id: GHN, tracking, ...fields }),
    async outcomes(...codes) {
      const outcomes = []
      for (const code of codes) outcomes.push((await scan(code)).outcome)
      return outcomes
    },
    detail: () => shop.call('handovers.detail', { handover_id }),
    statusOf: async (id) => (await shop.getOrder(id)).status,
    statesOf: async (order_id) =>
      (await shop.call('shipments.ofOrder', { order_id })).shipments.map(({ state }) => state),
  }
}
