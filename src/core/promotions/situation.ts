import { sum } from '@shared/arithmetic'
import { byId, unique } from '@shared/collections'
import type { SoldLine } from '@shared/combos'
import { addDays, type Day } from '@shared/dates'
import { phaseOf } from '@shared/order-status'
import { type PromotedLine, promotionsOf } from '@shared/promotions/granted'
import type { SaleSource } from '@shared/promotions/kinds'
import type { Offer, Situation } from '@shared/promotions/offers'
import { isLimited } from '@shared/promotions/rule'
import { readCategories } from '../catalog/categories'
import { levelOf } from '../customers/levels'
import { readSettings } from '../shop/settings'
import type { Db } from '../tables'
import { giftStock } from './gift-stock'
import { findCoupon, readPromotions, readRevisions } from './store'
import { buyerWith, usageOf, usesOfLines } from './uses'

/** A buyer may still ask for a promotion that ended lately, so staff are told that it has. */
const DAYS_SHOWN_AFTER_END = 14

interface StoredOrder {
  order: { id: string; status: number; warehouse_id: string; bill_phone_number: string }
  items: readonly (SoldLine & PromotedLine & { order_id: string })[]
}

export interface SaleFacts {
  /** Of the order or counter sale, if it has one yet. */
  id?: string
  day: Day
  source: SaleSource | null
  warehouse_id: string
  /** Normalised. */
  phone: string
  coupon_code: string
  /** The order being edited, as it is stored. */
  before?: StoredOrder
  /** No promotion is offered that the order does not have. */
  isKeptOnly?: boolean
}

/** The order's own promotions under the rules that it got them by. */
async function keptOffers(db: Db, { order, items }: StoredOrder): Promise<Offer[]> {
  const kept = [...new Map(items.flatMap(promotionsOf).map((one) => [one.promotion_id, one])).values()]
  const offers: Offer[] = []
  for (const promotion of await readRevisions(db, kept)) {
    const uses = usesOfLines(items, false).filter((use) => use.promotion_id === promotion.id)
    const isShared = await db
      .selectFrom('promotion_uses')
      .select('id')
      .where('promotion_id', '=', promotion.id)
      .where('is_void', '=', 0)
      .where('code', '=', uses[0]?.code ?? '')
      .where(
        'use_id',
        'in',
        uses.map((use) => use.use_id),
      )
      .where('order_id', '!=', order.id)
      .executeTakeFirst()
    const most = isShared && sum(uses, (use) => use.discount)
    offers.push({ ...promotion, is_kept: true, code: uses[0]?.code || undefined, most })
  }
  return offers
}

async function withSubcategories(db: Db, offers: Offer[]): Promise<Offer[]> {
  if (offers.every(({ category_ids }) => category_ids.length === 0)) return offers
  const tree = await readCategories(db)
  const withBelow = (id: string): string[] => [id, ...tree.below(id).map((below) => below.id)]
  return offers.map((offer) => ({ ...offer, category_ids: unique(offer.category_ids.flatMap(withBelow)) }))
}

/** Gathers what `applyPromotions` needs to know of a sale. What no offer asks about is not looked up. */
export async function situationOf(db: Db, sale: SaleFacts): Promise<Situation> {
  const { day, source, warehouse_id, phone, before } = sale
  const notEndedBefore = addDays(day, -DAYS_SHOWN_AFTER_END)
  const current = sale.isKeptOnly ? [] : await readPromotions(db, notEndedBefore)
  const coupon = sale.coupon_code ? await findCoupon(db, sale.coupon_code) : undefined
  const kept = before ? await keptOffers(db, before) : []
  // A later entry takes the place of an earlier one with its id.
  const offers = [...byId<Offer>([...current, ...(coupon ? [coupon] : []), ...kept]).values()]
  const asksLevel = offers.some(({ level_ids }) => level_ids.length > 0)
  const asksBuyer = asksLevel || offers.some((one) => one.code && one.max_uses_per_customer > 0)
  const buyer = await buyerWith(db, asksBuyer ? phone : '')
  for (const offer of offers.filter((one) => one.code && isLimited(one))) {
    const own = before?.items.flatMap(promotionsOf).find((one) => one.promotion_id === offer.id)
    offer.usage = await usageOf(db, offer, buyer, own?.use_id ?? sale.id)
  }
  const holdsGoods = before?.order.warehouse_id === warehouse_id && phaseOf(before.order.status) !== 'void'
  const ownLines = holdsGoods ? before.items : []
  return {
    offers: await withSubcategories(
      db,
      offers.sort((a, b) => (a.id < b.id ? -1 : 1)),
    ),
    day,
    source,
    warehouse_id,
    has_buyer: phone !== '',
    is_same_buyer: phone === (before?.order.bill_phone_number ?? phone),
    level_id: asksLevel && buyer.customer_id ? await levelOf(db, buyer.customer_id) : null,
    allows_upsell:
      offers.some(({ kind }) => kind === 'upsell') && (await readSettings(db)).allow_selling_upsell_product,
    gift_stock: await giftStock(db, offers, { warehouse_id, day, ownLines }),
    is_unknown_code: sale.coupon_code !== '' && !coupon,
  }
}
