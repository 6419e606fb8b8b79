import { refusal } from '@shared/failure'
import { NoteType } from '@shared/goods/scheme'
import { TransferStatus } from '@shared/goods/transfer'
import { LOCALES } from '@shared/locales'
import { Can } from '@shared/permissions'
import { fromMilli } from '@shared/quantity'
import { sql } from 'kysely'
import { z } from 'zod'
import type { CommandContext } from '../engine/context'
import { command, query } from '../engine/entries'
import { NoInput } from '../engine/fields'
import { addToDone, applyCounts, CountedInput, isAllDone } from '../goods/counted'
import { addNote } from '../goods/journal'
import { requireGoods, requireRevision } from '../goods/store'
import type { Goods, GoodsLine } from '../goods/tables'
import { writeGoods } from '../goods/write'
import type { Db } from '../tables'

const { Shipping, Received, Canceled } = TransferStatus

/** One that is received counts too, since what was given up as lost may yet turn up. */
async function requireSent(
  tx: Db,
  context: CommandContext,
  { id, revision }: { id: string; revision: number },
): Promise<Goods> {
  const goods = await requireGoods(tx, context.actor, { id })
  requireRevision(context, goods, revision)
  const { kind, status } = goods.document
  if (kind !== 'transfer' || (status !== Shipping && status !== Received)) {
    throw refusal('transfers.errors.notSent')
  }
  return goods
}

async function settle(
  tx: Db,
  context: CommandContext,
  before: Goods,
  lines: GoodsLine[],
  missing: 'lost' | 'stayed' | undefined,
): Promise<{ id: string; status: number }> {
  const isClosed = missing === 'lost' || isAllDone(lines)
  const open = isClosed ? Received : before.document.status
  const status = lines.every((line) => line.quantity_milli === 0) ? Canceled : open
  const { document } = await writeGoods(tx, context, before, {
    document: { ...before.document, status },
    lines,
  })
  if (missing) {
    const text = LOCALES[context.shop.language].transfers.notes[missing]
    await addNote(tx, context, document, { type: NoteType.Written, text })
  }
  return { id: document.id, status }
}

const receive = command({
  name: 'transfers.receive',
  kind: 'fact',
  isBinding: true,
  needs: Can.ManageTransfers,
  input: CountedInput.extend({
    /** What became of all that has still not arrived. Left out, it is still expected. */
    rest: z.enum(['lost', 'stayed']).optional(),
  }),
  async run(tx, { lines: counts, rest, ...named }, context) {
    const before = await requireSent(tx, context, named)
    if (counts.length === 0 && !rest) throw refusal('goodsCount.nothing')
    const counted = await applyCounts(tx, context, before.lines, counts, addToDone)
    const lines =
      rest === 'stayed' ? counted.map((one) => ({ ...one, quantity_milli: one.done_milli })) : counted
    return settle(tx, context, before, lines, isAllDone(counted) ? undefined : rest)
  },
})

/** Pieces that never left are taken off their lines, which puts them back in the source. */
const findAtSource = command({
  name: 'transfers.findAtSource',
  kind: 'request',
  needs: Can.ManageTransfers,
  input: CountedInput,
  async run(tx, { lines: counts, ...named }, context) {
    const before = await requireSent(tx, context, named)
    if (counts.length === 0) throw refusal('goodsCount.nothing')
    const lines = await applyCounts(tx, context, before.lines, counts, (line, milli) => ({
      quantity_milli: line.quantity_milli - milli,
    }))
    return settle(tx, context, before, lines, 'stayed')
  },
})

/** What is on its way to each warehouse. It is in no warehouse's stock meanwhile. */
const inTransit = query({
  name: 'transfers.inTransit',
  needs: 'staff',
  reads: ['goods_documents'],
  input: NoInput,
  async run(db) {
    const rows = await db
      .selectFrom('goods_documents as document')
      .innerJoin('goods_lines as line', 'line.document_id', 'document.id')
      .select([
        'line.variation_id',
        'document.to_warehouse_id',
        sql<number>`sum(line.quantity_milli - line.done_milli)`.as('milli'),
      ])
      .where('document.kind', '=', 'transfer')
      .where('document.status', '=', Shipping)
      .whereRef('line.done_milli', '<', 'line.quantity_milli')
      .groupBy(['line.variation_id', 'document.to_warehouse_id'])
      .execute()
    return rows.map(({ milli, ...row }) => ({ ...row, quantity: fromMilli(milli) }))
  },
})

export const transferEntries = [receive, findAtSource, inTransit]
