import type { GivenValue } from '@core/crm/records/check-value'
import type { Shop } from '@core/shop/tables'
import { parseValue, splitList } from '@shared/crm/convert'
import { type Field, FieldType, kindOf } from '@shared/crm/fields'
import type { Message } from '@shared/failure'
import type { ColumnFormat } from '@shared/sheet-mapping'
import { createTranslator } from '@shared/translator'
import { columnReader } from '../import/cells'
import { type Doubt, dateDoubt, numberDoubt, numberEvidence } from '../import/formats'
import { ORDINARY_LAYOUTS } from '../import/layouts'
import { bareNumber, markForThousands, scaleNumber, scaleText } from '../read/numbers'
import { type Cell, cellText, type Sheet } from '../read/sheet'

export interface CellReading {
  value?: GivenValue
  fault?: Message
}

const SHOWN_LENGTH = 40
const PLACES = 3

/** Whether a column's numbers or dates can be read in two ways, judging by all of them. */
export function doubtAbout(field: Field, cells: readonly Cell[], shop: Shop): Doubt | undefined {
  const texts = new Set(cells.filter((cell) => typeof cell === 'string'))
  if (kindOf(field) === 'date') return dateDoubt(texts, shop)
  const isMoney = field.type === FieldType.Amount
  if (kindOf(field) !== 'number' || (isMoney && shop.decimals === 0)) return undefined
  return numberDoubt(numberEvidence(texts, shop.currency), [], isMoney, shop)
}

function about(cell: Cell, message_code: Message['message_code']): CellReading {
  return { fault: { message_code, params: { value: cellText(cell).slice(0, SHOWN_LENGTH) } } }
}

function readNumber(cell: Cell, format: ColumnFormat | undefined, shop: Shop): CellReading {
  let parsed: ReturnType<typeof scaleNumber> = null
  if (typeof cell === 'number') parsed = scaleNumber(cell, PLACES)
  else if (typeof cell === 'string') {
    const bare = bareNumber(cell.trim().replace(/%$/, ''), shop.currency)
    const chosen = format === 'comma' ? ',' : '.'
    parsed = bare === undefined ? null : scaleText(bare, format ? chosen : markForThousands(bare), PLACES)
  } else if ('number' in cell && cell.as !== 'date') {
    parsed = scaleNumber(cell.as === 'percent' ? cell.number * 100 : cell.number, PLACES)
  }
  return parsed ? { value: parsed.value / 10 ** PLACES } : about(cell, 'imports.errors.notANumber')
}

const SHEET_TYPES: Partial<Record<FieldType, Parameters<typeof columnReader>[0]>> = {
  [FieldType.Amount]: 'money',
  [FieldType.DateTime]: 'dateTime',
  [FieldType.Boolean]: 'flag',
  [FieldType.Association]: 'code',
  [FieldType.Phone]: 'code',
}

/** Reads a field's cells as every other import reads their kind. */
export function fieldReader(
  field: Field,
  setting: { shop: Shop; sheet: Sheet; format: ColumnFormat | undefined },
): (cell: Cell) => CellReading {
  const { shop, format } = setting
  const notation = { shop, translator: createTranslator(shop.language, shop) }
  const read = columnReader(SHEET_TYPES[field.type] ?? 'text', {
    ...setting,
    layout: ORDINARY_LAYOUTS.orders,
  })
  return (cell) => {
    const isBroken = typeof cell === 'object' && 'broken' in cell
    if (kindOf(field) === 'number' && field.type !== FieldType.Amount && !isBroken)
      return readNumber(cell, format, shop)
    const { value, fault } = read(cell)
    if (fault || typeof value !== 'string') return { value, fault }
    if (field.type === FieldType.Association) return { value: value.split(';').map((name) => name.trim()) }
    if (field.type === FieldType.ManyValues) return { value: splitList(value) }
    if (kindOf(field) !== 'choice') return { value }
    const chosen = parseValue(field, value, notation) as GivenValue | undefined
    return chosen === undefined ? about(cell, 'crm.importing.noChoice') : { value: chosen }
  }
}
