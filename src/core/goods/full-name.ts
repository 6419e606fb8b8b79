import { present } from '@shared/collections'
import { requireVariations } from '../catalog/store'
import type { Db } from '../tables'

/** What a refusal calls a variation. */
export async function fullName(db: Db, variationId: string): Promise<string> {
  const { product_name, name } = present((await requireVariations(db, [variationId])).get(variationId))
  return [product_name, name].filter(Boolean).join(' · ')
}
