import { allocate, scale, sum } from '@shared/arithmetic'
import { present } from '@shared/collections'
import { refusal } from '@shared/failure'
import { goodsStatus } from '@shared/goods/kinds'
import { ProductionStatus } from '@shared/goods/production'
import { MAX_AMOUNT } from '@shared/money'
import { type Actor, Can } from '@shared/permissions'
import { z } from 'zod'
import type { CommandContext } from '../engine/context'
import { command } from '../engine/entries'
import { Amount, Id, Name } from '../engine/fields'
import { insertRows } from '../engine/rows'
import { requireGoods } from '../goods/store'
import type { Goods } from '../goods/tables'
import type { Db } from '../tables'
import type { ProductionCost } from './tables'

export async function requireProduction(
  db: Db,
  actor: Actor,
  named: { id: string; revision?: number },
): Promise<Goods> {
  const goods = await requireGoods(db, actor, named)
  if (goods.document.kind !== 'production') throw refusal('goods.errors.notFound')
  return goods
}

export function costsOf(db: Db, documentId: string): Promise<ProductionCost[]> {
  return db
    .selectFrom('production_costs')
    .selectAll()
    .where('document_id', '=', documentId)
    .orderBy('id')
    .execute()
}

/**
 * Values each output at its materials, its labour, and its share by quantity of the order's other costs.
 * Until the order is complete, the pieces not yet made hold back their share.
 */
export async function priceOutputs(
  tx: Db,
  context: CommandContext,
  { document, parts = [] }: Goods,
): Promise<void> {
  const costs = await costsOf(tx, document.id)
  if (sum(costs, (cost) => cost.amount) > MAX_AMOUNT) throw refusal('goods.errors.tooLarge')
  const costsFor = Map.groupBy(costs, (cost) => cost.made_id)
  const amountFor = (madeId: string | null): number => sum(costsFor.get(madeId) ?? [], (cost) => cost.amount)
  const made = parts.filter((part) => part.role === 'made')
  const used = parts.filter((part) => part.role === 'used')
  const usedFor = Map.groupBy(used, (part) => part.made_id)
  const { status, done_milli, quantity_milli } = document
  const earned =
    status === ProductionStatus.Completed
      ? amountFor(null)
      : scale(amountFor(null), Math.min(done_milli, quantity_milli), quantity_milli)
  const shares = allocate(
    earned,
    made.map((part) => part.quantity_milli),
  )
  context.emit({
    type: 'lines.priced',
    reads: used.map(({ id }) => id),
    lines: made.map(({ id, variation_id }, index) => ({
      id,
      variation_id,
      value: (costOf) =>
        sum(usedFor.get(id) ?? [], (part) => costOf(part.id)) + amountFor(id) + present(shares[index]),
    })),
  })
}

async function requireUncancelled(db: Db, actor: Actor, id: string): Promise<Goods> {
  const goods = await requireProduction(db, actor, { id })
  if (goodsStatus(goods.document).isCancelled) throw refusal('goods.errors.notEditable')
  return goods
}

const addCost = command({
  name: 'production.addCost',
  kind: 'online',
  needs: [Can.ManageStock, Can.ViewCost],
  input: z.strictObject({ id: Id, name: Name, amount: Amount.positive() }),
  async run(tx, { id, name, amount }, context) {
    const goods = await requireUncancelled(tx, context.actor, id)
    const cost = { id: context.newId(), document_id: id, made_id: null, name, amount }
    await insertRows(tx, 'production_costs', [cost])
    await priceOutputs(tx, context, goods)
    return { cost_id: cost.id }
  },
})

const removeCost = command({
  name: 'production.removeCost',
  kind: 'online',
  needs: [Can.ManageStock, Can.ViewCost],
  input: z.strictObject({ id: Id, cost_id: Id }),
  async run(tx, { id, cost_id }, context) {
    const goods = await requireUncancelled(tx, context.actor, id)
    await tx.deleteFrom('production_costs').where('id', '=', cost_id).where('document_id', '=', id).execute()
    await priceOutputs(tx, context, goods)
    return { id }
  },
})

export const costEntries = [addCost, removeCost]
