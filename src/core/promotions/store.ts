import { refusal } from '@shared/failure'
import type { Promotion, Rule } from '@shared/promotions/rule'
import { codeKey } from '@shared/text'
import { forKeys } from '../engine/rows'
import type { Db } from '../tables'
import type { PromotionRow } from './tables'

export function ruleId(promotionId: string, revision: number): string {
  return `${promotionId}:${revision}`
}

/** Promotions that are not removed, with their present rule. Oldest first. */
export async function readPromotions(
  db: Db,
  only: { id?: string; notEndedBefore?: string } = {},
): Promise<Promotion[]> {
  const { id, notEndedBefore } = only
  const rows = await db
    .selectFrom('promotions')
    .select(['id', 'revision', 'is_active', 'rule'])
    .where('is_removed', '=', 0)
    .$if(id !== undefined, (some) => some.where('id', '=', id ?? ''))
    .$if(notEndedBefore !== undefined, (some) =>
      some.where((row) => row.or([row('ends_on', 'is', null), row('ends_on', '>=', notEndedBefore ?? '')])),
    )
    .orderBy('id')
    .execute()
  return rows.map(({ rule, is_active, ...row }) => ({
    ...(JSON.parse(rule) as Rule),
    ...row,
    is_active: is_active === 1,
  }))
}

export async function requirePromotion(db: Db, id: string): Promise<Promotion> {
  const [promotion] = await readPromotions(db, { id })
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

/** The coupon that has a code, with the code as the shop wrote it. */
export async function findCoupon(db: Db, typed: string): Promise<(Promotion & { code: string }) | undefined> {
  const found = await db
    .selectFrom('coupon_codes')
    .selectAll()
    .where('id', '=', codeKey(typed))
    .executeTakeFirst()
  const [coupon] = found ? await readPromotions(db, { id: found.promotion_id }) : []
  return found && coupon && { ...coupon, code: found.code }
}
