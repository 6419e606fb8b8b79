import { sum } from '../arithmetic'
import { fromMilli, MAX_QUANTITY, toMilli } from '../quantity'
import { type Basket, type BasketLine, isAbout, percentOf } from './basket'
import { type Offer, reason, type Situation } from './offers'

interface Candidate {
  offer: Offer
  lines: BasketLine[]
  discount: number
}

const leftOf = (line: BasketLine): number => line.left

function candidateOf(basket: Basket, offer: Offer): Candidate[] {
  const about = basket.lines.filter((line) => isAbout(offer, line))
  const lines = about.filter((line) => !(offer.skips_promoted && line.is_reduced))
  if (about.length > 0 && lines.length === 0) basket.refuse(offer, reason('alreadyReduced'))
  if (!basket.meets(offer, lines)) return []
  const left = sum(lines, leftOf)
  const wanted = offer.is_percent
    ? percentOf(left, offer.discount, offer.max_discount_by_percent)
    : offer.discount
  const discount = Math.min(wanted, left, offer.most ?? left)
  return discount > 0 ? [{ offer, lines, discount }] : []
}

function take(basket: Basket, { offer, lines, discount }: Candidate): void {
  basket.reduce(offer, discount, lines, lines.map(leftOf))
}

/** Only the one that takes most off. */
export function applyOrderDiscounts(basket: Basket, offers: readonly Offer[]): void {
  const [best, ...others] = offers
    .flatMap((offer) => candidateOf(basket, offer))
    .sort((a, b) => b.discount - a.discount)
  if (!best) return
  take(basket, best)
  for (const { offer } of others) basket.refuse(offer, reason('betterOnOrder', { name: best.offer.name }))
}

/** An order takes one coupon. Only merging orders leaves it with more, which it then keeps. */
export function applyCoupons(basket: Basket, coupons: readonly Offer[]): void {
  for (const coupon of coupons.toSorted((a, b) => Number(b.is_kept ?? false) - Number(a.is_kept ?? false))) {
    const hasOne = coupons.some((other) => basket.granted.has(other))
    if (hasOne && !coupon.is_kept) basket.refuse(coupon, reason('oneCoupon'))
    else for (const candidate of candidateOf(basket, coupon)) take(basket, candidate)
  }
}

function timesEarned(
  { repeats, min_quantity, min_total, gifts }: Offer,
  lines: readonly BasketLine[],
): number {
  if (!repeats) return 1
  return Math.floor(
    Math.min(
      min_quantity > 0 ? sum(lines, (line) => line.quantity_milli) / toMilli(min_quantity) : Infinity,
      min_total > 0 ? sum(lines, leftOf) / min_total : Infinity,
      ...gifts.map(({ quantity }) => MAX_QUANTITY / quantity),
    ),
  )
}

/** Every gift that is earned, as far as its stock goes once the bought pieces are served. */
export function applyGifts(basket: Basket, offers: readonly Offer[], { gift_stock }: Situation): void {
  const stock = new Map(Object.entries(gift_stock))
  const takeStock = (id: string, milli: number): unknown => stock.set(id, (stock.get(id) ?? Infinity) - milli)
  for (const line of basket.lines) takeStock(line.variation_id, line.quantity_milli)
  for (const offer of offers) {
    const lines = basket.lines.filter((line) => isAbout(offer, line))
    if (!basket.meets(offer, lines)) continue
    // A gift that the buyer was promised is not dropped in silence: saving says that it is short.
    const inStock = (offer.is_kept ? [] : offer.gifts).map(({ variation_id, quantity }) =>
      Math.floor((stock.get(variation_id) ?? Infinity) / toMilli(quantity)),
    )
    const times = Math.min(timesEarned(offer, lines), ...inStock)
    if (times < 1) {
      basket.refuse(offer, reason('giftOutOfStock'))
      continue
    }
    for (const { variation_id, quantity } of offer.gifts) {
      const milli = toMilli(quantity) * times
      takeStock(variation_id, milli)
      basket.grant(offer).gifts.push({ variation_id, quantity: fromMilli(milli) })
    }
  }
}
