import { type VariationView, viewVariations } from '@core/catalog/views'
import { type ReviewLine, reviewLines } from '@core/stocktaking/review'
import { requireStocktake } from '@core/stocktaking/store'
import { byId, present } from '@shared/collections'
import type { MessageKey } from '@shared/locales'
import { Can, may } from '@shared/permissions'
import { createTranslator } from '@shared/translator'
import type { JobContext } from '../../host/entries'
import type { CellType, Sheet, Value } from '../write/sheet'

type Line = ReviewLine & { variation: VariationView }
type CountColumn = [title: MessageKey, type: CellType, value: (line: Line) => Value, width?: number]

const NAMES: CountColumn[] = [
  ['stocktaking.shelf', 'code', (line) => line.shelf, 10],
  ['stocktaking.code', 'code', (line) => line.variation.code, 20],
  ['common.product', 'text', (line) => line.variation.product_name, 36],
  ['stocktaking.variation', 'text', (line) => line.variation.name, 18],
  ['stocktaking.unit', 'text', (line) => line.variation.unit, 9],
]

async function sheetOf(id: string, columns: CountColumn[], { db, actor, shop }: JobContext): Promise<Sheet> {
  const { t } = createTranslator(shop.language, shop)
  const stocktake = await requireStocktake(db, id)
  const lines = await reviewLines(db, stocktake, actor)
  const variations = byId(
    await viewVariations(
      db,
      lines.map((line) => line.variation_id),
      actor,
    ),
  )
  const rows = lines.map((line) => ({ ...line, variation: present(variations.get(line.variation_id)) }))
  return {
    name: stocktake.document.display_id,
    columns: columns.map(([title, type, , width]) => ({ title: t(title), type, width })),
    rowCount: rows.length,
    batches: () => [rows.map((row) => columns.map(([, , value]) => value(row)))],
  }
}

/** To be filled in and read back. */
export function countSheet(id: string, isBlind: boolean, context: JobContext): Promise<Sheet> {
  const book: CountColumn[] = isBlind ? [] : [['stocktaking.book', 'number', (line) => line.book_now]]
  return sheetOf(
    id,
    [
      ...NAMES,
      ...book,
      ['stocktaking.counted', 'number', () => null],
      ['stocktaking.sheet.madeAt', 'dateTime', () => context.now],
    ],
    context,
  )
}

export function reviewSheet(id: string, context: JobContext): Promise<Sheet> {
  const value: CountColumn = [
    'stocktaking.value',
    'money',
    (line) => (line.counted === null ? null : line.value),
  ]
  const columns: CountColumn[] = [
    ...NAMES,
    ['stocktaking.book', 'number', (line) => line.book],
    ['stocktaking.counted', 'number', (line) => line.counted],
    ['stocktaking.difference', 'number', (line) => (line.counted === null ? null : line.difference)],
    ...(may(context.actor, Can.ViewCost) ? [value] : []),
    ['stocktaking.party', 'text', (line) => line.user_name],
    ['stocktaking.countedAt', 'dateTime', (line) => line.counted_at],
  ]
  return sheetOf(id, columns, context)
}
