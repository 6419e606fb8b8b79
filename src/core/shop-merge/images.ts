import { unique } from '@shared/collections'
import { forKeys } from '../engine/rows'
import type { Db } from '../tables'

/** A picture's id follows from its bytes, so it is the same in every shop. */
export async function missingImages(db: Db, wanted: readonly (string | null)[]): Promise<string[]> {
  const ids = unique(wanted.flatMap((id) => id ?? []))
  const held = await forKeys(ids, (some) => db.selectFrom('images').select('id').where('id', 'in', some))
  const heldIds = new Set(held.map(({ id }) => id))
  return ids.filter((id) => !heldIds.has(id))
}
