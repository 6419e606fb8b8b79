import { byId } from '@shared/collections'
import { combosFrom, milliTaken, type SoldLine } from '@shared/combos'
import type { Day } from '@shared/dates'
import type { Offer, Situation } from '@shared/promotions/offers'
import { prepared } from '../engine/prepared'
import { forKeys } from '../engine/rows'
import { freshAndFree, loadDatedLevels } from '../lots/expired'
import { levelId } from '../stock/ledger'
import type { Db } from '../tables'

interface Where {
  warehouse_id: string
  day: Day
  /** What the order being edited already holds there, which is still its own to give. */
  ownLines: readonly SoldLine[]
}

const partsOf = prepared((db, ids: string[]) =>
  db.selectFrom('combo_parts').selectAll().where('combo_id', 'in', ids),
)

const kindsOf = prepared((db, ids: string[]) =>
  db
    .selectFrom('variations')
    .innerJoin('products', 'products.id', 'variations.product_id')
    .leftJoin('removed_products', 'removed_products.id', 'products.id')
    .select(['variations.id', 'kind', 'allow_oversell'])
    .where('removed_products.id', 'is', null)
    .where('variations.id', 'in', ids),
)

/** A gift that never runs out is left out, and one whose product was removed has none. */
export async function giftStock(
  db: Db,
  offers: readonly Offer[],
  { warehouse_id, day, ownLines }: Where,
): Promise<Situation['gift_stock']> {
  const giftIds = offers.flatMap(({ gifts }) => gifts.map((gift) => gift.variation_id))
  const parts = await forKeys(giftIds, (ids) => partsOf(db, ids))
  const variations = byId(
    await forKeys([...giftIds, ...parts.map((part) => part.variation_id)], (ids) => kindsOf(db, ids)),
  )
  const keyOf = (variation_id: string): string => levelId({ variation_id, warehouse_id })
  const levels = await loadDatedLevels(db, [...variations.keys()].map(keyOf), day)

  function sellable(id: string): number {
    const variation = variations.get(id)
    if (!variation) return 0
    if (variation.kind === 'combo')
      return combosFrom(
        parts.filter((part) => part.combo_id === id),
        sellable,
      )
    if (variation.kind === 'service' || variation.allow_oversell) return Infinity
    const level = levels.get(keyOf(id))
    return (level ? freshAndFree(level) : 0) + milliTaken(ownLines, id)
  }

  return Object.fromEntries(giftIds.map((id) => [id, sellable(id)]).filter(([, milli]) => milli !== Infinity))
}
