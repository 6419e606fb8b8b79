import { scale, sum } from '@shared/arithmetic'
import { NO_PARTS, type Part } from '@shared/combos'
import { MILLI } from '@shared/quantity'
import { findVariations } from '../catalog/store'
import { forKeys } from '../engine/rows'
import type { Db } from '../tables'

/** What one piece of a variation is made of now, in the form that a sold line keeps. */
export interface Makeup {
  parts: string | null
  weight_grams: number
}

const PLAIN: Makeup = { parts: null, weight_grams: 0 }

type WeighedPart = Part & { weight_grams: number }

/** A combo weighs what its parts do, unless it has a weight of its own. */
export function comboWeight(ownGrams: number, parts: readonly WeighedPart[]): number {
  return ownGrams || sum(parts, (part) => scale(part.weight_grams, part.quantity_milli, MILLI))
}

/** A combo that has no parts yet is sold as plain goods, which there are none of: its orders are short. */
function partsColumn(parts: readonly Part[]): string | null {
  if (parts.length === 0) return null
  return JSON.stringify(parts.map(({ variation_id, quantity_milli }) => ({ variation_id, quantity_milli })))
}

/** One statement, and another only if there is a combo among them. */
export async function findMakeup(
  db: Db,
  lines: readonly { variation_id: string }[],
): Promise<(variationId: string) => Makeup> {
  const variations = await findVariations(
    db,
    lines.map((line) => line.variation_id),
  )
  const allParts = await forKeys(
    variations.flatMap(({ id, kind }) => (kind === 'combo' ? id : [])),
    (ids) =>
      db
        .selectFrom('combo_parts')
        .innerJoin('variations', 'variations.id', 'combo_parts.variation_id')
        .select(['combo_id', 'variation_id', 'quantity_milli', 'weight_grams'])
        .where('combo_id', 'in', ids)
        .orderBy('position'),
  )
  const partsOf = Map.groupBy(allParts, (part) => part.combo_id)
  const found = new Map(
    variations.map(({ id, kind, weight_grams }): [string, Makeup] => {
      if (kind === 'service') return [id, { parts: NO_PARTS, weight_grams: 0 }]
      const parts = partsOf.get(id) ?? []
      return [id, { parts: partsColumn(parts), weight_grams: comboWeight(weight_grams, parts) }]
    }),
  )
  return (variationId) => found.get(variationId) ?? PLAIN
}

export interface LineToMakeUp {
  variation_id: string
  /** Left out, it is what the variation is made of now. A line that was sold before keeps its own. */
  parts?: string | null
}

export function madeUp<Line extends LineToMakeUp>(
  lines: readonly Line[],
  makeupOf: (variationId: string) => Makeup,
): (Line & Pick<Makeup, 'parts'>)[] {
  return lines.map((line) => ({
    ...line,
    parts: line.parts === undefined ? makeupOf(line.variation_id).parts : line.parts,
  }))
}

export async function withParts<Line extends LineToMakeUp>(
  db: Db,
  lines: readonly Line[],
): Promise<(Line & Pick<Makeup, 'parts'>)[]> {
  return madeUp(
    lines,
    await findMakeup(
      db,
      lines.filter((line) => line.parts === undefined),
    ),
  )
}
