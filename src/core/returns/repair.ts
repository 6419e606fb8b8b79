import { present } from '@shared/collections'
import { refusal } from '@shared/failure'
import { Can } from '@shared/permissions'
import { fromMilli, toMilli } from '@shared/quantity'
import { z } from 'zod'
import type { CommandContext } from '../engine/context'
import { command } from '../engine/entries'
import { Id, Quantity } from '../engine/fields'
import { requireOrder } from '../orders/store'
import { settleDocuments } from '../stock/settle'
import type { Db } from '../tables'
import { parcelLines, writeOff } from './parcel'
import { requireReturn, returnHoldings } from './store'

const Repair = z.strictObject({
  /** A return document, or the order of a refused parcel; and one of its lines. */
  document_kind: z.enum(['return', 'order']),
  document_id: Id,
  item_id: Id,
  quantity: Quantity,
})

type Repair = z.output<typeof Repair>

function lessDamaged<Line extends { id: string; name: string; damaged_milli: number }>(
  lines: readonly Line[],
  { item_id, quantity }: Repair,
): Line[] {
  const line = lines.find(({ id }) => id === item_id)
  if (!line) throw refusal('errors.invalid')
  const damaged_milli = line.damaged_milli - toMilli(quantity)
  if (damaged_milli < 0) {
    throw refusal('outgoing.errors.moreThanDue', { name: line.name, due: fromMilli(line.damaged_milli) })
  }
  return lines.map((one) => (one === line ? { ...line, damaged_milli } : one))
}

async function repairReturned(tx: Db, context: CommandContext, repair: Repair): Promise<void> {
  const found = await requireReturn(tx, repair.document_id)
  const items = lessDamaged(found.items, repair)
  const { id, damaged_milli } = present(items.find((item) => item.id === repair.item_id))
  await tx.updateTable('return_items').set({ damaged_milli }).where('id', '=', id).execute()
  await settleDocuments(tx, context, [returnHoldings({ ...found, items })])
}

async function repairRefused(tx: Db, context: CommandContext, repair: Repair): Promise<void> {
  const found = await requireOrder(tx, repair.document_id)
  const before = await parcelLines(tx, found)
  await writeOff(tx, context, found.order, { before, after: lessDamaged(before, repair) })
}

/** It lowers the line's own count of damaged pieces, so that counting the line again cannot restock them twice. */
export const restockRepaired = command({
  name: 'returns.restockRepaired',
  kind: 'request',
  needs: Can.ManageStock,
  input: Repair,
  async run(tx, repair, context) {
    await (repair.document_kind === 'return' ? repairReturned : repairRefused)(tx, context, repair)
    return { id: repair.document_id }
  },
})
