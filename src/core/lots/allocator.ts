import { sum } from '@shared/arithmetic'
import type { Day } from '@shared/dates'
import type { PostedMovement } from '../stock/types'
import type { LotBook } from './book'
import { inLeavingOrder } from './store'
import type { LotMovement } from './tables'

/** A lot, or null for the stock without one, and the most to take of it. */
export type Wish = [lotId: string | null, most: number]

const ALL = Number.POSITIVE_INFINITY

export function trailOf(movement: PostedMovement): string | null {
  return movement.origin_line_id ?? movement.line_id
}

/** The lots of which these entries, times `sign`, add up to more than nothing. */
function balances(entries: readonly LotMovement[], sign: 1 | -1): [string, number][] {
  return [...Map.groupBy(entries, (entry) => entry.lot_id)]
    .map(([id, ofLot]): [string, number] => [id, sign * sum(ofLot, (entry) => entry.on_hand_milli)])
    .filter(([, milli]) => milli > 0)
}

/** Decides which lots each movement takes or brings. `onHand` is always its warehouse's stock before it. */
export class Allocator {
  private readonly book: LotBook
  private readonly today: Day
  private readonly trails: Map<string | null, LotMovement[]>

  constructor(book: LotBook, today: Day, earlier: readonly LotMovement[]) {
    this.book = book
    this.today = today
    this.trails = Map.groupBy(earlier, (entry) => entry.trail_id)
  }

  private trail(movement: PostedMovement): LotMovement[] {
    const id = trailOf(movement)
    const entries = this.trails.get(id) ?? []
    if (id !== null) this.trails.set(id, entries)
    return entries
  }

  private post(movement: PostedMovement, lotId: string, milli: number): void {
    const cause = { movement_id: movement.id, line_id: movement.line_id, trail_id: trailOf(movement) }
    this.trail(movement).push(this.book.post(movement, lotId, milli, cause))
  }

  /** What the movement's line brought to its warehouse, and then what came back on the line that it answers. */
  broughtBefore(movement: PostedMovement): Wish[] {
    const here = this.trail(movement).filter((entry) => entry.warehouse_id === movement.warehouse_id)
    const own = here.filter((entry) => entry.line_id === movement.line_id)
    const cameBack = here.filter((entry) => entry.on_hand_milli > 0 || entry.line_id !== entry.trail_id)
    const ownLots = balances(own, 1)
    return ownLots.length > 0 || !movement.origin_line_id ? ownLots : balances(cameBack, 1)
  }

  /** Takes what is wished for as far as it is there, and the rest by expiry. What is left is oversold. */
  takeOut(movement: PostedMovement, onHand: number, wishes: readonly Wish[]): void {
    const byExpiry = inLeavingOrder(this.book.lotsAt(movement), this.today)
    let loose = Math.max(0, onHand - this.book.heldInLots(movement))
    let rest = -movement.on_hand_milli
    for (const [id, most] of [...wishes, ...byExpiry.map((lot): Wish => [lot?.id ?? null, ALL])]) {
      const taken = Math.min(rest, most, id === null ? loose : this.book.held(movement, id))
      rest -= taken
      if (id === null) loose -= taken
      else if (taken > 0) this.post(movement, id, -taken)
    }
  }

  /** The lots that left on the movement's trail and are still away; first those that left from here. */
  private stillAway(movement: PostedMovement): [string, number][] {
    const trail = this.trail(movement)
    const leftHere = (id: string): number =>
      Number(trail.find((entry) => entry.lot_id === id)?.warehouse_id === movement.warehouse_id)
    return balances(trail, -1).sort(([one], [other]) => leftHere(other) - leftHere(one))
  }

  private namedLot(movement: PostedMovement): string | undefined {
    const { variation_id, lot, expires_on = null } = movement
    const away = this.stillAway(movement)
    const code = lot ?? (away.length === 0 ? expires_on : null)
    if (code === null) return undefined
    // Goods that return keep their lot's date, though it may have been corrected since their line was written.
    const known = this.book.find(variation_id, code)
    const hasMoved = this.trail(movement).some((entry) => entry.lot_id === known?.id)
    return this.book.name(variation_id, code, hasMoved && known?.expires_on ? null : expires_on).id
  }

  bringIn(movement: PostedMovement, onHand: number): void {
    const named = this.namedLot(movement)
    const sources: [string, number][] = named ? [[named, ALL]] : this.stillAway(movement)
    let rest = movement.on_hand_milli
    for (const [id, most] of sources) {
      const brought = Math.min(rest, most)
      rest -= brought
      if (brought > 0) this.post(movement, id, brought)
    }
    // Pieces that were sold before they came have already left.
    let oversold = this.book.heldInLots(movement) - Math.max(0, onHand + movement.on_hand_milli)
    for (const [id] of sources) {
      const gone = Math.min(oversold, this.book.held(movement, id))
      if (gone <= 0) continue
      oversold -= gone
      this.book.post(movement, id, -gone, { movement_id: movement.id, line_id: null, trail_id: null })
    }
  }
}
