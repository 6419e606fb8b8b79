import { scale } from '@shared/arithmetic'
import { refusal } from '@shared/failure'
import { sumLines } from '@shared/order-totals'
import { Can } from '@shared/permissions'
import { toMilli } from '@shared/quantity'
import { z } from 'zod'
import type { CommandContext } from '../engine/context'
import { command } from '../engine/entries'
import { Count, Id } from '../engine/fields'
import { saveRows } from '../engine/rows'
import { costedLines } from '../stock/costed-lines'
import { settleDocuments } from '../stock/settle'
import type { Db } from '../tables'
import { settleCreditOfReturn } from './credit'
import { pointCreditOf } from './points-credit'
import { isAwaited, requireReturn, returnHoldings } from './store'
import { type Return, type ReturnItem, ReturnStatus, type ReturnWithItems } from './tables'

/** Totals so far, so that saying them twice changes nothing. Lines that are left out keep their counts. */
export const PieceCounts = z
  .array(z.strictObject({ item_id: Id, quantity: Count, damaged: Count.default(0) }))
  .max(2000)

interface Counted {
  name: string
  quantity_milli: number
  received_milli: number
  damaged_milli: number
}

export function withCounts<Line extends Counted & { id: string }>(
  lines: readonly Line[],
  counts: z.output<typeof PieceCounts> | undefined,
): Line[] {
  if (!counts) return lines.map((line) => ({ ...line, received_milli: line.quantity_milli }))
  if (!counts.every(({ item_id }) => lines.some((line) => line.id === item_id)))
    throw refusal('errors.changedMeanwhile')
  return lines.map((line) => {
    const count = counts.findLast(({ item_id }) => item_id === line.id)
    return count
      ? { ...line, received_milli: toMilli(count.quantity), damaged_milli: toMilli(count.damaged) }
      : line
  })
}

export function refuseImpossibleCounts(lines: readonly Counted[]): void {
  for (const { name, quantity_milli, received_milli, damaged_milli } of lines) {
    if (received_milli > quantity_milli) throw refusal('returns.errors.moreThanExpected', { name })
    if (damaged_milli > received_milli) throw refusal('returns.errors.moreDamaged', { name })
  }
}

/** Pieces that never came count as kept by the buyer: they are not refunded, and may be returned later. */
function withoutMissing(context: CommandContext, item: ReturnItem): ReturnItem {
  const { id, return_id, quantity_milli: expected, received_milli: received } = item
  if (received === expected) return item
  // The line is its own origin, which gives it the received pieces' share of its cost.
  const origin = { line_id: id, quantity_milli: expected, returned_before_milli: 0 }
  context.emit({
    type: 'lines.recorded',
    lines: costedLines({ ...item, quantity_milli: received }, return_id, origin),
  })
  return {
    ...item,
    quantity_milli: received,
    missing_milli: expected - received,
    total: scale(item.total, received, expected),
    discount: scale(item.discount, received, expected),
    tax: scale(item.tax, received, expected),
  }
}

/** Saves the counts that the lines carry, and restocks to match. */
export async function receiveReturn(
  tx: Db,
  context: CommandContext,
  counted: ReturnWithItems,
  { isFinal = false } = {},
): Promise<Return> {
  refuseImpossibleCounts(counted.items)
  if (counted.items.every((item) => item.received_milli === 0)) throw refusal('returns.errors.nothingCame')
  const isShort = counted.items.some((item) => item.received_milli < item.quantity_milli)
  const items = isFinal ? counted.items.map((item) => withoutMissing(context, item)) : counted.items
  const status = isShort && !isFinal ? ReturnStatus.PartlyReceived : ReturnStatus.Received
  const totals = sumLines(items)
  const points_credit =
    isShort && isFinal
      ? await pointCreditOf(tx, { ...counted.document, ...totals })
      : counted.document.points_credit
  const changes = { status, ...totals, points_credit }
  const document = { ...counted.document, ...changes }
  await saveRows(tx, 'return_items', items)
  await tx.updateTable('returns').set(changes).where('id', '=', document.id).execute()
  context.emit({ type: 'sales.changed', ids: [document.id] })
  await settleDocuments(tx, context, [returnHoldings({ document, items })])
  if (isShort && isFinal) await settleCreditOfReturn(tx, context, document.id)
  return document
}

function refuseMove(document: Return, to: number): never {
  throw refusal('orders.errors.moveNotAllowed', { order: document.display_id, from: document.status, to })
}

export const receive = command({
  name: 'returns.receive',
  kind: 'fact',
  isBinding: true,
  needs: Can.ManageOrders,
  public: true,
  input: z.strictObject({
    return_id: Id,
    /** The default is that everything came. */
    items: PieceCounts.optional(),
    /** No more will come: the return is closed, and is worth only what came. */
    is_final: z.boolean().default(false),
  }),
  async run(tx, { return_id: id, items: counts, is_final }, context) {
    const { document, items } = await requireReturn(tx, id)
    if (document.status === ReturnStatus.Received) {
      if (counts) context.conflict(refusal('returns.errors.alreadyReceived', { number: document.display_id }))
      return { id }
    }
    if (!isAwaited(document)) refuseMove(document, ReturnStatus.Received)
    await receiveReturn(tx, context, { document, items: withCounts(items, counts) }, { isFinal: is_final })
    return { id }
  },
})

export const cancel = command({
  name: 'returns.cancel',
  kind: 'request',
  needs: Can.ManageOrders,
  public: true,
  input: z.strictObject({ return_id: Id }),
  async run(tx, { return_id: id }, context) {
    const { document } = await requireReturn(tx, id)
    if (document.status === ReturnStatus.Canceled) return { id }
    if (document.status !== ReturnStatus.Expected) refuseMove(document, ReturnStatus.Canceled)
    await tx.updateTable('returns').set({ status: ReturnStatus.Canceled }).where('id', '=', id).execute()
    context.emit({ type: 'sales.changed', ids: [id] })
    await settleCreditOfReturn(tx, context, id)
    return { id }
  },
})
