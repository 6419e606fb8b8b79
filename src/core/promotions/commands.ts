import { fullName } from '@shared/catalog/full-name'
import { SOLD_KINDS } from '@shared/catalog/kinds'
import { fieldRefusal, Refusal, refusal } from '@shared/failure'
import { Can } from '@shared/permissions'
import { isCouponCode, MAX_CODES_AT_ONCE, ruleProblems } from '@shared/promotions/problems'
import { ownFields, type Promotion, Rule } from '@shared/promotions/rule'
import { codeKey } from '@shared/text'
import { z } from 'zod'
import { requireVariations } from '../catalog/store'
import { command } from '../engine/entries'
import { Code, Id } from '../engine/fields'
import { forKeys, insertRows, saveRows } from '../engine/rows'
import type { Db } from '../tables'
import { requirePromotion, ruleId } from './store'

const Codes = z.array(Code).max(MAX_CODES_AT_ONCE)

type Named = 'warehouses' | 'customer_levels' | 'categories' | 'products'

async function refuseUnknown(db: Db, table: Named, field: string, ids: readonly string[]): Promise<void> {
  const known = await forKeys(ids, (some) => db.selectFrom(table).select('id').where('id', 'in', some))
  if (known.length < new Set(ids).size) throw fieldRefusal(field, 'promotions.errors.gone')
}

async function refuseOddGoods(db: Db, rule: Rule): Promise<void> {
  for (const field of ['goods', 'combo_product_variations', 'items', 'gifts'] as const) {
    const items = rule[field]
    await refuseUnknown(
      db,
      'products',
      field,
      items.map((item) => item.product_id),
    )
    const variations = await requireVariations(
      db,
      items.flatMap((item) => item.variation_id ?? []),
    )
    for (const { product_id, variation_id } of items) {
      const variation = variations.get(variation_id ?? '')
      if (!variation) continue
      if (variation.product_id !== product_id) throw fieldRefusal(field, 'errors.invalid')
      if (!SOLD_KINDS.includes(variation.kind)) {
        throw fieldRefusal(field, 'catalogue.errors.notSold', { name: fullName(variation) })
      }
    }
  }
}

async function writePromotion(
  tx: Db,
  { id, revision, is_active }: Omit<Promotion, keyof Rule>,
  typed: Rule,
): Promise<void> {
  const rule = ownFields(typed)
  const errors = ruleProblems(rule)
  if (Object.keys(errors).length > 0) throw new Refusal({ errors })
  const { name, kind, ends_on } = rule
  const others = await tx
    .selectFrom('promotions')
    .select('name')
    .where('is_removed', '=', 0)
    .where('id', '!=', id)
    .execute()
  if (others.some((other) => codeKey(other.name) === codeKey(name)))
    throw fieldRefusal('name', 'errors.nameInUse')
  await refuseUnknown(tx, 'warehouses', 'warehouse_ids', rule.warehouse_ids)
  await refuseUnknown(tx, 'customer_levels', 'level_ids', rule.level_ids)
  await refuseUnknown(tx, 'categories', 'category_ids', rule.category_ids)
  await refuseOddGoods(tx, rule)
  const json = JSON.stringify(rule)
  await saveRows(tx, 'promotions', [
    { id, name, kind, revision, is_active: Number(is_active), is_removed: 0, ends_on, rule: json },
  ])
  await insertRows(tx, 'promotion_rules', [{ id: ruleId(id, revision), rule: json }])
}

async function insertCodes(tx: Db, promotion_id: string, codes: readonly string[]): Promise<void> {
  const odd = codes.find((code) => !isCouponCode(code))
  if (odd !== undefined) throw fieldRefusal('codes', 'promotions.errors.notACode', { code: odd })
  // In capitals, so that a code that is removed and added again is the one that past orders used.
  const rows = [...new Map(codes.map((code) => [codeKey(code), code.toUpperCase()]))].map(([id, code]) => ({
    id,
    promotion_id,
    code,
  }))
  const [taken] = await forKeys(
    rows.map(({ id }) => id),
    (ids) =>
      tx
        .selectFrom('coupon_codes')
        .innerJoin('promotions', 'promotions.id', 'coupon_codes.promotion_id')
        .select(['code', 'name'])
        .where('coupon_codes.id', 'in', ids)
        .orderBy('code'),
  )
  if (taken) throw fieldRefusal('codes', 'promotions.errors.codeInUse', taken)
  await insertRows(tx, 'coupon_codes', rows)
}

// Rules change on the authority alone, so that a revision means the same at every station.
export const createPromotion = command({
  name: 'promotions.create',
  kind: 'online',
  needs: Can.CreatePromotions,
  input: Rule.extend({ codes: Codes.default([]) }),
  async run(tx, { codes, ...rule }, context) {
    const id = context.newId()
    await writePromotion(tx, { id, revision: 1, is_active: true }, rule)
    if (rule.kind !== 'coupon') return { id }
    if (codes.length === 0) throw fieldRefusal('codes', 'promotions.errors.noCodes')
    await insertCodes(tx, id, codes)
    return { id }
  },
})

/** Orders that have the promotion keep the rule that they got it by. */
export const updatePromotion = command({
  name: 'promotions.update',
  kind: 'online',
  needs: Can.UpdatePromotions,
  input: Rule.extend({ id: Id, revision: z.int() }),
  async run(tx, { id, revision, ...rule }) {
    const before = await requirePromotion(tx, id)
    if (before.revision !== revision) throw refusal('errors.changedMeanwhile')
    if (before.kind !== rule.kind) throw fieldRefusal('kind', 'promotions.errors.kindIsFixed')
    await writePromotion(tx, { ...before, revision: revision + 1 }, rule)
    return { id }
  },
})

export const setPromotionActive = command({
  name: 'promotions.setActive',
  kind: 'online',
  needs: Can.UpdatePromotions,
  input: z.strictObject({ id: Id, is_active: z.boolean() }),
  async run(tx, { id, is_active }) {
    await requirePromotion(tx, id)
    await tx
      .updateTable('promotions')
      .set({ is_active: Number(is_active) })
      .where('id', '=', id)
      .execute()
    return { id }
  },
})

/** Its name and codes become free. Orders and reports keep it. */
export const removePromotion = command({
  name: 'promotions.remove',
  kind: 'online',
  needs: Can.UpdatePromotions,
  input: z.strictObject({ id: Id }),
  async run(tx, { id }) {
    await requirePromotion(tx, id)
    await tx.updateTable('promotions').set({ is_removed: 1 }).where('id', '=', id).execute()
    await tx.deleteFrom('coupon_codes').where('promotion_id', '=', id).execute()
    await tx.deleteFrom('coupon_holds').where('promotion_id', '=', id).execute()
    return { id }
  },
})

export const addCodes = command({
  name: 'promotions.addCodes',
  kind: 'online',
  needs: Can.UpdatePromotions,
  input: z.strictObject({ id: Id, codes: Codes }),
  async run(tx, { id, codes }) {
    if ((await requirePromotion(tx, id)).kind !== 'coupon') throw refusal('promotions.errors.notACoupon')
    if (codes.length === 0) throw fieldRefusal('codes', 'promotions.errors.noCodes')
    await insertCodes(tx, id, codes)
    return { id }
  },
})

export const removeCode = command({
  name: 'promotions.removeCode',
  kind: 'online',
  needs: Can.UpdatePromotions,
  input: z.strictObject({ id: Id, code: Code }),
  async run(tx, { id, code }) {
    await tx
      .deleteFrom('coupon_codes')
      .where('promotion_id', '=', id)
      .where('id', '=', codeKey(code))
      .execute()
    return { id }
  },
})
