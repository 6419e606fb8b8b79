import { STOCKED_KINDS } from '@shared/catalog/kinds'
import type { SelectQueryBuilder } from 'kysely'
import { readCategories } from '../catalog/categories'
import { forKeys } from '../engine/rows'
import type { Db, Tables } from '../tables'
import type { Stocktake } from './store'

type Variations = SelectQueryBuilder<Tables, 'variations' | 'products', { id: string }>

/** In an object, because a query that is awaited by itself throws. */
async function inScope(db: Db, { document, plan }: Stocktake): Promise<{ variations: Variations }> {
  const stocked = db
    .selectFrom('variations')
    .innerJoin('products', 'products.id', 'variations.product_id')
    .select('variations.id')
    .where('products.kind', 'in', STOCKED_KINDS)
  if (plan.category_id) {
    const below = (await readCategories(db)).below(plan.category_id).map(({ id }) => id)
    return { variations: stocked.where('products.category_id', 'in', [plan.category_id, ...below]) }
  }
  if (plan.shelf_line === null) return { variations: stocked }
  const shelved = db
    .selectFrom('variation_shelves')
    .select('variation_id')
    .where('warehouse_id', '=', document.warehouse_id)
    .where('shelf', 'like', `${plan.shelf_line}.%`)
  return { variations: stocked.where('variations.id', 'in', shelved) }
}

/** Those that it may not count. One stray piece would otherwise pass for all of its kind in the warehouse. */
export async function outsideScope(
  db: Db,
  stocktake: Stocktake,
  ids: readonly string[],
): Promise<Set<string>> {
  const { variations } = await inScope(db, stocktake)
  const inside = await forKeys(ids, (some) => variations.where('variations.id', 'in', some))
  const known = new Set(inside.map(({ id }) => id))
  return new Set(ids.filter((id) => !known.has(id)))
}

/** What it should count: all in its scope that the warehouse holds, or has held and the shop still sells. */
export async function expectedIds(db: Db, stocktake: Stocktake): Promise<string[]> {
  if (stocktake.plan.scope === 'scanned') return []
  const { variations } = await inScope(db, stocktake)
  const rows = await variations
    .innerJoin('stock_levels', 'stock_levels.variation_id', 'variations.id')
    .where('stock_levels.warehouse_id', '=', stocktake.document.warehouse_id)
    .where((row) => row.or([row('on_hand_milli', '<>', 0), row('variations.is_hidden', '=', 0)]))
    .orderBy('variations.id')
    .execute()
  return rows.map(({ id }) => id)
}
