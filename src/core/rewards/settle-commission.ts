import { byId, unique } from '@shared/collections'
import { type CommissionFormula, commissionOn, formulaFrom, periodAround } from '@shared/commission'
import { businessDate, type DayRange } from '@shared/dates'
import { isActive } from '@shared/modules'
import { readCategories } from '../catalog/categories'
import type { CommandContext } from '../engine/context'
import { forKeys } from '../engine/rows'
import type { Db } from '../tables'
import { readFormulas, type StoredFormula } from './formulas'
import { entriesWhere, opposite, postRewards, type Reward } from './ledger'
import { isPeriodBasis, oppositeShare, partsOf, periodBasis, postShares, type Share } from './periods'
import { type Figures, figuresOf, isRewardedSince, keptOf, type Sale } from './sales'

/** A formula as one order met it. Moving a product to another category later changes nothing for that order. */
interface Terms extends CommissionFormula {
  /** The order's variations that passed the filter; absent where all do. */
  variation_ids?: string[]
  /** The period in which the order was delivered. */
  days?: Required<DayRange>
}

type Classifier = (variationId: string) => string[]

/** For each variation, its product's id and those of its categories up to the top. */
async function classifierFor(
  db: Db,
  formulas: readonly StoredFormula[],
  sales: readonly Sale[],
): Promise<Classifier> {
  if (!formulas.some((formula) => listedGoods(formula).length > 0)) return () => []
  const tree = await readCategories(db)
  const variations = byId(
    await forKeys(
      sales.flatMap(({ items }) => items.map((item) => item.variation_id)),
      (ids) =>
        db
          .selectFrom('variations')
          .innerJoin('products', 'products.id', 'product_id')
          .select(['variations.id', 'product_id', 'category_id'])
          .where('variations.id', 'in', ids),
    ),
  )
  return (variationId) => {
    const found = variations.get(variationId)
    return found ? [found.product_id, ...tree.lineage(found.category_id).map(({ id }) => id)] : []
  }
}

function listedGoods({ setting: { filter } }: CommissionFormula): string[] {
  return [...filter.product_ids, ...filter.category_ids]
}

function termsFor(formula: CommissionFormula, sale: Sale, classify: Classifier, timezone: string): Terms {
  const listed = listedGoods(formula)
  const passing = sale.items.filter((item) => classify(item.variation_id).some((id) => listed.includes(id)))
  const { setting } = formula
  return {
    ...formula,
    setting: { ...setting, filter: { ...setting.filter, product_ids: [], category_ids: [] } },
    variation_ids: listed.length > 0 ? unique(passing.map((item) => item.variation_id)) : undefined,
    days: periodAround(formula, businessDate(sale.deliveredAt ?? 0, timezone)),
  }
}

function earnerOf({ setting, source, user_ids }: CommissionFormula, sale: Sale): string | undefined {
  const { order, confirmerId: confirmer } = sale
  const people = {
    assignee: order.assignee_id,
    creator: order.created_by,
    marketer: order.marketer_id,
    confirmer,
  }
  const earner = people[setting.user_type]
  const admits = <Value>(list: readonly Value[], value: Value): boolean =>
    list.length === 0 || list.includes(value)
  const isOfOrder = admits(source, order.source) && admits(setting.filter.warehouse_ids, order.warehouse_id)
  return earner && isOfOrder && admits(user_ids, earner) ? earner : undefined
}

function countedFigures({ variation_ids, setting }: Terms, sale: Sale): Figures {
  const { is_upsale } = setting.filter
  if (!variation_ids && !is_upsale) return figuresOf(sale)
  return figuresOf(
    sale,
    (item) => (variation_ids?.includes(item.variation_id) ?? true) && (!is_upsale || item.is_upsale === 1),
  )
}

/** Posts the difference between what these orders should have earned, or added to a period, and what they have. */
export async function settleCommission(
  tx: Db,
  context: CommandContext,
  sales: readonly Sale[],
): Promise<void> {
  const { shop } = context
  const inForce = isActive(shop, 'commission') ? await readFormulas(tx) : []
  const classify = await classifierFor(tx, inForce, sales)
  const orderIds = sales.map(({ order }) => order.id)
  const entries = await entriesWhere(tx, 'commission_entries', 'order_id', orderIds)
  const posted = entries.filter(({ basis }) => !isPeriodBasis(basis))
  const shared = await forKeys(orderIds, (ids) =>
    tx.selectFrom('commission_sales').selectAll().where('order_id', 'in', ids).orderBy('id'),
  )
  const earlierOf = Map.groupBy([...posted, ...shared], (row) => row.order_id)

  const rewards: Reward[] = []
  const shares: Share[] = []
  for (const sale of sales.filter(({ deliveredAt }) => deliveredAt !== undefined)) {
    const order_id = sale.order.id
    const byFormula = new Map<string, string>()
    for (const { id, since, ...formula } of inForce)
      if (isRewardedSince(sale, since))
        byFormula.set(id, JSON.stringify(termsFor(formula, sale, classify, shop.timezone)))
    for (const { basis, terms } of earlierOf.get(order_id) ?? [])
      byFormula.set(partsOf(basis).formulaId, terms)

    for (const [formulaId, terms] of byFormula) {
      const formula = formulaFrom<Terms>(terms)
      const party_id = earnerOf(formula, sale)
      if (!party_id) continue
      const figures = countedFigures(formula, sale)
      if (formula.days) {
        const kept = (figure: 'revenue' | 'quantity_milli'): number =>
          Math.max(0, figures[figure] - figures.returned[figure])
        const basis = periodBasis(formulaId, formula.days, party_id)
        shares.push({
          basis,
          order_id,
          terms,
          revenue: kept('revenue'),
          quantity_milli: kept('quantity_milli'),
        })
      } else {
        const amount = keptOf(commissionOn(formula, figures), figures)
        rewards.push({ party_id, order_id, basis: formulaId, terms, amount })
      }
    }
  }
  await postRewards(tx, context, 'commission_entries', [...rewards, ...posted.map(opposite)])
  await postShares(tx, context, [...shares, ...shared.map(oppositeShare)])
}
