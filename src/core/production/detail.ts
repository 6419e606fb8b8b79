import { scale, sum } from '@shared/arithmetic'
import { byId, present } from '@shared/collections'
import { isInProduction, ProductionStatus } from '@shared/goods/production'
import { type Actor, Can, may } from '@shared/permissions'
import { fromMilli, MILLI, toMilli } from '@shared/quantity'
import { z } from 'zod'
import { type VariationView, viewVariations } from '../catalog/views'
import { query } from '../engine/entries'
import { Id } from '../engine/fields'
import { forKeys } from '../engine/rows'
import type { Goods, GoodsLine, GoodsPart } from '../goods/tables'
import type { Db } from '../tables'
import { costsOf, requireProduction } from './costs'
import { stillNeeded } from './rules'
import { type Need, needsOf } from './store'
import type { ProductionCost } from './tables'

export interface MaterialView {
  variation: VariationView
  planned: number
  /** The plan for the pieces made so far. */
  expected: number
  used: number
  reserved: number
  /** In the order's warehouse, beside what is reserved. */
  available: number
  short: number
}

export interface CostsView {
  materials: number
  labour: number
  others: ProductionCost[]
  /** What has gone into the goods made. */
  total: number
  lines: { id: string; unit_cost: number }[]
}

export interface ProductionView {
  materials: MaterialView[]
  /** Its materials by line, once it has started. */
  plan: { id: string; line_id: string; variation_id: string; quantity: number }[]
  unbilled_line_ids: string[]
  /** Null for a user who may not see costs. */
  costs: CostsView | null
}

function materialView(
  { document, parts = [] }: Goods,
  lineOf: ReadonlyMap<string, GoodsLine>,
  variation: VariationView,
  needs: readonly Need[],
): MaterialView {
  const total = (figure: (planned: number, line: GoodsLine) => number): number =>
    sum(needs, (need) => figure(need.quantity_milli, present(lineOf.get(need.line_id))))
  const planned = total((quantity) => quantity)
  const level = variation.variations_warehouses.find((one) => one.warehouse_id === document.warehouse_id)
  const sellable = toMilli(level?.remain_quantity ?? 0)
  const reserved = isInProduction(document) ? total(stillNeeded) : 0
  const used = parts.filter((part) => part.role === 'used' && part.variation_id === variation.id)
  const short = document.status === ProductionStatus.New ? planned - sellable : Math.min(reserved, -sellable)
  return {
    variation,
    planned: fromMilli(planned),
    expected: fromMilli(total((quantity, line) => scale(quantity, line.done_milli, line.quantity_milli))),
    used: fromMilli(sum(used, (part) => part.quantity_milli)),
    reserved: fromMilli(reserved),
    available: fromMilli(Math.max(0, sellable)),
    short: fromMilli(Math.max(0, short)),
  }
}

async function costsView(db: Db, { document, lines, parts = [] }: Goods): Promise<CostsView> {
  const entries = await forKeys(
    parts.map(({ id }) => id),
    (ids) => db.selectFrom('cost_entries').select(['line_id', 'value']).where('line_id', 'in', ids),
  )
  const entriesOf = Map.groupBy(entries, (entry) => entry.line_id)
  const worth = (some: readonly GoodsPart[]): number =>
    sum(
      some.flatMap(({ id }) => entriesOf.get(id) ?? []),
      (entry) => entry.value,
    )
  const costs = await costsOf(db, document.id)
  const made = parts.filter((part) => part.role === 'made')
  const madeOn = Map.groupBy(made, (part) => part.line_id)
  return {
    materials: 0 - worth(parts.filter((part) => part.role === 'used')),
    labour: sum(costs, (cost) => (cost.made_id ? cost.amount : 0)),
    others: costs.filter((cost) => !cost.made_id),
    total: worth(made),
    lines: lines
      .filter((line) => line.done_milli > 0)
      .map(({ id, done_milli }) => ({
        id,
        unit_cost: scale(worth(madeOn.get(id) ?? []), MILLI, done_milli),
      })),
  }
}

export async function viewProduction(db: Db, goods: Goods, actor: Actor): Promise<ProductionView> {
  const plan = (goods.parts ?? []).filter((part) => part.role === 'planned')
  const { needs, unbilled } =
    goods.document.status === ProductionStatus.New
      ? await needsOf(db, goods.lines)
      : { needs: plan, unbilled: [] }
  const needed = Map.groupBy<string, Need>(needs, (need) => need.variation_id)
  const variations = await viewVariations(db, [...needed.keys()], actor)
  const lineOf = byId(goods.lines)
  return {
    materials: variations.map((variation) =>
      materialView(goods, lineOf, variation, present(needed.get(variation.id))),
    ),
    plan: plan.map(({ id, line_id, variation_id, quantity_milli }) => ({
      id,
      line_id,
      variation_id,
      quantity: fromMilli(quantity_milli),
    })),
    unbilled_line_ids: unbilled.map(({ id }) => id),
    costs: may(actor, Can.ViewCost) ? await costsView(db, goods) : null,
  }
}

export const detail = query({
  name: 'production.detail',
  needs: Can.ManageStock,
  reads: ['goods_documents', 'production_costs', 'bills', 'stock_levels'],
  input: z.strictObject({ id: Id }),
  run: async (db, named, { actor }) => viewProduction(db, await requireProduction(db, actor, named), actor),
})
