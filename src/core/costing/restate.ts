import { allocate, scale, sum } from '@shared/arithmetic'
import { present } from '@shared/collections'
import type { Db } from '../tables'
import type { CostEntry, Valuation } from './tables'
import { issue, receive, revalue, worth } from './valuation'

type Amount = Pick<CostEntry, 'quantity_milli' | 'value'>

/** A variation's entries, from the earliest receipt that any of them amends. */
async function entriesToReplay(db: Db, unsaved: readonly CostEntry[]): Promise<readonly CostEntry[]> {
  let entries = unsaved
  for (;;) {
    const first = present(entries[0])
    const from = entries.reduce((least, entry) => Math.min(least, entry.amends_from || least), first.position)
    if (from === first.position) return entries
    const earlier = await db
      .selectFrom('cost_entries')
      .selectAll()
      .where('variation_id', '=', first.variation_id)
      .where('position', '>=', from)
      .where('position', '<', first.position)
      .orderBy('position')
      .execute()
    entries = [...earlier, ...entries]
  }
}

/** The receipts of amended lines, as they would have been had everything been known when they came. */
function amendedReceipts(entries: readonly CostEntry[]): Map<CostEntry, Amount> {
  const amendments = Map.groupBy(entries, (entry) => entry.amends_line_id)
  const receipts = entries.filter(
    ({ line_id, amends_line_id, quantity_milli, basis }) =>
      line_id && amendments.has(line_id) && !amends_line_id && quantity_milli > 0 && basis !== 'back',
  )
  const amended = new Map<CostEntry, Amount>()
  for (const [lineId, ofLine] of Map.groupBy(receipts, (entry) => entry.line_id)) {
    const all = [...ofLine, ...present(amendments.get(lineId))]
    const quantities = allocate(
      sum(all, (entry) => entry.quantity_milli),
      ofLine.map((entry) => entry.quantity_milli),
    )
    // Goods sent back on another line take their share of its value as it is known today.
    const own = all.filter((entry) => entry.line_id === lineId)
    const ownQuantity = sum(own, (entry) => entry.quantity_milli)
    const ownValue = sum(own, (entry) => entry.value)
    const kept = sum(quantities, (quantity) => quantity)
    const values = allocate(kept > 0 ? scale(ownValue, kept, ownQuantity) : 0, quantities)
    for (const [index, entry] of ofLine.entries()) {
      amended.set(entry, { quantity_milli: present(quantities[index]), value: present(values[index]) })
    }
  }
  return amended
}

/**
 * What a variation's stock would be worth today, had its amended receipts been right from the start.
 * No stored entry changes: the caller posts the difference as a correction, dated today.
 */
export async function restate(db: Db, today: Valuation, unsaved: readonly CostEntry[]): Promise<Valuation> {
  const entries = await entriesToReplay(db, unsaved)
  const amended = amendedReceipts(entries)
  const departed = new Map<string | null, Amount>()
  let stock: Valuation = {
    quantity_milli: today.quantity_milli - sum(entries, (entry) => entry.quantity_milli),
    value: today.value - sum(entries, (entry) => entry.value + entry.correction),
    unit_cost: present(entries[0]).unit_cost_before,
  }

  function incomingValue(entry: CostEntry): number {
    const left = entry.basis === 'back' ? departed.get(entry.line_id) : undefined
    if (left?.quantity_milli) return scale(left.value, entry.quantity_milli, left.quantity_milli)
    return entry.basis === 'average' ? worth(stock, entry.quantity_milli) : entry.value
  }

  for (const [index, entry] of entries.entries()) {
    if (entry.amends_line_id) continue
    if (!entry.movement_id) {
      stock = revalue(stock, entries[index + 1]?.unit_cost_before ?? today.unit_cost).after
      continue
    }
    const quantity = amended.get(entry)?.quantity_milli ?? entry.quantity_milli
    if (quantity === 0) continue
    const step =
      quantity < 0
        ? issue(stock, -quantity)
        : receive(stock, quantity, amended.get(entry)?.value ?? incomingValue(entry))
    stock = step.after
    if (quantity < 0) departed.set(entry.line_id, { quantity_milli: quantity, value: step.value })
  }
  return stock
}
