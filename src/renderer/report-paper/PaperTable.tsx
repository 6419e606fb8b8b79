import { chunks } from '@shared/collections'
import type { ExportedTable } from '@shared/reports/exported'
import type { Translator } from '@shared/translator'
import type { ReactElement } from 'react'
import { formatDay } from '../app/days'
import { useTranslator } from '../app/translator'

type Row = ExportedTable['rows'][number]
type Heading = ExportedTable['columns'][number]

export function isFigure({ type }: Heading): boolean {
  return type === 'money' || type === 'number' || type === 'percent'
}

export function cellText(value: Row[number] | undefined, column: Heading, translator: Translator): string {
  if (value === null || value === undefined) return isFigure(column) ? '-' : ''
  if (typeof value === 'string') return column.type === 'day' ? formatDay(value) : value
  if (column.type === 'money') return translator.amount(value)
  if (column.type === 'dateTime') return translator.dateTime(value)
  return `${translator.quantity(value)}${column.type === 'percent' ? '%' : ''}`
}

/** A table too wide for the paper is cut into several, each with the columns that name its rows. */
export function PaperTable({
  table,
  figuresAcross,
}: {
  table: ExportedTable
  figuresAcross: number
}): ReactElement {
  const translator = useTranslator()
  const columns = table.columns.map((column, place) => ({ ...column, place }))
  const figures = columns.filter(isFigure)
  const parts = (figures.length > 0 ? chunks(figures, figuresAcross) : [[]]).map((some) =>
    columns.filter((column) => !isFigure(column) || some.includes(column)),
  )

  function line(part: typeof columns, row: Row, key: number, className?: string): ReactElement {
    return (
      <tr key={key} className={className}>
        {part.map((column) => (
          <td key={column.place} className={isFigure(column) ? 'figure' : `is-${column.type}`}>
            {cellText(row[column.place], column, translator)}
          </td>
        ))}
      </tr>
    )
  }

  return (
    <div>
      {parts.map((part) => (
        <table key={part.map(({ place }) => place).join()} className="paper-table">
          <thead>
            <tr>
              {part.map((column) => (
                <th key={column.place} className={isFigure(column) ? 'figure' : undefined}>
                  {column.title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {table.rows.map((row, place) =>
              line(part, row, place, table.bold?.includes(place) ? 'is-bold' : undefined),
            )}
            {table.totals && line(part, table.totals, -1, 'is-total')}
          </tbody>
        </table>
      ))}
    </div>
  )
}
