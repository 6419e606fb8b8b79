import type { FieldType, SheetField } from '@shared/sheet-fields'
import type { Translator } from '@shared/translator'
import type { CellType, Column } from '../write/sheet'

/** Small enough that a batch is garbage before the collector would promote it, which keeps memory flat. */
export const BATCH_SIZE = 100

const CELL_TYPES: Record<FieldType, CellType> = {
  text: 'text',
  code: 'code',
  phone: 'code',
  money: 'money',
  quantity: 'number',
  dateTime: 'dateTime',
  status: 'text',
  source: 'text',
  flag: 'number',
  productKind: 'text',
}

const WIDTHS: Record<string, number> = {
  source: 13,
  status: 18,
  custom_id: 20,
  tracking: 20,
  name: 36,
  variation_name: 16,
  full_address: 48,
  note: 36,
}

export function columnsOf(fields: readonly Omit<SheetField, 'level'>[], { t }: Translator): Column[] {
  return fields.map(({ name, type, title }) => ({
    title: t(title),
    type: CELL_TYPES[type],
    width: WIDTHS[name],
  }))
}
