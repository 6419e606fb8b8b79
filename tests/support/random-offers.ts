/** What the combo is made of, for each of the three variations of `stockShop`. */
const COMBO = [1, 2, 0]
const FIRST_OFFER_PICK = 700

const offers = new WeakMap()

export async function addOffers(shop, variations) {
  const parts = variations.flatMap((variation_id, index) =>
    COMBO[index] ? { variation_id, quantity: COMBO[index] } : [],
  )
  const combo = await shop.call('combos.save', { name: 'Bộ', retail_price: 333_333, parts })
  const service = { name: 'Gói quà', kind: 'service', variations: [{ retail_price: 15_001, cost: 4001 }] }
  const [wrapping] = (await shop.call('catalog.createProduct', service)).variation_ids
  offers.set(shop, { combo: combo.id, wrapping, parts })
}

/** For another station of the same shop. */
export const shareOffers = (shop, station) => offers.set(station, offers.get(shop))

export const serviceOf = (shop) => offers.get(shop).wrapping

/** For a high pick the combo or the service, and otherwise one of the variations. */
export function soldAt(shop, variations, pick) {
  if (pick < FIRST_OFFER_PICK) return variations[pick % variations.length]
  return offers.get(shop)[pick % 3 ? 'combo' : 'wrapping']
}

/** How many pieces of a variation one piece of what was sold stands for. */
export function piecesIn(shop, soldId, variationId) {
  const { combo, parts } = offers.get(shop)
  if (soldId !== combo) return Number(soldId === variationId)
  return parts.find((part) => part.variation_id === variationId)?.quantity ?? 0
}

const comboOrder = (status) => ({
  kind: 'order',
  lines: [
    [700, 2],
    [702, 1],
  ],
  status,
  discount: 999,
  paid: 0,
})
const onOrder = (kind, order) => ({ kind, order, line: 0, variation: 700, quantity: 0.5 })

/** A day of combos and services: returned, exchanged, refused, split and merged. */
export const comboDay = [
  comboOrder(16),
  onOrder('return', 0),
  onOrder('swap', 0),
  comboOrder(2),
  onOrder('parcel', 0),
  comboOrder(1),
  onOrder('split', 0),
  onOrder('merge', 0),
]
