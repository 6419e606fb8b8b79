import { fromMilli, toMilli } from '@shared/quantity'
import type { Translator } from '@shared/translator'
import type { JobContext } from '../../host/entries'
import type { Sheet, Value } from '../write/sheet'

export interface ExportContext extends JobContext {
  translator: Translator
}

export function captionOf(title: string, { shop, now, translator }: ExportContext): string[] {
  return [title, translator.t('exporting.exportedAt', { shop: shop.name, at: now })]
}

interface Controls {
  /** Such as the number of orders, which the rows alone do not show. */
  counts?: [label: string, count: number][]
  /** The places of the columns to add up. */
  totalled?: readonly number[]
}

/** The sheet, and after it one with the totals of its columns, by which a reader can tell that nothing was lost. */
export function withControlTotals(
  sheet: Sheet,
  { counts = [], totalled = [] }: Controls,
  context: ExportContext,
): Sheet[] {
  const { t } = context.translator
  const sums = sheet.columns
    .map((column, place) => ({ title: column.title, isMoney: column.type === 'money', place, sum: 0 }))
    .filter(({ place }) => totalled.includes(place))
  const counted: Sheet = {
    ...sheet,
    async *batches() {
      for await (const rows of sheet.batches()) {
        for (const total of sums) {
          for (const row of rows) {
            const value = Number(row[total.place] ?? 0)
            total.sum += total.isMoney ? value : toMilli(value)
          }
        }
        yield rows
      }
    },
  }
  const controls: Sheet = {
    name: t('exporting.sheets.totals'),
    caption: captionOf(t('exporting.totalsOf', { sheet: sheet.name }), context),
    columns: [
      { title: t('exporting.item'), type: 'text', width: 36 },
      { title: t('common.quantity'), type: 'number', width: 16 },
      { title: t('exporting.amount'), type: 'money', width: 22 },
    ],
    rowCount: 1 + counts.length + sums.length,
    batches: () => [
      [
        [t('exporting.rows'), sheet.rowCount],
        ...counts,
        ...sums.map(({ title, isMoney, sum }): Value[] =>
          isMoney ? [title, null, sum] : [title, fromMilli(sum)],
        ),
      ],
    ],
  }
  return [counted, controls]
}
