import { Can } from '@shared/permissions'
import { COUNTER } from '@shared/promotions/kinds'
import { type Item, type Rule, rateOf } from '@shared/promotions/rule'
import type { Cells } from '../tables'
import type { Topic } from './topic'

const toldItem = ({ product_id, variation_id }: Item): Cells =>
  variation_id ? { variation_id } : { product_id }

/** A rule under the log's own names. What is 0, off or empty is left out. */
function toldRule(rule: Rule): Cells {
  const { kind, is_percent, discount } = rule
  const ofCombo = rule.is_use_percent ? rule.discount_by_percent : 0
  const counted = (item: Item & { quantity: number }): Cells => ({
    ...toldItem(item),
    quantity: item.quantity,
  })
  const told = {
    ...rule,
    percent: rateOf(rule.promotion_percent || ofCombo || (is_percent ? discount : 0)),
    discount: is_percent ? 0 : discount,
    value_combo: rule.is_value_combo ? rule.value_combo : 0,
    discount_amount: rule.is_value_combo || rule.is_use_percent ? 0 : rule.discount_amount,
    sources: rule.sources.filter((source) => source !== COUNTER),
    is_for_counter: rule.sources.includes(COUNTER),
    goods: rule.goods.map(toldItem),
    combo_product_variations: rule.combo_product_variations.map(counted),
    gifts: rule.gifts.map(counted),
    items: rule.items.map((item) => ({
      ...(kind === 'upsell' ? counted(item) : toldItem(item)),
      price: item.fixed_prices,
    })),
  }
  return Object.fromEntries(
    Object.entries(told).filter(([, value]) => (Array.isArray(value) ? value.length > 0 : value)),
  )
}

function opened(cells: Cells | undefined): Cells | undefined {
  if (!cells) return undefined
  const { rule, ...row } = cells
  return { ...(rule ? toldRule(JSON.parse(String(rule))) : {}), ...row }
}

export const PROMOTION_TOPICS: readonly Topic[] = [
  {
    table: 'promotions',
    needs: Can.ViewPromotions,
    title: ['name'],
    fields: ['is_active', 'is_removed'],
    types: { kind: { words: 'promotions.kinds' }, sources: 'source', warehouse_ids: { ref: 'warehouses' } },
    context: ['rule'],
    restate: ({ before, after }) => ({ before: opened(before), after: opened(after) }),
  },
]
