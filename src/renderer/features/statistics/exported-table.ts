import { sum } from '@shared/arithmetic'
import type { DayRange } from '@shared/dates'
import { percentChange } from '@shared/reports/columns'
import { daysText } from '@shared/reports/days-text'
import type { ExportedTable } from '@shared/reports/exported'
import type { MeasureUnit } from '@shared/reports/measures'
import type { Translator } from '@shared/translator'
import { formatRange } from '../../app/days'

type Value = number | null | undefined

export interface ExportedFigure<Row> {
  title: string
  unit: MeasureUnit
  value(row: Row): Value
  previous?(row: Row): Value
  /** Where the screen does not take it from the two figures as they stand. */
  change?(row: Row): number
}

interface Listing<Row> {
  heading: string
  figures: readonly ExportedFigure<NoInfer<Row>>[]
  rows: readonly Row[]
  total?: Row
  range: DayRange
  compare?: DayRange
}

/** Each figure's column in the table. */
export function placesOf(figures: readonly Pick<ExportedFigure<never>, 'previous'>[]): number[] {
  return figures.map((_, count) => 1 + sum(figures.slice(0, count), ({ previous }) => (previous ? 3 : 1)))
}

/** A table as the screen shows it. A figure that is compared is followed by the other period's, and the change. */
export function exportedTable<Row extends { label: string }>(
  { heading, figures, rows, total, range, compare }: Listing<Row>,
  translator: Translator,
): ExportedTable {
  const { t } = translator
  const cellsOf = (row: Row): (string | number | null)[] => [
    row.label,
    ...figures.flatMap(({ value, previous, change }) => {
      const [now = null, before = null] = [value(row), previous?.(row)]
      if (!previous) return [now]
      if (now === null || before === null) return [now, before, null]
      return [now, before, change?.(row) ?? percentChange(now, before)]
    }),
  ]
  const { from, to } = compare ?? {}
  return {
    columns: [
      { title: heading, type: 'text' },
      ...figures.flatMap(({ title, unit, previous }) => {
        const compared = [
          { title: `${title}\n${t('savedReports.export.previous')}`, type: unit },
          { title: `${title}\n${t('savedReports.export.change')}`, type: 'percent' as const },
        ]
        return [{ title, type: unit }, ...(previous ? compared : [])]
      }),
    ],
    rows: rows.map(cellsOf),
    totals: total && cellsOf(total),
    caption: [
      daysText(range, translator),
      ...(from && to ? [t('savedReports.export.comparedWith', { days: formatRange({ from, to }) })] : []),
    ],
  }
}
