import { sum } from '@shared/arithmetic'
import { byId, present } from '@shared/collections'
import type { Day } from '@shared/dates'
import { fromMilli } from '@shared/quantity'
import { levelId, loadLevels } from '../stock/ledger'
import type { Db } from '../tables'
import type { Place } from './book'
import { heldLevelsOf, inLeavingOrder, lotsOf } from './store'

export interface LotToPick {
  /** Null for pieces without a lot. */
  code: string | null
  expires_on: Day | null
  is_expired: boolean
  quantity: number
}

type LotFinder = (place: Place, milli: number) => LotToPick[]

/** The lots that would leave if that much left now. Nothing, where no lot would. */
export async function findLotsToPick(db: Db, places: readonly Place[], today: Day): Promise<LotFinder> {
  const held = await heldLevelsOf(
    db,
    places.map((place) => place.variation_id),
  )
  const lots = byId(
    await lotsOf(
      db,
      held.map((level) => level.variation_id),
    ),
  )
  const stock = await loadLevels(db, held)
  const heldAt = Map.groupBy(held, levelId)
  return (place, milli) => {
    const levels = new Map(heldAt.get(levelId(place))?.map((level) => [level.lot_id, level.on_hand_milli]))
    const loose = (stock.get(levelId(place))?.on_hand_milli ?? 0) - sum([...levels.values()], (one) => one)
    const here = [...levels.keys()].map((id) => present(lots.get(id)))
    let rest = milli
    const picks = inLeavingOrder(here, today).flatMap((lot) => {
      const taken = Math.min(rest, lot ? present(levels.get(lot.id)) : loose)
      if (taken <= 0) return []
      rest -= taken
      const expires_on = lot?.expires_on ?? null
      const is_expired = expires_on !== null && expires_on < today
      return { code: lot?.code ?? null, expires_on, is_expired, quantity: fromMilli(taken) }
    })
    return picks.some((pick) => pick.code !== null) ? picks : []
  }
}
