import type { Day } from '@shared/dates'
import { refusal } from '@shared/failure'
import { searchText } from '@shared/search'
import { codeKey } from '@shared/text'
import { sql } from 'kysely'
import { naturalId } from '../engine/ids'
import { forKeys } from '../engine/rows'
import type { Db } from '../tables'
import type { Lot, LotLevel } from './tables'

export function lotId(variationId: string, code: string): string {
  return naturalId('lot', variationId, codeKey(code))
}

export function newLot(variation_id: string, code: string, expires_on: Day | null, now: number): Lot {
  const id = lotId(variation_id, code)
  return { id, variation_id, code, expires_on, search_text: searchText([code]), inserted_at: now }
}

export function lotsOf(db: Db, variationIds: readonly string[]): Promise<Lot[]> {
  return forKeys(variationIds, (ids) => db.selectFrom('lots').selectAll().where('variation_id', 'in', ids))
}

export async function requireLot(db: Db, id: string): Promise<Lot> {
  const lot = await db.selectFrom('lots').selectAll().where('id', '=', id).executeTakeFirst()
  if (!lot) throw refusal('lots.errors.notFound')
  return lot
}

export function heldLevelsOf(db: Db, variationIds: readonly string[]): Promise<LotLevel[]> {
  return forKeys(variationIds, (ids) =>
    db
      .selectFrom('lot_levels')
      .selectAll()
      .where('variation_id', 'in', ids)
      // Written out, so that SQLite sees that the partial index applies.
      .where('on_hand_milli', '>', sql.lit(0)),
  )
}

/** Null stands for the stock without a lot. */
export function inLeavingOrder(lots: readonly Lot[], today: Day): (Lot | null)[] {
  const keyOf = (lot: Lot): string =>
    `${lot.expires_on ?? ''} ${String(lot.inserted_at).padStart(16, '0')} ${lot.code}`
  const sorted = lots.toSorted((one, other) => (keyOf(one) < keyOf(other) ? -1 : 1))
  return [
    ...sorted.filter((lot) => lot.expires_on !== null && lot.expires_on >= today),
    null,
    ...sorted.filter((lot) => lot.expires_on === null),
    ...sorted.filter((lot) => lot.expires_on !== null && lot.expires_on < today),
  ]
}
