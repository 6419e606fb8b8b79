import { scale } from '@shared/arithmetic'
import { fromMilli } from '@shared/quantity'
import { forKeys } from '../engine/rows'
import type { Db } from '../tables'

/** The part of an id that all rows made by one command share. */
const COMMAND_PREFIX_LENGTH = 30

export interface MovementDetails {
  lots: { id: string; code: string; quantity: number }[]
  /** What the goods were worth. Null for a user who may not see costs, and where none moved. */
  value: number | null
  /** Stock that was already there was put into a lot, or taken out of it. */
  is_sorting: boolean
}

/** A movement is costed by its own command, so its cost is found by the key, and writes need no further index. */
async function costsOf(
  db: Db,
  movementIds: readonly string[],
): Promise<Map<string | null, { value: number; quantity_milli: number }>> {
  const costs = []
  for (const [prefix, ids] of Map.groupBy(movementIds, (id) => id.slice(0, COMMAND_PREFIX_LENGTH))) {
    const ofCommand = db
      .selectFrom('cost_entries')
      .select(['movement_id', 'value', 'quantity_milli'])
      .where('id', '>', prefix)
      .where('id', '<', `${prefix}g`)
    costs.push(...(await forKeys(ids, (some) => ofCommand.where('movement_id', 'in', some))))
  }
  return new Map(costs.map((cost) => [cost.movement_id, cost]))
}

/** `rows` are of the stock ledger, or with `isOfLot` of one lot's. */
export async function findDetails(
  db: Db,
  rows: readonly { id: string; on_hand_milli: number }[],
  { isOfLot, showsValues }: { isOfLot: boolean; showsValues: boolean },
): Promise<(row: { id: string; on_hand_milli: number }) => MovementDetails> {
  const ids = rows.flatMap((row) => (row.on_hand_milli === 0 ? [] : row.id))
  const parts = await forKeys(ids, (some) =>
    db
      .selectFrom('lot_movements as part')
      .innerJoin('lots', 'lots.id', 'part.lot_id')
      .select(['part.id', 'movement_id', 'lot_id', 'code', 'on_hand_milli'])
      .where(isOfLot ? 'part.id' : 'movement_id', 'in', some)
      .orderBy('part.id'),
  )
  const partsOf = Map.groupBy(parts, (part) => (isOfLot ? part.id : part.movement_id))
  const movementIds = isOfLot ? parts.flatMap((part) => part.movement_id ?? []) : ids
  const costs = await costsOf(db, showsValues ? movementIds : [])
  return ({ id, on_hand_milli }) => {
    const own = partsOf.get(id) ?? []
    const movementId = isOfLot ? (own[0]?.movement_id ?? null) : id
    const cost = costs.get(movementId)
    return {
      lots: own.map((part) => ({
        id: part.lot_id,
        code: part.code,
        quantity: fromMilli(part.on_hand_milli),
      })),
      value: cost?.quantity_milli
        ? Math.sign(on_hand_milli) *
            scale(Math.abs(cost.value), Math.abs(on_hand_milli), Math.abs(cost.quantity_milli)) || 0
        : null,
      is_sorting: movementId === null,
    }
  }
}
