import { forKeys } from '../engine/rows'
import type { Db } from '../tables'

export type ShelfFinder = (variationId: string, warehouseId: string) => string | null

export async function findShelves(db: Db, variationIds: readonly string[]): Promise<ShelfFinder> {
  const rows = await forKeys(variationIds, (ids) =>
    db.selectFrom('variation_shelves').selectAll().where('variation_id', 'in', ids),
  )
  const shelves = new Map(rows.map((row) => [row.variation_id + row.warehouse_id, row.shelf]))
  return (variationId, warehouseId) => shelves.get(variationId + warehouseId) ?? null
}
