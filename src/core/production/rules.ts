import { byId, present } from '@shared/collections'
import { refusal } from '@shared/failure'
import { isInProduction, ProductionStatus, plannedUse } from '@shared/goods/production'
import { MAX_QUANTITY, toMilli } from '@shared/quantity'
import { nameOfVariation } from '../catalog/store'
import type { CommandContext } from '../engine/context'
import { insertRows } from '../engine/rows'
import { type GoodsRules, lineHolding } from '../goods/rules'
import type { Goods, GoodsLine, GoodsPart } from '../goods/tables'
import type { Db } from '../tables'
import { needsOf } from './store'

/** What the pieces that are still to be made need of a planned material. */
export function stillNeeded(planned: number, line: GoodsLine): number {
  return plannedUse(planned, line, Math.max(0, line.quantity_milli - line.done_milli))
}

/** Copies today's bills into the order, so that a later change to a bill leaves it as it is. */
async function withPlan(tx: Db, { document, lines }: Goods, context: CommandContext): Promise<Goods> {
  const { needs, unbilled } = await needsOf(tx, lines)
  if (unbilled[0])
    throw refusal('production.errors.noBill', { name: await nameOfVariation(tx, unbilled[0].variation_id) })
  const products = new Set(lines.map((line) => line.variation_id))
  const own = needs.find((need) => products.has(need.variation_id))
  if (own)
    throw refusal('production.errors.ownMaterial', { name: await nameOfVariation(tx, own.variation_id) })
  const huge = needs.find((need) => need.quantity_milli > toMilli(MAX_QUANTITY))
  if (huge) throw refusal('production.errors.tooMuch', { name: await nameOfVariation(tx, huge.variation_id) })
  const parts = needs.map(
    (need, position): GoodsPart => ({
      id: context.newId('part'),
      document_id: document.id,
      position,
      role: 'planned',
      made_id: null,
      lot: null,
      expires_on: null,
      ...need,
    }),
  )
  await insertRows(tx, 'goods_parts', parts)
  return { document, lines, parts }
}

export const productionRules: GoodsRules = {
  holdings({ document, lines, parts = [] }) {
    if (document.status === ProductionStatus.Canceled) return []
    const lineOf = byId(lines)
    return parts.map((part) => {
      const { role, quantity_milli } = part
      if (role !== 'planned')
        return lineHolding(part, document.warehouse_id, {
          onHand: role === 'made' ? quantity_milli : -quantity_milli,
        })
      const reserved = isInProduction(document)
        ? stillNeeded(quantity_milli, present(lineOf.get(part.line_id)))
        : 0
      return lineHolding(part, document.warehouse_id, { reserved })
    })
  },
  beforeMove: async (tx, _before, after, context) =>
    after.document.status === ProductionStatus.Started ? withPlan(tx, after, context) : after,
}
