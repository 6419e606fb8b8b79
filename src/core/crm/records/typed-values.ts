import { FieldType, type Value } from '@shared/crm/fields'
import { valueText } from '@shared/crm/value-text'
import type { QueryContext } from '../../engine/entries'
import type { Db } from '../../tables'
import { Reading } from '../reading/reading'
import { setOfRecords } from '../reading/record-sets'
import { readSight } from '../sight'
import type { GivenValues } from './check-value'

export interface TypedValue {
  field: string
  label: string
  words: string
}

/** What was typed into a record that the authority then refused, so that it can be entered again. */
export async function typedValues(db: Db, context: QueryContext, input: unknown): Promise<TypedValue[]> {
  const { values = {} } = (input ?? {}) as { values?: GivenValues }
  const sight = await readSight(db, context)
  const reading = new Reading(db, sight, context.now)
  const typed: TypedValue[] = []
  for (const [id, given] of Object.entries(values)) {
    const field = sight.schema.fields.get(id)
    // A field that was removed meanwhile is a likely reason for the refusal.
    if (!field || !sight.seesTable(field.table_id) || sight.isHidden(field)) continue
    let value = given as Value
    if (field.type === FieldType.Association && Array.isArray(given)) {
      const record = { cells: { [field.slot]: [field.type, given] } } as never
      value = (await reading.column(setOfRecords(sight, field.table_id, [record]), field))(0)
    }
    // A file that the record had already is given by its id alone.
    if (field.type === FieldType.Media && Array.isArray(given))
      value = given.flatMap((file) => (typeof file === 'object' && 'name' in file ? file.name : []))
    const words = valueText(field, value, sight.schema.translator)
    if (words) typed.push({ field: id, label: field.name, words })
  }
  return typed
}
