import { Refusal } from '@shared/failure'
import { phaseOf } from '@shared/order-status'
import { type PromotedLine, promotionsOf } from '@shared/promotions/granted'
import { buyerLimit, totalLimit, type Usage } from '@shared/promotions/offers'
import { isLimited, type Promotion } from '@shared/promotions/rule'
import { type SelectQueryBuilder, sql } from 'kysely'
import { ownersOf } from '../customers/store'
import { prepared } from '../engine/prepared'
import { forKeys, insertRows } from '../engine/rows'
import type { Db, Tables } from '../tables'
import { findPromotion } from './store'
import type { PromotionUse } from './tables'

type OrderLine = PromotedLine & { order_id: string }

/** The rows of `promotion_uses` that an order's lines stand for. */
export function usesOfLines(lines: readonly OrderLine[], isVoid: boolean): PromotionUse[] {
  const uses = new Map<string, PromotionUse>()
  for (const line of lines) {
    const { order_id } = line
    for (const { promotion_id, use_id, code, discount } of promotionsOf(line)) {
      const id = [order_id, promotion_id, use_id, code].join(':')
      const use = uses.get(id) ?? {
        id,
        order_id,
        promotion_id,
        use_id,
        code,
        discount: 0,
        is_void: Number(isVoid),
      }
      uses.set(id, { ...use, discount: use.discount + discount })
    }
  }
  return [...uses.values()]
}

const hasPromotions = (line: PromotedLine): boolean => Boolean(line.promotions)

/** Follows a change of one order's lines. Without promotions it costs no statement. */
export async function rewriteUses(
  tx: Db,
  before: readonly OrderLine[],
  after: readonly OrderLine[],
): Promise<void> {
  const orderId = [...before, ...after].find(hasPromotions)?.order_id
  if (!orderId) return
  const { status } = await tx
    .selectFrom('orders')
    .select('status')
    .where('id', '=', orderId)
    .executeTakeFirstOrThrow()
  await tx.deleteFrom('promotion_uses').where('order_id', '=', orderId).execute()
  await insertRows(tx, 'promotion_uses', usesOfLines(after, phaseOf(status) === 'void'))
}

/** A cancelled order gives its coupon back, and one that is restored takes it again. */
export async function followMoves(
  tx: Db,
  moves: readonly { order_id: string; from_status: number | null; to_status: number }[],
): Promise<void> {
  const isVoid = (status: number | null): boolean => status !== null && phaseOf(status) === 'void'
  const crossing = moves.filter((move) => isVoid(move.from_status) !== isVoid(move.to_status))
  for (const [is_void, alike] of Map.groupBy(crossing, (move) => Number(isVoid(move.to_status)))) {
    await forKeys(
      alike.map((move) => move.order_id),
      (ids) => tx.updateTable('promotion_uses').set({ is_void }).where('order_id', 'in', ids),
    )
  }
}

export interface Buyer {
  /** Normalised; empty for a walk-in buyer. */
  phone: string
  customer_id: string | null
}

export async function buyerWith(db: Db, phone: string): Promise<Buyer> {
  const owner = phone ? (await ownersOf(db, 'phone', [phone])).get(phone) : undefined
  return { phone, customer_id: owner?.id ?? null }
}

const distinctUses = sql<number>`count(distinct use_id)`.as('count')

function otherUses(
  db: Db,
  promotionId: string,
  useId: string,
): SelectQueryBuilder<Tables, 'promotion_uses', { count: number }> {
  return db
    .selectFrom('promotion_uses')
    .select(distinctUses)
    .where('promotion_id', '=', promotionId)
    .where('is_void', '=', 0)
    .where('use_id', '!=', useId)
}

const usesInAll = prepared(otherUses)

const usesOfCode = prepared((db, promotionId: string, useId: string, code: string) =>
  otherUses(db, promotionId, useId).where('code', '=', code),
)

// It names no promotion, so that it starts from the buyer's few orders and not from the coupon's many uses.
const usesOfCustomer = prepared((db, customerId: string) =>
  db
    .selectFrom('promotion_uses')
    .select(['promotion_id', 'use_id', 'is_void'])
    .where('order_id', 'in', db.selectFrom('orders').select('id').where('customer_id', '=', customerId)),
)

const otherHolds = prepared((db, promotionId: string, saleId: string) =>
  db
    .selectFrom('coupon_holds')
    .select(['code', 'phone'])
    .where('promotion_id', '=', promotionId)
    .where('id', '!=', saleId),
)

async function buyersUses(
  db: Db,
  promotionId: string,
  { phone, customer_id }: Buyer,
  useId: string,
  heldBy: readonly string[],
): Promise<number> {
  const uses = customer_id ? await usesOfCustomer(db, customer_id).execute() : []
  const ofCoupon = uses.filter(
    (use) => use.promotion_id === promotionId && !use.is_void && use.use_id !== useId,
  )
  const holders = await ownersOf(db, 'phone', heldBy)
  const holds = heldBy.filter((held) => held === phone || holders.get(held)?.id === customer_id)
  return new Set(ofCoupon.map((use) => use.use_id)).size + holds.length
}

/** Uses by orders that stand, and uses that counters hold. The sale that asks is left out, and what has no limit is not counted. */
export async function usageOf(
  db: Db,
  coupon: Promotion & { code?: string },
  buyer: Buyer,
  useId = '',
): Promise<Usage> {
  const { id, code = '', max_uses, max_uses_per_code, max_uses_per_customer } = coupon
  const holds = await otherHolds(db, id, useId).execute()
  const [all] = max_uses ? await usesInAll(db, id, useId).execute() : []
  const [ofCode] = max_uses_per_code ? await usesOfCode(db, id, useId, code).execute() : []
  const heldBy = holds.flatMap((hold) => hold.phone || [])
  return {
    all: (all?.count ?? 0) + holds.length,
    of_code: (ofCode?.count ?? 0) + holds.filter((hold) => hold.code === code).length,
    of_customer: max_uses_per_customer && (await buyersUses(db, id, buyer, useId, heldBy)),
  }
}

export interface Claim {
  promotion_id: string
  code: string
  use_id: string
  buyer: Buyer
  /** The use is already counted, and only its buyer is new. */
  isBuyerAlone?: boolean
}

/** The refusal of a use that would go beyond its coupon's limits as they are now. */
export async function beyondLimits(db: Db, claim: Claim): Promise<Refusal | undefined> {
  const coupon = await findPromotion(db, claim.promotion_id)
  if (!coupon || !isLimited(coupon)) return undefined
  const { code, buyer } = claim
  const offer = { ...coupon, code, usage: await usageOf(db, { ...coupon, code }, buyer, claim.use_id) }
  const limit = (claim.isBuyerAlone ? undefined : totalLimit(offer)) ?? buyerLimit(offer, buyer.phone !== '')
  return limit && new Refusal({ ...limit, params: { ...limit.params, code } })
}

/** For an order that is restored, or that has another buyer. */
export async function refuseSpentCoupons(
  db: Db,
  order: { customer_id: string | null; bill_phone_number: string },
  lines: readonly OrderLine[],
  { isBuyerAlone }: Pick<Claim, 'isBuyerAlone'> = {},
): Promise<void> {
  const buyer = { phone: order.bill_phone_number, customer_id: order.customer_id }
  for (const use of usesOfLines(lines, false).filter(({ code }) => code !== '')) {
    const beyond = await beyondLimits(db, { ...use, buyer, isBuyerAlone })
    if (beyond) throw beyond
  }
}
