import type { TableView } from '@core/crm/design/describe'
import type { ListedRecord } from '@core/crm/listing/rows'
import { type BuiltInTable, type Field, FieldType, type Linked } from '@shared/crm/fields'

export function linkedIds(record: ListedRecord, field: Field | undefined): string[] {
  return ((field && record.values[field.id]) as Linked[] | undefined)?.map(({ id }) => id) ?? []
}

export function associationsTo(target: BuiltInTable, { fields }: TableView): Field[] {
  return fields.filter(({ type, settings }) => type === FieldType.Association && settings.target === target)
}

/** The field that an order made from a record goes into, if it has one with room. */
export function fieldForOrder(table: TableView, record: ListedRecord): Field | undefined {
  if (!record.may_modify) return undefined
  return associationsTo('orders', table).find(
    (field) => field.settings.is_multiple || linkedIds(record, field).length === 0,
  )
}
