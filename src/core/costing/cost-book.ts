import { scale } from '@shared/arithmetic'
import { byId } from '@shared/collections'
import { MILLI } from '@shared/quantity'
import { type CommandContext, stamp } from '../engine/context'
import { forKeys, insertRows, saveRows } from '../engine/rows'
import type { CostedLine, PostedMovement } from '../stock/types'
import type { Db } from '../tables'
import type { CostEntry, LineCost, Valuation } from './tables'
import { issue, NOTHING_IN_STOCK, receive, revalue, type ValuationStep, worth } from './valuation'

/** The goods of one line that are off the shelf, and what they cost when they left. */
interface Departed {
  quantity_milli: number
  value: number
}

/** The cost records that one command touches, worked on in memory and saved together. */
export class CostBook {
  private valuations = new Map<string, Valuation>()
  private lineCosts = new Map<string, LineCost>()
  private readonly departed = new Map<string | null, Departed>()
  private readonly entries: CostEntry[] = []
  private readonly changedLines = new Map<string, LineCost>()

  constructor(private readonly context: CommandContext) {}

  async load(db: Db, keys: { variations: string[]; lines: string[]; movedLines: string[] }): Promise<void> {
    this.valuations = byId(
      await forKeys(keys.variations, (ids) =>
        db.selectFrom('variation_costs').selectAll().where('id', 'in', ids),
      ),
    )
    this.lineCosts = byId(
      await forKeys(keys.lines, (ids) => db.selectFrom('line_costs').selectAll().where('id', 'in', ids)),
    )
    const earlier = await forKeys(keys.movedLines, (ids) =>
      db
        .selectFrom('cost_entries')
        .select(['line_id', 'quantity_milli', 'value'])
        .where('line_id', 'in', ids),
    )
    for (const entry of earlier) this.trackDeparted(entry)
  }

  async save(tx: Db): Promise<void> {
    const changed = new Set(this.entries.map((entry) => entry.variation_id))
    await insertRows(tx, 'cost_entries', this.entries)
    await saveRows(
      tx,
      'variation_costs',
      [...changed].map((id) => ({ ...this.stockOf(id), id })),
    )
    await saveRows(tx, 'line_costs', [...this.changedLines.values()])
  }

  /** Until its goods move, a line carries the average; a returned one, its share of the sold line's cost. */
  estimate(line: CostedLine): void {
    const { origin } = line
    if (!origin) {
      this.setLineCost(line.id, line.document_id, worth(this.stockOf(line.variation_id), line.quantity_milli))
      return
    }
    const soldCost = this.lineCosts.get(origin.line_id)?.cost ?? 0
    const costOfFirst = (milli: number): number => scale(soldCost, milli, origin.quantity_milli)
    const before = origin.returned_before_milli
    this.setLineCost(
      line.id,
      line.document_id,
      costOfFirst(before + line.quantity_milli) - costOfFirst(before),
    )
  }

  move(movement: PostedMovement): void {
    const { variation_id, line_id, document_id, on_hand_milli: quantity } = movement
    const stock = this.stockOf(variation_id)
    const step =
      quantity < 0 ? issue(stock, -quantity) : receive(stock, quantity, this.incomingValue(movement))
    this.record(step, { variation_id, movement_id: movement.id, line_id, quantity_milli: quantity })
    if (!line_id || !document_id) return
    const departed = this.trackDeparted({ line_id, quantity_milli: quantity, value: step.value })
    const lineQuantity = movement.line_quantity_milli
    // Goods that come back to their own order leave its cost as it was: reports show both the sale and the return.
    if (lineQuantity && (quantity < 0 ? departed.quantity_milli > 0 : departed.quantity_milli < 0)) {
      this.setLineCost(line_id, document_id, scale(departed.value, lineQuantity, departed.quantity_milli))
    }
  }

  revalue(variation_id: string, unitCost: number): void {
    const step = revalue(this.stockOf(variation_id), unitCost)
    this.record(step, { variation_id, movement_id: null, line_id: null, quantity_milli: 0 })
  }

  private incomingValue(movement: PostedMovement): number {
    const quantity = movement.on_hand_milli
    if (movement.unit_cost !== undefined) return scale(movement.unit_cost, quantity, MILLI)
    const departed = this.departed.get(movement.line_id)
    if (departed && departed.quantity_milli > 0)
      return scale(departed.value, quantity, departed.quantity_milli)
    const line = this.lineCosts.get(movement.line_id ?? '')
    if (line && movement.line_quantity_milli) return scale(line.cost, quantity, movement.line_quantity_milli)
    return worth(this.stockOf(movement.variation_id), quantity)
  }

  private stockOf(variationId: string): Valuation {
    return this.valuations.get(variationId) ?? NOTHING_IN_STOCK
  }

  private trackDeparted(entry: Pick<CostEntry, 'line_id' | 'quantity_milli' | 'value'>): Departed {
    const departed = this.departed.get(entry.line_id) ?? { quantity_milli: 0, value: 0 }
    departed.quantity_milli -= entry.quantity_milli
    departed.value -= entry.value
    this.departed.set(entry.line_id, departed)
    return departed
  }

  private setLineCost(id: string, document_id: string, cost: number): void {
    if ((this.lineCosts.get(id)?.cost ?? 0) === cost) return
    this.lineCosts.set(id, { id, document_id, cost })
    this.changedLines.set(id, { id, document_id, cost })
  }

  private record(
    { after, value, correction }: ValuationStep,
    subject: Pick<CostEntry, 'variation_id' | 'movement_id' | 'line_id' | 'quantity_milli'>,
  ): void {
    this.valuations.set(subject.variation_id, after)
    this.entries.push({ id: this.context.newId(), ...subject, value, correction, ...stamp(this.context) })
  }
}
