import { scale } from '@shared/arithmetic'
import { MILLI } from '@shared/quantity'
import { forKeys } from '../engine/rows'
import type { GoodsLine, GoodsPart } from '../goods/tables'
import type { Db } from '../tables'
import type { BillItem } from './tables'

export type Need = Pick<GoodsPart, 'line_id' | 'variation_id' | 'quantity_milli'>

/** By the variation that they make. */
export async function billItems(db: Db, ids: readonly string[]): Promise<Map<string, BillItem[]>> {
  const items = await forKeys(ids, (some) =>
    db.selectFrom('bill_items').selectAll().where('bill_id', 'in', some).orderBy('position'),
  )
  return Map.groupBy(items, (item) => item.bill_id)
}

/** The labour for one piece, by variation. */
export async function labourOf(db: Db, ids: readonly string[]): Promise<Map<string, number>> {
  const rows = await forKeys(ids, (some) => db.selectFrom('bill_labour').selectAll().where('id', 'in', some))
  return new Map(rows.map(({ id, amount }) => [id, amount]))
}

/** What the lines take by today's bills, and the lines that have none. */
export async function needsOf(
  db: Db,
  lines: readonly GoodsLine[],
): Promise<{ needs: Need[]; unbilled: GoodsLine[] }> {
  const bills = await billItems(
    db,
    lines.map((line) => line.variation_id),
  )
  const needs = lines.flatMap((line) =>
    (bills.get(line.variation_id) ?? []).map(({ variation_id, quantity_milli }) => ({
      line_id: line.id,
      variation_id,
      quantity_milli: scale(quantity_milli, line.quantity_milli, MILLI),
    })),
  )
  return { needs, unbilled: lines.filter((line) => !bills.has(line.variation_id)) }
}
