import { sum } from '@shared/arithmetic'
import { present } from '@shared/collections'
import { type Day, formatDay } from '@shared/dates'
import { refusal } from '@shared/failure'
import { type CommandContext, stamp } from '../engine/context'
import { insertRows, saveRows } from '../engine/rows'
import type { Db } from '../tables'
import { heldLevelsOf, lotId, newLot } from './store'
import type { Lot, LotLevel, LotMovement } from './tables'

export type Place = Pick<LotLevel, 'variation_id' | 'warehouse_id'>
export type Cause = Pick<LotMovement, 'movement_id' | 'line_id' | 'trail_id'>

const placeKey = (place: Place): string => place.variation_id + place.warehouse_id

/** Some variations' lots and balances while one command changes them. It is the only writer of their ledger. */
export class LotBook {
  private readonly context: CommandContext
  private readonly lots = new Map<string, Lot>()
  /** By place, and then by lot. */
  private readonly levels = new Map<string, Map<string, LotLevel>>()
  private readonly changedLots = new Map<string, Lot>()
  private readonly changedLevels = new Set<LotLevel>()
  private readonly entries: LotMovement[] = []

  private constructor(context: CommandContext) {
    this.context = context
  }

  /** `lots` are all those of the variations concerned. */
  static async open(db: Db, context: CommandContext, lots: readonly Lot[]): Promise<LotBook> {
    const book = new LotBook(context)
    for (const lot of lots) book.lots.set(lot.id, lot)
    const variationIds = lots.map((lot) => lot.variation_id)
    for (const level of await heldLevelsOf(db, variationIds)) book.levelsAt(level).set(level.lot_id, level)
    return book
  }

  private levelsAt(place: Place): Map<string, LotLevel> {
    const levels = this.levels.get(placeKey(place)) ?? new Map<string, LotLevel>()
    this.levels.set(placeKey(place), levels)
    return levels
  }

  find(variationId: string, code: string): Lot | undefined {
    return this.lots.get(lotId(variationId, code))
  }

  /** The lot of this code, made if it is new. One lot cannot have two expiry dates. */
  name(variationId: string, code: string, expires_on: Day | null): Lot {
    const known = this.find(variationId, code)
    if (known && (expires_on === null || expires_on === known.expires_on)) return known
    if (known?.expires_on) {
      this.context.conflict(
        refusal('lots.errors.otherExpiry', { lot: known.code, day: formatDay(known.expires_on) }),
      )
      return known
    }
    const lot = known ? { ...known, expires_on } : newLot(variationId, code, expires_on, this.context.now)
    this.lots.set(lot.id, lot)
    this.changedLots.set(lot.id, lot)
    return lot
  }

  lotsAt(place: Place): Lot[] {
    return [...this.levelsAt(place).keys()].map((id) => present(this.lots.get(id)))
  }

  held(place: Place, lot_id: string): number {
    return this.levelsAt(place).get(lot_id)?.on_hand_milli ?? 0
  }

  heldInLots(place: Place): number {
    return sum([...this.levelsAt(place).values()], (level) => level.on_hand_milli)
  }

  post(place: Place, lot_id: string, on_hand_milli: number, cause: Cause): LotMovement {
    const { variation_id, warehouse_id } = place
    const levels = this.levelsAt(place)
    const id = `${lot_id}:${warehouse_id}`
    const level = levels.get(lot_id) ?? { id, lot_id, variation_id, warehouse_id, on_hand_milli: 0 }
    levels.set(lot_id, level)
    level.on_hand_milli += on_hand_milli
    this.changedLevels.add(level)
    const entry: LotMovement = {
      id: this.context.newId(),
      lot_id,
      warehouse_id,
      ...cause,
      on_hand_milli,
      on_hand_after_milli: level.on_hand_milli,
      ...stamp(this.context),
    }
    this.entries.push(entry)
    return entry
  }

  async save(tx: Db): Promise<void> {
    await saveRows(tx, 'lots', [...this.changedLots.values()])
    await saveRows(tx, 'lot_levels', [...this.changedLevels])
    await insertRows(tx, 'lot_movements', this.entries)
  }
}
