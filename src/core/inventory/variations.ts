import { Can } from '@shared/permissions'
import { z } from 'zod'
import { searchVariations } from '../catalog/search'
import { type VariationView, viewVariations } from '../catalog/views'
import { query } from '../engine/entries'
import { Id, page, text } from '../engine/fields'
import type { Db } from '../tables'

const VIEW_TABLES = ['products', 'variations', 'stock_levels', 'variation_costs'] as const

async function findWindow(
  db: Db,
  { search, offset, limit }: { search: string; offset: number; limit: number },
): Promise<{ ids: string[]; total: number }> {
  if (search) {
    const ids = await searchVariations(db, search)
    return { ids: ids.slice(offset, offset + limit), total: ids.length }
  }
  const rows = await db
    .selectFrom('products')
    // A cross join makes SQLite walk the products in their index's order, instead of sorting every variation.
    .crossJoin('variations')
    .whereRef('variations.product_id', '=', 'products.id')
    .select('variations.id')
    .orderBy('products.display_id', 'desc')
    .orderBy('variations.display_id')
    .limit(limit)
    .offset(offset)
    .execute()
  const { total } = await db
    .selectFrom('variations')
    .select((row) => row.fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow()
  return { ids: rows.map((row) => row.id), total }
}

function asSeenFrom(warehouseId: string, variation: VariationView): VariationView {
  const level = variation.variations_warehouses.find((one) => one.warehouse_id === warehouseId)
  return {
    ...variation,
    actual_remain_quantity: level?.actual_remain_quantity ?? 0,
    remain_quantity: level?.remain_quantity ?? 0,
  }
}

/** One window of the product list, newest product first. A warehouse narrows the figures, not the rows. */
export const variationPage = query({
  name: 'inventory.variations',
  needs: Can.ManageProducts,
  reads: VIEW_TABLES,
  input: z.strictObject({ search: text(200).default(''), warehouse_id: Id.optional(), ...page }),
  async run(db, { warehouse_id, ...window }, { actor }) {
    const { ids, total } = await findWindow(db, window)
    const variations = await viewVariations(db, ids, actor)
    return { rows: warehouse_id ? variations.map((one) => asSeenFrom(warehouse_id, one)) : variations, total }
  },
})

export const variationDetail = query({
  name: 'inventory.variation',
  needs: Can.ManageProducts,
  reads: VIEW_TABLES,
  input: z.strictObject({ variation_id: Id }),
  async run(db, { variation_id }, { actor }) {
    return (await viewVariations(db, [variation_id], actor))[0] ?? null
  },
})
