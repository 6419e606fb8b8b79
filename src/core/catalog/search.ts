import { PRODUCT_KINDS, type ProductKind } from '@shared/catalog/kinds'
import { rankMatches, searchText, searchWords } from '@shared/search'
import { sql } from 'kysely'
import { changedSince, type Follower } from '../engine/changes'
import { forKeys, saveRows } from '../engine/rows'
import type { Db } from '../tables'
import { unitsOf } from './units'

export const variationIndex: Follower = {
  name: 'variation_index',
  follows: ['products', 'variations'],
  async catchUp(tx, sinceVersion) {
    const ofChangedProducts = await forKeys(await changedSince(tx, 'products', sinceVersion), (ids) =>
      tx.selectFrom('variations').select('id').where('product_id', 'in', ids),
    )
    const changed = [
      ...(await changedSince(tx, 'variations', sinceVersion)),
      ...ofChangedProducts.map((row) => row.id),
    ]
    await forKeys(changed, (ids) => tx.deleteFrom('variation_index').where('id', 'in', ids))
    const variations = await forKeys(changed, (ids) =>
      tx
        .selectFrom('variations')
        .innerJoin('products', 'products.id', 'variations.product_id')
        .selectAll('variations')
        .select(['products.name as product_name', 'products.custom_id as product_code'])
        .where('variations.id', 'in', ids),
    )
    const entries = variations.map((row) => ({
      id: row.id,
      text: searchText([
        row.product_name,
        row.name,
        row.custom_id,
        row.barcode,
        row.product_code,
        ...unitsOf(row).map(({ barcode }) => barcode),
      ]),
    }))
    await saveRows(tx, 'variation_index', entries)
  },
}

/** The variations that match a search, best first, then by product and number. */
export async function searchVariations(
  db: Db,
  search: string,
  kinds: readonly ProductKind[] = PRODUCT_KINDS,
): Promise<{ id: string; product_id: string }[]> {
  const candidates = await db
    .selectFrom('variation_index')
    // Cross joins make SQLite read the texts first, and look up only the rows that match.
    .crossJoin('variations')
    .crossJoin('products')
    .whereRef('variations.id', '=', 'variation_index.id')
    .whereRef('products.id', '=', 'variations.product_id')
    .select(['variation_index.id', 'variation_index.text', 'variations.product_id'])
    .where((row) => row.and(searchWords(search).map((word) => sql<boolean>`instr(text, ${word}) > 0`)))
    .where('products.kind', 'in', kinds)
    .orderBy('products.display_id', 'desc')
    .orderBy('variations.display_id')
    .execute()
  return rankMatches(search, candidates, (row) => row.text)
}
