import { convertValue, type Entered, enteredTexts } from '@shared/crm/convert'
import { FieldType, type Value } from '@shared/crm/fields'
import type { KnownField, Schema } from './schema'
import type { RecordRow } from './tables'

/**
 * A record's values by their fields' slots, each beside the type that it was entered as. Changing a field's type
 * therefore rewrites nothing, and values are converted as they are read.
 */
export type Cells = Record<number, [FieldType, Value]>

export interface StoredRecord extends Omit<RecordRow, 'cells'> {
  cells: Cells
}

type Valued = Pick<StoredRecord, 'title' | 'inserted_at' | 'cells'>

export function parseRecord(row: RecordRow): StoredRecord {
  return { ...row, cells: JSON.parse(row.cells) }
}

export function enteredIn(
  { cells }: Pick<Valued, 'cells'>,
  field: KnownField,
  schema: Schema,
): Entered | undefined {
  const cell = cells[field.slot]
  return cell && { type: cell[0], value: cell[1], choices: schema.choicesOf(cell[0], field) }
}

export function storedValue(record: Valued, field: KnownField, schema: Schema): Value {
  if (field.role) return field.role === 'title' ? record.title : record.inserted_at
  const cell = record.cells[field.slot]
  if (cell?.[0] === field.type) return cell[1]
  const entered = enteredIn(record, field, schema)
  return (entered && convertValue(entered, field, schema)) ?? null
}

/** In words, a value that the field's present type cannot show. */
export function keptText(
  record: Pick<Valued, 'cells'>,
  field: KnownField,
  schema: Schema,
): string | undefined {
  const entered = enteredIn(record, field, schema)
  if (!entered || convertValue(entered, field, schema) !== undefined) return undefined
  if (entered.type === FieldType.Association)
    return schema.translator.t('crm.record.keptLinks', { count: (entered.value as string[]).length })
  return enteredTexts(entered, field, schema).join('; ')
}
