import { arrayMove } from '@dnd-kit/sortable'
import { present } from '@shared/collections'
import { columnHelp, columnKey, columnTitle, columnUnit } from '@shared/reports/columns'
import {
  LABEL,
  type ReportDefinition,
  shownFigures,
  shownSides,
  sortOf,
  sortsByLabel,
} from '@shared/reports/definition'
import type { Side } from '@shared/reports/measures'
import type { OpenedFigure } from '@shared/reports/opened-figure'
import type { Report, ReportRow } from '@shared/reports/report'
import type { ReactElement } from 'react'
import { useTranslator } from '../../../app/translator'
import { type FigureColumn, FigureGrid, type TableSort } from './FigureGrid'
import { GroupLabel } from './GroupLabel'

interface ReportGridProps {
  label: string
  definition: ReportDefinition
  report: Report
  onChange(change: Partial<ReportDefinition>): void
  onOpen(figure: OpenedFigure): void
}

function idOf(key: string, side: Side | undefined): string {
  return key === LABEL ? LABEL : `${key} ${side}`
}

/** The page of a report that the engine sorted and cut. */
export function ReportGrid({ label, definition, report, onChange, onOpen }: ReportGridProps): ReactElement {
  const translator = useTranslator()
  const { t } = translator
  const { group_by, then_by, columns } = definition
  const { totals } = report
  const whole = { key: '', label: t('reports.total') }
  const total: ReportRow = {
    ...totals,
    ...whole,
    previous: totals.previous && { ...totals.previous, ...whole },
  }
  const figures = new Map(shownFigures(definition).map((one) => [idOf(columnKey(one.column), one.side), one]))
  const sort = sortOf(definition)

  const labelColumn: FigureColumn<ReportRow> = {
    id: LABEL,
    title: t(`reports.groupings.${group_by}`),
    isUnsorted: !sortsByLabel(definition),
    value: (row) => row.label,
    render: (row) =>
      row === total ? row.label : <GroupLabel grouping={group_by} group={row} previous={row.previous} />,
  }
  const secondColumn: FigureColumn<ReportRow> | undefined = then_by && {
    id: 'then',
    title: t(`reports.groupings.${then_by}`),
    isUnsorted: true,
    value: (row) => row.then_label ?? '',
    render: ({ then_key: key, then_label: label = '' }) =>
      key === undefined ? '' : <GroupLabel grouping={then_by} group={{ key, label }} />,
  }
  const figureColumns = [...figures].map(([id, { column, side }]): FigureColumn<ReportRow> => {
    const isSided = shownSides(definition, column).length > 1
    return {
      id,
      title: columnTitle(column, translator),
      subtitle: isSided ? t(`reports.sides.${side}`) : undefined,
      help: columnHelp(column, translator),
      unit: columnUnit(column),
      value: (row) => row[side][columnKey(column)],
      previous: (row) => row.previous?.[side][columnKey(column)],
      onOpen(row, isPrevious) {
        const own = (isPrevious && row.previous) || row
        onOpen({
          column,
          side,
          isPrevious,
          group: row === total ? undefined : own,
          value: own[side][columnKey(column)],
        })
      },
    }
  })

  function changeSort({ by, descending }: TableSort): void {
    const figure = figures.get(by)
    onChange({
      sort: figure ? { by: columnKey(figure.column), side: figure.side, descending } : { by, descending },
    })
  }

  const placeOf = ({ id }: FigureColumn<ReportRow>): number =>
    columns.indexOf(present(figures.get(id)).column)

  return (
    <FigureGrid
      label={label}
      columns={[labelColumn, ...(secondColumn ? [secondColumn] : []), ...figureColumns]}
      rows={report.rows}
      rowKey={({ key, then_key }) => JSON.stringify([key, then_key])}
      total={total}
      sort={{ by: idOf(sort.by, sort.side), descending: sort.descending }}
      onSort={changeSort}
      onMove={(moved, target) => onChange({ columns: arrayMove(columns, placeOf(moved), placeOf(target)) })}
    />
  )
}
