import { FieldType, type Linked, type Value } from '@shared/crm/fields'
import { valueText } from '@shared/crm/value-text'
import type { CommandContext } from '../engine/context'
import type { QueryContext } from '../engine/entries'
import type { Db } from '../tables'
import { listedRecords, shownFields } from './listing/rows'
import { Reading } from './reading/reading'
import { chosenRecords } from './reading/record-sets'
import type { GivenValues } from './records/check-value'
import { draftChange, requireRecord } from './records/draft'
import { writeDrafts } from './records/store'
import { readSight } from './sight'

// These read only shared tables, so they run inside a command and on any database.

export interface RecordFacts {
  id: string
  title: string
  created_by: string
  /** The first that it is linked with. */
  customer_id: string | null
  order_id: string | null
  /** By field id, without the empty ones. */
  values: Record<string, Value>
  /** By field name. */
  texts: Record<string, string>
}

export async function readCrmRecords(
  db: Db,
  context: QueryContext,
  tableId: string,
  ids: readonly string[],
): Promise<RecordFacts[]> {
  const sight = await readSight(db, context)
  if (!sight.seesTable(tableId)) return []
  const reading = new Reading(db, sight, context.now)
  const [set, fields] = [await chosenRecords(db, sight, tableId, ids), shownFields(reading, tableId)]
  return (await listedRecords(reading, set, fields)).map(({ id, title, values }, row) => {
    const firstOf = (target: string): string | null =>
      fields
        .filter(({ type, settings }) => type === FieldType.Association && settings.target === target)
        .flatMap((field) => (values[field.id] ?? []) as Linked[])[0]?.id ?? null
    const texts = fields.map((field) => [
      field.name,
      valueText(field, values[field.id], sight.schema.translator),
    ])
    const created_by = set.records[row]?.created_by ?? ''
    return {
      id,
      title,
      created_by,
      customer_id: firstOf('customers'),
      order_id: firstOf('orders'),
      values,
      texts: Object.fromEntries(texts),
    }
  })
}

export async function changeCrmRecord(
  tx: Db,
  context: CommandContext,
  recordId: string,
  values: GivenValues,
): Promise<void> {
  const sight = await readSight(tx, context)
  const record = await requireRecord(tx, sight, recordId)
  await writeDrafts(tx, context, [await draftChange(tx, { sight, now: context.now }, record, values)])
}
