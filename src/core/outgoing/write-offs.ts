import { sum } from '@shared/arithmetic'
import { present } from '@shared/collections'
import { WRITE_OFF_CAUSES, type WriteOffCause } from '@shared/goods/defect'
import { type Actor, Can, may } from '@shared/permissions'
import { fromMilli } from '@shared/quantity'
import { searchWords } from '@shared/search'
import { z } from 'zod'
import type { VariationView } from '../catalog/views'
import { query } from '../engine/entries'
import { Day, Id, page, text } from '../engine/fields'
import type { Shop } from '../shop/tables'
import type { Db } from '../tables'
import { type Totals, totalsOf, variationsOf, variationTexts } from './tally'
import { type WriteOffLine, withCosts, writeOffLines } from './write-off-lines'

const SOURCES = ['goods_documents', 'return_items', 'parcel_damages', 'carrier_claims'] as const
const LINES_SHOWN = 200

export const WriteOffFilter = z.strictObject({
  /** Words of a product's name, its code, or a document's number. */
  search: text(200).default(''),
  warehouse_id: Id.optional(),
  from: Day.optional(),
  to: Day.optional(),
})

export interface WriteOffRow extends Totals {
  /** The variation's. */
  id: string
  variation: VariationView
  causes: Record<WriteOffCause, number>
}

export type WriteOffView = Omit<WriteOffLine, 'milli' | 'ledger_line_id' | 'line_milli'> & Totals

interface Reader {
  actor: Actor
  shop: Shop
}

async function findLines(
  db: Db,
  { actor, shop }: Reader,
  filter: z.output<typeof WriteOffFilter> & { variation_id?: string },
): ReturnType<typeof withCosts> {
  const all = await writeOffLines(db, shop.timezone, filter)
  const words = searchWords(filter.search)
  const textOf = await variationTexts(db, words.length > 0 ? all : [])
  const found = all.filter((line) =>
    words.every((word) => textOf(line.variation_id, line.display_id).includes(word)),
  )
  return withCosts(db, found, may(actor, Can.ViewCost))
}

function byCause(lines: readonly WriteOffLine[]): WriteOffRow['causes'] {
  const milliOf = (cause: WriteOffCause): number =>
    sum(lines, (line) => (line.cause === cause ? line.milli : 0))
  const quantities = WRITE_OFF_CAUSES.map((cause) => [cause, fromMilli(milliOf(cause))])
  return Object.fromEntries(quantities)
}

/** By variation, with those that lost the most pieces first. */
export async function writeOffsByVariation(
  db: Db,
  reader: Reader,
  filter: z.output<typeof WriteOffFilter>,
  { offset = 0, limit = Number.POSITIVE_INFINITY } = {},
): Promise<Totals & Pick<WriteOffRow, 'causes'> & { rows: WriteOffRow[]; total: number }> {
  const showsCost = may(reader.actor, Can.ViewCost)
  const lines = await findLines(db, reader, filter)
  const groups = [...Map.groupBy(lines, (line) => line.variation_id)]
    .map(([variation_id, group]) => ({ variation_id, causes: byCause(group), ...totalsOf(group, showsCost) }))
    .toSorted((a, b) => b.quantity - a.quantity)
  const shown = groups.slice(offset, offset + limit)
  const variations = await variationsOf(db, reader.actor, shown)
  const rows = shown.map(({ variation_id: id, ...row }) => ({
    id,
    variation: present(variations.get(id)),
    ...row,
  }))
  return { rows, total: groups.length, causes: byCause(lines), ...totalsOf(lines, showsCost) }
}

export const writeOffs = query({
  name: 'outgoing.writeOffs',
  needs: Can.ManageStock,
  reads: SOURCES,
  input: WriteOffFilter.extend(page),
  run: (db, { offset, limit, ...filter }, reader) =>
    writeOffsByVariation(db, reader, filter, { offset, limit }),
})

/** The newest of one variation's. */
export const writeOffsOf = query({
  name: 'outgoing.writeOffsOf',
  needs: Can.ManageStock,
  reads: SOURCES,
  input: WriteOffFilter.extend({ variation_id: Id }),
  async run(db, filter, reader): Promise<{ lines: WriteOffView[]; older: number }> {
    const found = await findLines(db, reader, filter)
    const lines = found.slice(0, LINES_SHOWN).map((one) => {
      const { milli: _milli, ledger_line_id: _ledgerLine, line_milli: _whole, ...line } = one
      return { ...line, ...totalsOf([one], may(reader.actor, Can.ViewCost)) }
    })
    return { lines, older: found.length - lines.length }
  },
})
