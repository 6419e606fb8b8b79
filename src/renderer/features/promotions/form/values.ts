import type { VariationView } from '@core/catalog/views'
import { fullName } from '@shared/catalog/full-name'
import type { Message } from '@shared/failure'
import type { PromotionKind } from '@shared/promotions/kinds'
import { ruleProblems } from '@shared/promotions/problems'
import { blankRule, type Item, ownFields, type Rule } from '@shared/promotions/rule'
import { formatDay, parseDay } from '../../../app/days'

export const COMBO_MODES = ['value', 'percent', 'amount'] as const

export interface GoodsRow extends Item {
  /** Any variation of the product will do. */
  is_whole: boolean
  name: string
  product_name: string
  quantity: number
  fixed_prices: number
}

type Reshaped =
  | 'starts_on'
  | 'ends_on'
  | 'goods'
  | 'items'
  | 'combo_product_variations'
  | 'gifts'
  | 'is_value_combo'
  | 'is_use_percent'

/** A figure is null for as long as its text cannot be read. */
export interface RuleValues extends Omit<Rule, Reshaped> {
  starts_on: string
  ends_on: string
  goods: GoodsRow[]
  /** A combo's parts, the goods with set prices, or the gifts. */
  items: GoodsRow[]
  combo_mode: (typeof COMBO_MODES)[number]
  codes: string
}

function listOf(kind: PromotionKind): 'combo_product_variations' | 'gifts' | 'items' {
  if (kind === 'combo') return 'combo_product_variations'
  return kind === 'gift' ? 'gifts' : 'items'
}

/** A gift and an upsell item are put into the order, so each is one variation. */
export function allowsWhole(kind: PromotionKind): boolean {
  return kind !== 'gift' && kind !== 'upsell'
}

export function rowOf(variation: VariationView): GoodsRow {
  const { id: variation_id, product_id, product_name, retail_price } = variation
  return {
    product_id,
    variation_id,
    is_whole: false,
    name: fullName(variation),
    product_name,
    quantity: 1,
    fixed_prices: retail_price,
  }
}

export function valuesOf(
  rule: Rule = blankRule('promotion_product'),
  names: Record<string, string> = {},
): RuleValues {
  const toRow = (item: Item & Partial<GoodsRow>): GoodsRow => ({
    quantity: 1,
    fixed_prices: 0,
    ...item,
    is_whole: item.variation_id === null,
    name: names[item.variation_id ?? item.product_id] ?? '',
    product_name: names[item.product_id] ?? '',
  })
  const byPercent = rule.is_use_percent ? 'percent' : 'amount'
  return {
    ...ownFields(rule),
    starts_on: rule.starts_on ? formatDay(rule.starts_on) : '',
    ends_on: rule.ends_on ? formatDay(rule.ends_on) : '',
    goods: rule.goods.map(toRow),
    items: rule[listOf(rule.kind)].map(toRow),
    combo_mode: rule.is_value_combo || rule.kind !== 'combo' ? 'value' : byPercent,
    codes: '',
  }
}

export function ruleOf(values: RuleValues): Rule {
  const { kind, combo_mode, items } = values
  const itemOf = ({ product_id, variation_id, is_whole }: GoodsRow): Item => ({
    product_id,
    variation_id: is_whole ? null : variation_id,
  })
  const listed = (row: GoodsRow): Item => itemOf({ ...row, is_whole: row.is_whole && allowsWhole(kind) })
  // A figure of a way of reducing that is not chosen may be left unreadable.
  const figures = Object.entries(values).map(([field, value]) => [field, value ?? 0])
  return ownFields({
    ...(Object.fromEntries(figures) as RuleValues),
    starts_on: parseDay(values.starts_on),
    ends_on: parseDay(values.ends_on),
    goods: values.goods.map(itemOf),
    is_value_combo: combo_mode === 'value',
    is_use_percent: combo_mode === 'percent',
    combo_product_variations: items.map((row) => ({ ...listed(row), quantity: row.quantity ?? 0 })),
    items: items.map((row) => ({
      ...listed(row),
      fixed_prices: row.fixed_prices ?? 0,
      quantity: kind === 'upsell' ? (row.quantity ?? 0) : 1,
    })),
    gifts: items.flatMap(({ product_id, variation_id, quantity }) =>
      variation_id ? { product_id, variation_id, quantity: quantity ?? 0 } : [],
    ),
  })
}

/** By the paths of the form's own fields. */
export function problemsOf(values: RuleValues): Record<string, Message> {
  const problems = Object.entries(ruleProblems(ruleOf(values)))
  return Object.fromEntries(
    problems.map(([path, problem]) => [path.replace(listOf(values.kind), 'items'), problem]),
  )
}
