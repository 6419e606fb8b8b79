import type { Day } from '@shared/dates'
import { refusal } from '@shared/failure'
import type { Promotion, Rule } from '@shared/promotions/rule'
import { codeKey } from '@shared/text'
import { prepared } from '../engine/prepared'
import { forKeys } from '../engine/rows'
import type { Db } from '../tables'
import type { PromotionRow } from './tables'

export function ruleId(promotionId: string, revision: number): string {
  return `${promotionId}:${revision}`
}

const COLUMNS = ['promotions.id', 'revision', 'is_active', 'rule'] as const

function toPromotion({
  rule,
  is_active,
  ...row
}: Pick<PromotionRow, 'id' | 'revision' | 'is_active' | 'rule'>): Promotion {
  return { ...(JSON.parse(rule) as Rule), ...row, is_active: is_active === 1 }
}

const notEnded = prepared((db, day: Day) =>
  db
    .selectFrom('promotions')
    .select(COLUMNS)
    .where('is_removed', '=', 0)
    .where((row) => row.or([row('ends_on', 'is', null), row('ends_on', '>=', day)]))
    .orderBy('id'),
)

/** Promotions that are not removed, oldest first. With a day, those that ended before it are left out. */
export async function readPromotions(db: Db, notEndedBefore: Day = ''): Promise<Promotion[]> {
  return (await notEnded(db, notEndedBefore).execute()).map(toPromotion)
}

export async function findPromotion(db: Db, id: string): Promise<Promotion | undefined> {
  const row = await db
    .selectFrom('promotions')
    .select(COLUMNS)
    .where('id', '=', id)
    .where('is_removed', '=', 0)
    .executeTakeFirst()
  return row && toPromotion(row)
}

export async function requirePromotion(db: Db, id: string): Promise<Promotion> {
  const promotion = await findPromotion(db, id)
  if (!promotion) throw refusal('promotions.errors.notFound')
  return promotion
}

/** The promotions as they were at these revisions, removed since or not. */
export async function readRevisions(
  db: Db,
  wanted: readonly { promotion_id: string; revision: PromotionRow['revision'] }[],
): Promise<Promotion[]> {
  const rows = await forKeys(
    wanted.map(({ promotion_id, revision }) => ruleId(promotion_id, revision)),
    (ids) => db.selectFrom('promotion_rules').selectAll().where('id', 'in', ids),
  )
  const rules = new Map(rows.map(({ id, rule }) => [id, JSON.parse(rule) as Rule]))
  return wanted.flatMap(({ promotion_id: id, revision }) => {
    const rule = rules.get(ruleId(id, revision))
    return rule ? { ...rule, id, revision, is_active: true } : []
  })
}

const couponWithCode = prepared((db, key: string) =>
  db
    .selectFrom('coupon_codes')
    .innerJoin('promotions', 'promotions.id', 'coupon_codes.promotion_id')
    .select([...COLUMNS, 'code'])
    .where('coupon_codes.id', '=', key),
)

/** The coupon that has a code, with the code as it is stored. A removed coupon has no codes. */
export async function findCoupon(db: Db, typed: string): Promise<(Promotion & { code: string }) | undefined> {
  const row = await couponWithCode(db, codeKey(typed)).executeTakeFirst()
  return row && { ...toPromotion(row), code: row.code }
}
