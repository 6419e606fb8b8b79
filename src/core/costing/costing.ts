import type { CommandContext } from '../engine/context'
import type { ShopEvent } from '../events'
import type { PostedMovement } from '../stock/types'
import type { Db } from '../tables'
import { CostBook } from './cost-book'

function physical(movements: readonly PostedMovement[]): PostedMovement[] {
  return movements.filter((movement) => movement.on_hand_milli !== 0)
}

/**
 * Values what a command did, in the order that it did it. This is a step of its own, writing only
 * confidential tables, so that a station which may not hold costs can still run every handler.
 */
export async function applyCosting(
  tx: Db,
  context: CommandContext,
  events: readonly ShopEvent[],
): Promise<void> {
  const movements = events.flatMap((event) => (event.type === 'stock.moved' ? physical(event.movements) : []))
  const lines = events.flatMap((event) => (event.type === 'lines.recorded' ? event.lines : []))
  const stated = events.filter((event) => event.type === 'cost.stated')
  const movedLines = movements.flatMap((movement) => movement.line_id ?? [])

  const book = new CostBook(context)
  await book.load(tx, {
    variations: [...movements, ...lines, ...stated].map((subject) => subject.variation_id),
    lines: [...movedLines, ...lines.flatMap((line) => line.origin?.line_id ?? [])],
    movedLines,
  })
  for (const event of events) {
    if (event.type === 'cost.stated') book.revalue(event.variation_id, event.unit_cost)
    if (event.type === 'lines.recorded') for (const line of event.lines) book.estimate(line)
    if (event.type === 'stock.moved') for (const movement of physical(event.movements)) book.move(movement)
  }
  await book.save(tx)
}
