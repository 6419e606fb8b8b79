import { z } from 'zod'
import { Count, Day, Id, SignedQuantity, text } from '../fields'
import { MAX_AMOUNT } from '../money'
import { isKnownSource } from '../order-sources'
import { COUNTER, PROMOTION_KINDS, type PromotionKind } from './kinds'

const MAX_LISTED = 1000
const MAX_USES = 10_000_000
const RATE_PER_PERCENT = 100

/** Signed, so that `ruleProblems` gives the reason for a figure below 0, on a screen and in a command alike. */
const Money = z.int().min(-MAX_AMOUNT).max(MAX_AMOUNT)
const Figure = z.number().min(-MAX_AMOUNT).max(MAX_AMOUNT)
const Limit = z.int().max(MAX_USES).default(0)
const Ids = z.array(Id).max(MAX_LISTED).default([])

/** One variation, or with null any variation of the product. */
const Item = z.strictObject({ product_id: Id, variation_id: Id.nullable().default(null) })
export type Item = z.output<typeof Item>

/** Each kind reads its own fields, which `FIELDS_OF` lists. A limit, a cap or a minimum of 0 is none. */
export const Rule = z.strictObject({
  name: text(100),
  kind: z.enum(PROMOTION_KINDS),
  starts_on: Day.nullable().default(null),
  ends_on: Day.nullable().default(null),
  sources: z
    .array(z.union([z.literal(COUNTER), z.int().refine(isKnownSource)]))
    .max(MAX_LISTED)
    .default([]),
  warehouse_ids: Ids,
  level_ids: Ids,

  /** With `category_ids`, the goods that it is about. With neither, it is about all goods. */
  goods: z.array(Item).max(MAX_LISTED).default([]),
  category_ids: Ids,
  min_quantity: SignedQuantity.default(0),
  min_total: Money.default(0),

  combo_product_variations: z
    .array(Item.extend({ quantity: SignedQuantity }))
    .max(100)
    .default([]),
  is_value_combo: z.boolean().default(false),
  value_combo: Money.default(0),
  is_use_percent: z.boolean().default(false),
  discount_by_percent: Figure.default(0),
  max_promotion_by_percent: Money.default(0),
  discount_amount: Money.default(0),

  promotion_percent: Figure.default(0),
  /** `quantity` is the most that one order gets of an upsell item. */
  items: z
    .array(Item.extend({ fixed_prices: Money, quantity: Count.default(1) }))
    .max(MAX_LISTED)
    .default([]),

  is_percent: z.boolean().default(false),
  /** A percentage or an amount, as `is_percent` says. */
  discount: Figure.default(0),
  max_discount_by_percent: Money.default(0),
  /** It leaves out the lines that another promotion has reduced. */
  skips_promoted: z.boolean().default(false),
  max_uses: Limit,
  max_uses_per_code: Limit,
  max_uses_per_customer: Limit,

  gifts: z
    .array(z.strictObject({ product_id: Id, variation_id: Id, quantity: SignedQuantity }))
    .max(100)
    .default([]),
  /** The gifts are given again for each time that the order holds the minimum. */
  repeats: z.boolean().default(false),
})
export type Rule = z.output<typeof Rule>

export interface Promotion extends Rule {
  id: string
  revision: number
  is_active: boolean
}

const OF_EVERY_KIND = [
  'name',
  'kind',
  'starts_on',
  'ends_on',
  'sources',
  'warehouse_ids',
  'level_ids',
] as const
const MINIMUMS = ['min_quantity', 'min_total'] as const
const OF_GOODS = ['goods', 'category_ids', ...MINIMUMS] as const
const OFF_THE_ORDER = [
  ...OF_GOODS,
  'is_percent',
  'discount',
  'max_discount_by_percent',
  'skips_promoted',
] as const
export const COUPON_LIMITS = ['max_uses', 'max_uses_per_code', 'max_uses_per_customer'] as const

const FIELDS_OF: Record<PromotionKind, readonly (keyof Rule)[]> = {
  combo: [
    'combo_product_variations',
    'is_value_combo',
    'value_combo',
    'is_use_percent',
    'discount_by_percent',
    'max_promotion_by_percent',
    'discount_amount',
  ],
  upsell: [...OF_GOODS, 'items'],
  fixed_prices: [...MINIMUMS, 'items'],
  promotion_product: [...OF_GOODS, 'promotion_percent'],
  order_discount: OFF_THE_ORDER,
  coupon: [...OFF_THE_ORDER, ...COUPON_LIMITS],
  gift: [...OF_GOODS, 'gifts', 'repeats'],
}

export function hasField(kind: PromotionKind, field: keyof Rule): boolean {
  return FIELDS_OF[kind].includes(field)
}

export function blankRule(kind: PromotionKind): Rule {
  return Rule.parse({ name: '', kind })
}

/** The rule without whatever was typed for another kind. */
export function ownFields(rule: Rule): Rule {
  const fields = [...OF_EVERY_KIND, ...FIELDS_OF[rule.kind]]
  return { ...blankRule(rule.kind), ...Object.fromEntries(fields.map((field) => [field, rule[field]])) }
}

/** A percentage in hundredths, in which amounts are worked out exactly. */
export function rateOf(percent: number): number {
  return Math.round(percent * RATE_PER_PERCENT)
}

export function isWholeRate(percent: number): boolean {
  return rateOf(percent) / RATE_PER_PERCENT === percent
}

export function isLimited(rule: Rule): boolean {
  return COUPON_LIMITS.some((limit) => rule[limit] > 0)
}

export function isItem(item: Item, line: { product_id: string; variation_id: string | null }): boolean {
  return item.variation_id === null
    ? item.product_id === line.product_id
    : item.variation_id === line.variation_id
}
