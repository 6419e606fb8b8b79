import { FieldType, type Value } from '@shared/crm/fields'
import { itemOf, listsNobody } from '@shared/crm/rights'
import type { Reading } from '../reading/reading'
import type { ChosenRecords } from '../reading/record-sets'
import type { KnownField } from '../schema'

export interface ListedRecord {
  id: string
  title: string
  /** By field, without the empty ones. */
  values: Record<string, Value>
  /** Only some of those who see its table see it. */
  is_limited: boolean
  may_modify: boolean
}

/** With no ids, every field that the reader sees. */
export function shownFields({ sight }: Reading, tableId: string, ids: readonly string[] = []): KnownField[] {
  const seen = sight.fieldsOf(sight.requireTable(tableId))
  return ids.length === 0 ? seen : ids.flatMap((id) => seen.find((field) => field.id === id) ?? [])
}

export async function listedRecords(
  reading: Reading,
  set: ChosenRecords,
  fields: readonly KnownField[] = shownFields(reading, set.tableId),
): Promise<ListedRecord[]> {
  const titles = await reading.column(set, reading.titleOf(set.tableId))
  const listed = set.records.map(
    (record, row): ListedRecord => ({
      id: record.id,
      title: String(titles(row)),
      values: {},
      is_limited: !listsNobody(itemOf(record).sharing.see),
      may_modify: reading.sight.recordRights(record).modify,
    }),
  )
  for (const field of fields.filter(({ type }) => type !== FieldType.Button)) {
    const column = await reading.column(set, field)
    for (const [row, { values }] of listed.entries()) {
      const value = column(row)
      if (value !== null) values[field.id] = value
    }
  }
  return listed
}
