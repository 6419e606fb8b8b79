import { scale, sum } from '@shared/arithmetic'
import { byId } from '@shared/collections'
import { MILLI } from '@shared/quantity'
import { forKeys } from '../engine/rows'
import type { Db } from '../tables'
import { MAX_WEIGHT_GRAMS } from './input'
import type { OrderItem } from './tables'

type Lines = readonly Pick<OrderItem, 'variation_id' | 'quantity_milli'>[]

/** Gives what any of these lines weigh together, in grams. */
export async function goodsScale(db: Db, all: Lines): Promise<(lines: Lines) => number> {
  const variations = byId(
    await forKeys(
      all.map((line) => line.variation_id),
      (ids) =>
        db
          .selectFrom('variations')
          .select(['id', 'weight_grams'])
          .where('id', 'in', ids)
          .where('weight_grams', '>', 0),
    ),
  )
  const gramsOf = (line: Lines[number]): number =>
    scale(variations.get(line.variation_id)?.weight_grams ?? 0, line.quantity_milli, MILLI)
  return (lines) => Math.min(MAX_WEIGHT_GRAMS, sum(lines, gramsOf))
}

/** A weight that was only the goods' own follows them when they change. One that somebody typed stays. */
export async function weightAfterEdit(db: Db, grams: number, before: Lines, after: Lines): Promise<number> {
  const weigh = await goodsScale(db, [...before, ...after])
  return grams === 0 || grams === weigh(before) ? weigh(after) : grams
}
