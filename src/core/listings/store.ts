import { byId, unique } from '@shared/collections'
import { type ListedGoods, listingKey } from '@shared/listings'
import { searchText } from '@shared/search'
import { naturalId } from '../engine/ids'
import { forKeys, saveRows } from '../engine/rows'
import type { Db } from '../tables'

export function listingId(goods: ListedGoods): string {
  return naturalId('listing', listingKey(goods))
}

/** The variation that each of these is linked to. A link without a shop account serves all of its source's. */
export async function linkedVariationIds(
  db: Db,
  all: readonly ListedGoods[],
): Promise<(string | undefined)[]> {
  const any = all.length > 0 && (await db.selectFrom('listings').select('id').limit(1).executeTakeFirst())
  if (!any) return []
  const wanted = all.map((goods) =>
    unique([goods.account, '']).map((account) => listingId({ ...goods, account })),
  )
  const rows = await forKeys(wanted.flat(), (ids) =>
    db.selectFrom('listings').select(['id', 'variation_id']).where('id', 'in', ids),
  )
  const variationIds = new Map(rows.map(({ id, variation_id }) => [id, variation_id]))
  return wanted.map((ids) => ids.map((id) => variationIds.get(id)).find(Boolean))
}

export function saveLinks(
  tx: Db,
  links: readonly (ListedGoods & { variation_id: string })[],
  now: number,
): Promise<void> {
  const rows = links.map((link) => ({
    id: listingId(link),
    ...link,
    search_text: searchText([link.account, link.sku, link.name, link.variation_name]),
    linked_at: now,
  }))
  return saveRows(tx, 'listings', [...byId(rows).values()])
}
