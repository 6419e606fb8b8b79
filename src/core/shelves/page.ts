import { STOCKED_KINDS } from '@shared/catalog/kinds'
import { byId, present } from '@shared/collections'
import { Can } from '@shared/permissions'
import { fromMilli } from '@shared/quantity'
import { compareShelves } from '@shared/shelf'
import { z } from 'zod'
import { searchVariations } from '../catalog/search'
import { variationIdsForCode } from '../catalog/store'
import { type VariationView, viewVariations } from '../catalog/views'
import { query } from '../engine/entries'
import { Id, page, text } from '../engine/fields'
import type { Db } from '../tables'

export interface ShelfRow {
  id: string
  shelf: string | null
  variation: VariationView
  quantity: number
}

interface Shelved {
  id: string
  shelf: string | null
}

/** Text that begins like a position finds a line, a row or a shelf; any other finds goods. */
async function matcher(db: Db, search: string): Promise<(row: Shelved) => boolean> {
  if (search === '') return () => true
  const named = (await searchVariations(db, search)).map(({ id }) => id)
  const ids = new Set([...(await variationIdsForCode(db, search)), ...named])
  const position = `${search.toUpperCase().replace(/\.$/, '')}.`
  const isPosition = /^\d+\.([A-Z]+\.(\d+\.)?)?$/.test(position) && search.includes('.')
  return ({ id, shelf }) => (isPosition ? `${shelf}.`.startsWith(position) : ids.has(id))
}

/** One warehouse's shelves in walking order, or the goods in it that have no shelf. */
export const shelfPage = query({
  name: 'shelves.page',
  needs: Can.ManageProducts,
  reads: ['variation_shelves', 'stock_levels', 'products', 'variations'],
  input: z.strictObject({
    warehouse_id: Id,
    tab: z.enum(['shelved', 'unshelved']).default('shelved'),
    search: text(200).default(''),
    ...page,
  }),
  async run(db, { warehouse_id, tab, search, offset, limit }, { actor }) {
    const shelved = await db
      .selectFrom('variation_shelves')
      .select(['variation_id as id', 'shelf'])
      .where('warehouse_id', '=', warehouse_id)
      .orderBy('variation_id')
      .execute()
    const stocked = await db
      .selectFrom('stock_levels')
      .innerJoin('variations', 'variations.id', 'stock_levels.variation_id')
      .innerJoin('products', 'products.id', 'variations.product_id')
      .select(['variations.id', 'on_hand_milli'])
      .where('warehouse_id', '=', warehouse_id)
      .where('on_hand_milli', '<>', 0)
      .where('products.kind', 'in', STOCKED_KINDS)
      .orderBy('variations.id')
      .execute()
    const [shelves, stock, matches] = [byId(shelved), byId(stocked), await matcher(db, search)]
    const homeless = stocked.filter(({ id, on_hand_milli }) => on_hand_milli > 0 && !shelves.has(id))
    const lists: Record<typeof tab, Shelved[]> = {
      shelved: shelved.filter(matches),
      unshelved: homeless.map(({ id }) => ({ id, shelf: null })).filter(matches),
    }
    const byShelf = Map.groupBy(lists[tab], (row) => row.shelf)
    const walked = [...byShelf.keys()].sort(compareShelves).flatMap((shelf) => present(byShelf.get(shelf)))
    const window = walked.slice(offset, offset + limit)
    const ids = window.map(({ id }) => id)
    const variations = byId(await viewVariations(db, ids, actor))
    return {
      rows: window.map(
        (row): ShelfRow => ({
          ...row,
          variation: present(variations.get(row.id)),
          quantity: fromMilli(stock.get(row.id)?.on_hand_milli ?? 0),
        }),
      ),
      total: walked.length,
      counts: { shelved: lists.shelved.length, unshelved: lists.unshelved.length },
    }
  },
})
