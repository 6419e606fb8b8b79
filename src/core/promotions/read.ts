import { fullName } from '@shared/catalog/full-name'
import { byId, unique } from '@shared/collections'
import { businessDate } from '@shared/dates'
import { Can } from '@shared/permissions'
import { normalizePhone } from '@shared/phone'
import { COUNTER } from '@shared/promotions/kinds'
import type { Item, Promotion } from '@shared/promotions/rule'
import { PROMOTION_STATES, type PromotionState, stateOf } from '@shared/promotions/state'
import { codeKey, fold } from '@shared/text'
import { sql } from 'kysely'
import { z } from 'zod'
import { query } from '../engine/entries'
import { Code, Id, IsWhole, text } from '../engine/fields'
import { forKeys } from '../engine/rows'
import { requireWarehouse } from '../stock/warehouses'
import type { Db } from '../tables'
import { situationOf } from './situation'
import { findCoupon, readPromotions, requirePromotion } from './store'

const CODES_SHOWN = 100
const RULE_TABLES = ['promotions', 'promotion_uses', 'coupon_codes', 'coupon_holds'] as const

const useCount = sql<number>`count(distinct use_id)`.as('use_count')

export interface PromotionSummary extends Promotion {
  state: PromotionState
  /** By orders that are not cancelled. */
  use_count: number
  /** What it has taken off them. */
  given: number
  code_count: number
  first_code: string | null
}

async function summariesOf(
  db: Db,
  promotions: readonly Promotion[],
  today: string,
): Promise<PromotionSummary[]> {
  const ids = promotions.map(({ id }) => id)
  const uses = byId(
    await forKeys(ids, (some) =>
      db
        .selectFrom('promotion_uses')
        .select(['promotion_id as id', useCount, sql<number>`cast(sum(discount) as bigint)`.as('given')])
        .where('promotion_id', 'in', some)
        .where('is_void', '=', 0)
        .groupBy('promotion_id'),
    ),
  )
  const codes = byId(
    await forKeys(ids, (some) =>
      db
        .selectFrom('coupon_codes')
        .select(({ fn }) => [
          'promotion_id as id',
          fn.countAll<number>().as('count'),
          fn.min('code').as('first'),
        ])
        .where('promotion_id', 'in', some)
        .groupBy('promotion_id'),
    ),
  )
  return promotions.map((promotion) => {
    const { use_count = 0, given = 0 } = uses.get(promotion.id) ?? {}
    const { count = 0, first = null } = codes.get(promotion.id) ?? {}
    return {
      ...promotion,
      state: stateOf(promotion, today, use_count),
      use_count,
      given,
      code_count: count,
      first_code: first,
    }
  })
}

/** Newest first. A search finds a name, or a whole code. */
export const listPromotions = query({
  name: 'promotions.list',
  needs: Can.ViewPromotions,
  reads: RULE_TABLES,
  input: z.strictObject({ state: z.enum(PROMOTION_STATES).optional(), search: text(200).default('') }),
  async run(db, { state, search }, { now, shop }) {
    const coupon = search ? await findCoupon(db, search) : undefined
    const found = (await readPromotions(db)).filter(
      ({ id, name }) => id === coupon?.id || fold(name).includes(fold(search)),
    )
    const all = await summariesOf(db, found.toReversed(), businessDate(now, shop.timezone))
    const counts = PROMOTION_STATES.map((one) => [one, all.filter((row) => row.state === one).length])
    return {
      rows: all.filter((row) => row.state === (state ?? row.state)),
      counts: Object.fromEntries(counts) as Record<PromotionState, number>,
    }
  },
})

/** By the id of each variation, and of each product. */
async function namesOf(db: Db, items: readonly Item[]): Promise<Record<string, string>> {
  const variations = await forKeys(
    items.flatMap((item) => item.variation_id ?? []),
    (ids) =>
      db
        .selectFrom('variations')
        .innerJoin('products', 'products.id', 'variations.product_id')
        .select(['variations.id', 'variations.name', 'products.name as product_name'])
        .where('variations.id', 'in', ids),
  )
  const products = await forKeys(unique(items.map((item) => item.product_id)), (ids) =>
    db.selectFrom('products').select(['id', 'name']).where('id', 'in', ids),
  )
  return Object.fromEntries([
    ...products.map(({ id, name }) => [id, name]),
    ...variations.map((variation) => [variation.id, fullName(variation)]),
  ])
}

