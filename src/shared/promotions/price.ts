import type { Message } from '../failure'
import { Basket, type SaleLine } from './basket'
import type { Granted } from './granted'
import { type Offer, obstacleTo, reason, type Situation } from './offers'
import { applyOnGoods } from './on-goods'
import { applyCoupons, applyGifts, applyOrderDiscounts } from './on-order'
import { isItem } from './rule'

export interface Verdict {
  offer: Offer
  /** What it gave, or else why it gave nothing. */
  granted?: Granted
  reason?: Message
  is_skipped: boolean
}

/** An upsell item that the sale has earned and does not hold yet. */
export interface Suggestion {
  promotion_id: string
  variation_id: string
  price: number
}

export interface Pricing {
  /** In the order in which they were applied. */
  granted: Granted[]
  /** One for every offer. */
  verdicts: Verdict[]
  suggestions: Suggestion[]
}

export const NO_PRICING: Pricing = { granted: [], verdicts: [], suggestions: [] }

function suggestionsOf(basket: Basket, upsells: readonly Offer[]): Suggestion[] {
  return upsells.flatMap(({ id, items }) =>
    items.flatMap((item) =>
      item.variation_id === null || basket.lines.some((line) => isItem(item, line))
        ? []
        : { promotion_id: id, variation_id: item.variation_id, price: item.fixed_prices },
    ),
  )
}

/**
 * Prices a sale's promotions, for the order editor, the counter and the commands alike. Each step works on what the
 * one before left, and no line goes below 0:
 *
 * 1. On goods, at most one for each piece: a combo, an upsell price, or the best fixed price or percentage.
 * 2. The best discount on the order.
 * 3. The coupon.
 * 4. Gifts.
 *
 * Staff's own discount on a line is already off it, and theirs on the whole order comes afterwards.
 */
export function applyPromotions(
  lines: readonly SaleLine[],
  situation: Situation,
  skippedIds: readonly string[] = [],
): Pricing {
  const basket = new Basket(lines)
  for (const offer of situation.offers) {
    const obstacle = skippedIds.includes(offer.id) ? reason('skipped') : obstacleTo(offer, situation)
    if (obstacle) basket.refuse(offer, obstacle)
  }
  const open = situation.offers.filter((offer) => !basket.reasons.has(offer))
  const ofKind = (kind: Offer['kind']): Offer[] => open.filter((offer) => offer.kind === kind)

  const upsells = applyOnGoods(basket, open)
  applyOrderDiscounts(basket, ofKind('order_discount'))
  applyCoupons(basket, ofKind('coupon'))
  applyGifts(basket, ofKind('gift'), situation)

  const verdicts = situation.offers.map((offer): Verdict => {
    const granted = basket.granted.get(offer)
    const why = granted ? undefined : (basket.reasons.get(offer) ?? reason('nothingLeft'))
    return { offer, granted, reason: why, is_skipped: skippedIds.includes(offer.id) }
  })
  return { granted: [...basket.granted.values()], verdicts, suggestions: suggestionsOf(basket, upsells) }
}

/**
 * The promotions that an order's goods would earn as they stand, though it does not have them. Editing the order
 * leaves these off until staff ask for them, so that a past order never changes by itself.
 */
export function passedOver(lines: readonly SaleLine[], situation: Situation): string[] {
  const skipped: string[] = []
  for (;;) {
    const { verdicts } = applyPromotions(lines, situation, skipped)
    const unasked = verdicts.filter(({ offer, granted }) => granted && !offer.is_kept && !offer.code)
    if (unasked.length === 0) return skipped
    skipped.push(...unasked.map(({ offer }) => offer.id))
  }
}
