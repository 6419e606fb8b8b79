import { byId } from '@shared/collections'
import { fieldRefusal, refusal } from '@shared/failure'
import { MAX_GOODS_LINES } from '@shared/goods/scheme'
import { fromMilli, toMilli } from '@shared/quantity'
import { z } from 'zod'
import { nameOfVariation } from '../catalog/store'
import type { CommandContext } from '../engine/context'
import { Id, Quantity } from '../engine/fields'
import type { Db } from '../tables'
import type { GoodsLine } from './tables'

/** How much of some lines was counted now. The revision keeps two people from counting the same goods in. */
export const CountedInput = z.strictObject({
  id: Id,
  revision: z.int(),
  lines: z.array(z.strictObject({ id: Id, quantity: Quantity })).max(MAX_GOODS_LINES),
})

/** Changes each counted line, never by more than is still away: two stations may have counted the same goods. */
export async function applyCounts(
  db: Db,
  context: CommandContext,
  lines: readonly GoodsLine[],
  counts: z.output<typeof CountedInput>['lines'],
  change: (line: GoodsLine, milli: number) => Partial<GoodsLine>,
): Promise<GoodsLine[]> {
  const changed = byId(lines)
  for (const [index, { id, quantity }] of counts.entries()) {
    const line = changed.get(id)
    if (!line) throw fieldRefusal(`lines.${index}.id`, 'errors.invalid')
    const due = line.quantity_milli - line.done_milli
    if (toMilli(quantity) > due) {
      const name = await nameOfVariation(db, line.variation_id)
      context.conflict(refusal('outgoing.errors.moreThanDue', { name, due: fromMilli(due) }))
    }
    changed.set(id, { ...line, ...change(line, Math.min(due, toMilli(quantity))) })
  }
  return [...changed.values()]
}

export function addToDone(line: GoodsLine, milli: number): Partial<GoodsLine> {
  return { done_milli: line.done_milli + milli }
}

export function isAllDone(lines: readonly GoodsLine[]): boolean {
  return lines.every((line) => line.done_milli >= line.quantity_milli)
}
