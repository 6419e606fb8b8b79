import { FieldType, isBuiltIn, isOneChoice, isStored, type Linked, MAX_FIELDS } from '@shared/crm/fields'
import { RecordFilter } from '@shared/crm/views'
import { refusal } from '@shared/failure'
import { z } from 'zod'
import { query } from '../../engine/entries'
import { Code, Id, page, text } from '../../engine/fields'
import { aggregateOf } from '../reading/computed'
import { openReading, type Reading } from '../reading/reading'
import { chosenRecords, chosenTargets, type RecordSet } from '../reading/record-sets'
import type { KnownField } from '../schema'
import { passingRows, sortingOf } from './filter'
import { type ListedRecord, listedRecords, shownFields } from './rows'
import { searchBuiltIn } from './search'
import { sortedWindow } from './window'

export const SCHEMA_READS = [
  'crm_tables',
  'crm_fields',
  'crm_permissions',
  'users',
  'teams',
  'tags',
  'order_sources',
  'shop',
] as const
export const RECORD_READS = [...SCHEMA_READS, 'crm_records', 'customers', 'orders'] as const

const OFFERED_LINKS = 20

const Listing = RecordFilter.extend({
  table_id: Id,
  field_ids: z
    .array(Code)
    .max(MAX_FIELDS + 1)
    .default([]),
})
type Listing = z.output<typeof Listing>

/** The rows that pass, as a set of their own. */
async function passing(reading: Reading, listing: Listing): Promise<RecordSet> {
  reading.sight.requireTable(listing.table_id, 'see')
  const whole = await reading.whole(listing.table_id)
  return { ...whole, rows: await passingRows(reading, whole, listing) }
}

async function listed(
  reading: Reading,
  set: RecordSet,
  rows: number[],
  fields: KnownField[],
): Promise<ListedRecord[]> {
  const ids = rows.map(await set.ids())
  return listedRecords(reading, await chosenRecords(reading.db, reading.sight, set.tableId, ids), fields)
}

const listPage = query({
  name: 'crm.page',
  needs: 'staff',
  reads: RECORD_READS,
  input: Listing.extend(page),
  async run(db, { offset, limit, ...listing }, context) {
    const reading = await openReading(db, context)
    const set = await passing(reading, listing)
    const { keyOf, descending } = await sortingOf(reading, set, listing)
    const rows = sortedWindow(set.rows, keyOf, { descending, offset, limit })
    const fields = shownFields(reading, set.tableId, listing.field_ids)
    return { rows: await listed(reading, set, rows, fields), total: set.rows.length }
  },
})

export interface BoardColumn {
  /** Null for the records that have none. */
  choice_id: string | null
  total: number
  /** Of the first amount among the fields shown, if there is one. */
  amount: number | null
  rows: ListedRecord[]
}

const board = query({
  name: 'crm.board',
  needs: 'staff',
  reads: RECORD_READS,
  input: Listing.extend({
    group_by: Code,
    /** How many cards the columns show that show more than the usual, by choice. */
    limits: z.record(Code, z.int().min(1).max(1000)).default({}),
    limit: z.int().min(1).max(100).default(20),
  }),
  async run(
    db,
    { group_by, limits, limit, ...listing },
    context,
  ): Promise<{ columns: BoardColumn[]; total: number }> {
    const reading = await openReading(db, context)
    const set = await passing(reading, listing)
    const grouping = reading.sight.requireField(set.tableId, group_by)
    if (!isOneChoice(grouping.shows)) throw refusal('crm.errors.notGroupable')
    const fields = shownFields(reading, set.tableId, listing.field_ids)
    const summed = fields.find((field) => field.shows === FieldType.Amount && isStored(field.type))
    const amountOf = summed && (await reading.column(set, summed))
    const groups = Map.groupBy(set.rows, await reading.column(set, grouping))
    const { keyOf, descending } = await sortingOf(reading, set, listing)
    // A shop has many sources and uses few, so only a field's own options stand empty.
    const isOffered = grouping.shows !== FieldType.Source
    const choices = grouping.choices.filter(
      ({ id, is_removed }) => groups.has(id) || (isOffered && !is_removed),
    )
    const columns: BoardColumn[] = []
    for (const choice_id of [...(groups.has(null) ? [null] : []), ...choices.map(({ id }) => id)]) {
      const all = groups.get(choice_id) ?? []
      const rows = sortedWindow(all, keyOf, {
        descending,
        offset: 0,
        limit: limits[choice_id ?? ''] ?? limit,
      })
      const amounts = amountOf ? all.map((row) => Number(amountOf(row))) : undefined
      const amount = amounts ? aggregateOf('sum', amounts, FieldType.Amount) : null
      columns.push({ choice_id, total: all.length, amount, rows: await listed(reading, set, rows, fields) })
    }
    return { columns, total: set.rows.length }
  },
})

async function offeredIds(reading: Reading, target: string, search: string): Promise<string[]> {
  if (isBuiltIn(target)) return searchBuiltIn(reading, target, search, OFFERED_LINKS)
  const listing = Listing.parse({ table_id: target, search })
  const set = await passing(reading, listing)
  const { keyOf, descending } = await sortingOf(reading, set, listing)
  return sortedWindow(set.rows, keyOf, { descending, offset: 0, limit: OFFERED_LINKS }).map(await set.ids())
}

/** What an association may be given: by a search, or by ids whose names a screen needs. */
const linkChoices = query({
  name: 'crm.linkChoices',
  needs: 'staff',
  reads: RECORD_READS,
  input: z.strictObject({
    target: Code,
    search: text(200).default(''),
    ids: z.array(Id).max(200).optional(),
  }),
  async run(db, { target, search, ids }, context): Promise<(Linked & { detail: string })[]> {
    const reading = await openReading(db, context)
    const { sight } = reading
    if (!sight.seesTable(target)) return []
    const wanted = ids ?? (await offeredIds(reading, target, search))
    const set = await chosenTargets(db, sight, target, wanted)
    const [idOf, titleOf] = [await set.ids(), await reading.column(set, reading.titleOf(target))]
    const detail = sight.schema.fields.get(target === 'orders' ? 'orders.bill_full_name' : `${target}.phone`)
    const detailOf = detail && (await reading.column(set, detail))
    return set.rows
      .map((row) => ({
        id: idOf(row),
        name: String(titleOf(row) ?? ''),
        detail: String(detailOf?.(row) ?? ''),
      }))
      .sort((one, other) => wanted.indexOf(one.id) - wanted.indexOf(other.id))
  },
})

export const listingEntries = [listPage, board, linkChoices]
