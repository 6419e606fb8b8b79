import { GOODS_SCHEMES } from '@shared/goods/kinds'
import { NoteType } from '@shared/goods/scheme'
import { fromMilli } from '@shared/quantity'
import { type CommandContext, stamp } from '../engine/context'
import { insertRows } from '../engine/rows'
import type { Db } from '../tables'
import type { Goods, GoodsDocument, GoodsLine } from './tables'

export interface LineChange {
  variation_id: string
  from: number
  to: number
}

export function addNote(
  tx: Db,
  context: CommandContext,
  document: GoodsDocument,
  { type, text = '', changes }: { type: NoteType; text?: string; changes?: LineChange[] },
): Promise<void> {
  return insertRows(tx, 'goods_notes', [
    {
      id: context.newId(),
      document_id: document.id,
      note_group: type === NoteType.Edited ? 'edit' : GOODS_SCHEMES[document.kind].noteGroup,
      note_type: type,
      status: document.status,
      note: text,
      change: changes ? JSON.stringify(changes) : null,
      ...stamp(context),
    },
  ])
}

function lineChanges(
  before: readonly GoodsLine[],
  after: readonly GoodsLine[],
  figure: 'quantity_milli' | 'done_milli',
): LineChange[] {
  const totals = new Map<string, { from: number; to: number }>()
  for (const [side, lines] of [
    ['from', before],
    ['to', after],
  ] as const) {
    for (const line of lines) {
      const total = totals.get(line.variation_id) ?? { from: 0, to: 0 }
      total[side] += line[figure]
      totals.set(line.variation_id, total)
    }
  }
  return [...totals]
    .filter(([, { from, to }]) => from !== to)
    .map(([variation_id, { from, to }]) => ({ variation_id, from: fromMilli(from), to: fromMilli(to) }))
}

/** Notes what a change did. One that moved neither the status nor any goods was an edit. */
export async function noteChange(
  tx: Db,
  context: CommandContext,
  before: Goods | undefined,
  { document, lines }: Goods,
): Promise<void> {
  const edited = before ? lineChanges(before.lines, lines, 'quantity_milli') : []
  const counted = lineChanges(before?.lines ?? [], lines, 'done_milli')
  const hasMoved = before?.document.status !== document.status
  if (edited.length > 0 || (!hasMoved && counted.length === 0)) {
    await addNote(tx, context, document, { type: NoteType.Edited, changes: edited })
  }
  if (counted.length > 0) await addNote(tx, context, document, { type: NoteType.Counted, changes: counted })
  if (hasMoved) await addNote(tx, context, document, { type: NoteType.StatusChanged })
}