export const promotionDetail = query({
  name: 'promotions.detail',
  needs: Can.ViewPromotions,
  reads: [...RULE_TABLES, 'products', 'variations'],
  input: z.strictObject({ id: Id }),
  async run(db, { id }, { now, shop }) {
    const promotion = await requirePromotion(db, id)
    const [summary] = await summariesOf(db, [promotion], businessDate(now, shop.timezone))
    const { goods, combo_product_variations, items, gifts } = promotion
    const holds = await db
      .selectFrom('coupon_holds')
      .leftJoin('users', 'users.id', 'coupon_holds.user_id')
      .select(['coupon_holds.id', 'code', 'at', 'users.name as user_name'])
      .where('promotion_id', '=', id)
      .orderBy('at')
      .execute()
    return {
      promotion: summary as PromotionSummary,
      names: await namesOf(db, [...goods, ...combo_product_variations, ...items, ...gifts]),
      holds,
    }
  },
})

export const listCodes = query({
  name: 'promotions.codes',
  needs: Can.ViewPromotions,
  reads: RULE_TABLES,
  input: z.strictObject({ id: Id, search: text(100).default(''), is_whole: IsWhole }),
  async run(db, { id, search, is_whole }) {
    const all = await db
      .selectFrom('coupon_codes')
      .selectAll()
      .where('promotion_id', '=', id)
      .orderBy('id')
      .execute()
    const found = all.filter((row) => row.id.includes(codeKey(search)))
    const shown = (is_whole ? found : found.slice(0, CODES_SHOWN)).map(({ code }) => code)
    const uses = await forKeys(shown, (some) =>
      db
        .selectFrom('promotion_uses')
        .select(['code as id', useCount])
        .where('promotion_id', '=', id)
        .where('is_void', '=', 0)
        .where('code', 'in', some)
        .groupBy('code'),
    )
    const usesOf = byId(uses)
    return {
      count: found.length,
      codes: shown.map((code) => ({ code, use_count: usesOf.get(code)?.use_count ?? 0 })),
    }
  },
})

/** What `applyPromotions` needs for a sale that is being typed or scanned. */
export const saleSituation = query({
  name: 'promotions.situation',
  needs: Can.ManageOrders,
  lane: 'scans',
  reads: [
    ...RULE_TABLES,
    'customer_grades',
    'categories',
    'shop_settings',
    'stock_levels',
    'removed_products',
  ],
  input: z.strictObject({
    /** The order being edited. */
    order_id: Id.optional(),
    /** The sale at the counter. */
    sale_id: Id.optional(),
    source: z
      .union([z.literal(COUNTER), z.int()])
      .nullable()
      .default(null),
    warehouse_id: Id.optional(),
    bill_phone_number: Code.default(''),
    coupon_code: Code.default(''),
  }),
  async run(db, { order_id, sale_id, source, coupon_code, ...sale }, { now, shop }) {
    const order =
      order_id && (await db.selectFrom('orders').selectAll().where('id', '=', order_id).executeTakeFirst())
    const before = order
      ? {
          order,
          items: await db
            .selectFrom('order_items')
            .selectAll()
            .where('order_id', '=', order.id)
            .orderBy('position')
            .execute(),
        }
      : undefined
    const phone = normalizePhone(sale.bill_phone_number, shop.country_code)
    const situation = await situationOf(db, {
      id: order_id ?? sale_id,
      day: businessDate(now, shop.timezone),
      source,
      warehouse_id: sale.warehouse_id ?? (await requireWarehouse(db, undefined)),
      phone,
      coupon_code,
      before,
    })
    const hold = sale_id
      ? await db.selectFrom('coupon_holds').selectAll().where('id', '=', sale_id).executeTakeFirst()
      : undefined
    return { ...situation, hold: hold ? { code: hold.code, is_for_buyer: hold.phone === phone } : null }
  },
})
