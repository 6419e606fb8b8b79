import { lineName } from '@shared/catalog/full-name'
import { byId } from '@shared/collections'
import { fromMilli } from '@shared/quantity'
import { requireVariations } from '../catalog/store'
import type { CommandContext } from '../engine/context'
import { forKeys, saveRows } from '../engine/rows'
import { rewriteUses } from '../promotions/uses'
import { refuseLosingSessions } from '../service-packages/used'
import type { Db } from '../tables'
import type { FieldChange } from './edits'
import { announceLines } from './record'
import type { OrderItem } from './tables'

/** What the history says of lines that were added, changed or taken off. */
async function lineChanges(
  db: Db,
  before: readonly OrderItem[],
  after: readonly OrderItem[],
): Promise<FieldChange[]> {
  const [was, is] = [byId(before), byId(after)]
  const lines = [...byId([...before, ...after]).values()]
  const variations = await requireVariations(
    db,
    lines.map((line) => line.variation_id),
  )
  return lines.flatMap(({ id, name, variation_id }) => {
    const subject = lineName({ name, variation_name: variations.get(variation_id)?.name })
    const [from, to] = [was.get(id), is.get(id)]
    const pieces = (line?: OrderItem): number | null => (line ? fromMilli(line.quantity_milli) : null)
    const changes: FieldChange[] = [{ field: 'quantity', from: pieces(from), to: pieces(to), subject }]
    if (from && to) {
      for (const field of ['price', 'line_discount', 'promotion_discount', 'is_upsale'] as const) {
        changes.push({ field, from: from[field], to: to[field], subject })
      }
    }
    return changes.filter((change) => change.from !== change.to)
  })
}

/** Lines whose pieces are new or differ in number. */
export function recountedLines(before: readonly OrderItem[], after: readonly OrderItem[]): OrderItem[] {
  const was = byId(before)
  return after.filter((item) => was.get(item.id)?.quantity_milli !== item.quantity_milli)
}

/** Stores an order's lines in place of those that it had, and returns the changes for `editOrder`. */
export async function replaceLines(
  tx: Db,
  context: CommandContext,
  before: readonly OrderItem[],
  after: readonly OrderItem[],
): Promise<FieldChange[]> {
  const kept = byId(after)
  const milliLeft = ({ id }: OrderItem): number => kept.get(id)?.quantity_milli ?? 0
  await refuseLosingSessions(
    tx,
    before.filter((item) => milliLeft(item) < item.quantity_milli),
    milliLeft,
  )
  await forKeys(
    before.flatMap(({ id }) => (kept.has(id) ? [] : id)),
    (ids) => tx.deleteFrom('order_items').where('id', 'in', ids),
  )
  await saveRows(tx, 'order_items', after)
  await rewriteUses(tx, before, after)
  announceLines(context, recountedLines(before, after))
  return lineChanges(tx, before, after)
}
