import { scale } from './arithmetic'
import { WHOLE_RATE } from './order-totals'

/** How an affiliate sells the shop's goods: at the shop's price plus a markup, which it keeps. */
export interface AffiliateTerms {
  /** The categories that it sells, with everything below them. None stands for all goods. */
  sync_categories: string[]
  is_price_by_percent: boolean
  /** The markup in hundredths of a percent of the shop's price. */
  percent: number
  /** The markup as an amount on each piece. */
  retail_price: number
}

/** An affiliate warehouse's terms, with the categories below its own spelled out. */
export interface Offer extends AffiliateTerms {
  warehouse_id: string
}

/** In both of these, no offer stands for a warehouse of the shop's own. */
export function isOffered(offer: Offer | undefined, categoryId: string | null): boolean {
  return !offer?.sync_categories.length || offer.sync_categories.includes(categoryId ?? '')
}

export function offeredPrice(offer: Offer | undefined, shopPrice: number): number {
  if (!offer) return shopPrice
  return (
    shopPrice + (offer.is_price_by_percent ? scale(shopPrice, offer.percent, WHOLE_RATE) : offer.retail_price)
  )
}

/** The markup inside the price that a piece was sold at. It undoes `offeredPrice` exactly. */
export function markupIn(terms: AffiliateTerms, price: number): number {
  return terms.is_price_by_percent
    ? scale(price, terms.percent, WHOLE_RATE + terms.percent)
    : Math.min(price, terms.retail_price)
}
