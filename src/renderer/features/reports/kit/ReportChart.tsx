import type { Day } from '@shared/dates'
import { chartOf } from '@shared/reports/chart-data'
import { type ChartReport, hasValueLabels } from '@shared/reports/chart-report'
import { type ReportDefinition, resolveScope } from '@shared/reports/definition'
import type { OpenedFigure } from '@shared/reports/opened-figure'
import type { ReactElement } from 'react'
import { formatRange } from '../../../app/days'
import { useTranslator } from '../../../app/translator'
import { Chart } from './Chart'
import type { Mark } from './chart/plot'

interface ReportChartProps {
  title: string
  definition: ReportDefinition
  /** From `loadChartReport`. */
  report: ChartReport
  today: Day
  height?: number
  onOpen?(figure: OpenedFigure): void
}

export function ReportChart({
  title,
  definition,
  report,
  today,
  height,
  onOpen,
}: ReportChartProps): ReactElement {
  const translator = useTranslator()
  const data = chartOf(definition, report, today, translator)
  const { compare } = resolveScope(definition, today)
  const { groups = [], count = 0 } = report.series ?? {}

  function open({ index, series: key, isPrevious }: Mark): void {
    const category = data.categories[index]
    const clicked = data.series.find((one) => one.key === key)
    const series = clicked ?? data.series.find((one) => one.side === 'net') ?? data.series[0]
    if (!category || !series) return
    const { key: groupKey, label } = (isPrevious && category.previous) || category
    const second =
      clicked?.then_key === undefined ? {} : { then_key: clicked.then_key, then_label: clicked.name }
    // Beside a second grouping's marks, all of the category opens, of which the chart may hold only a part.
    const isDrawn = clicked !== undefined || !report.series
    const values = isPrevious ? series.previous : series.values
    const value = isDrawn ? values?.[index] : undefined
    const { column, side } = series
    const besides = category.isRest
      ? data.categories.filter((one) => !one.isRest).map((one) => ((isPrevious && one.previous) || one).key)
      : undefined
    onOpen?.({ column, side, isPrevious, value, besides, group: { key: groupKey, label, ...second } })
  }

  return (
    <Chart
      {...data}
      title={title}
      height={height}
      palette={definition.palette}
      valueLabels={hasValueLabels(definition)}
      namesAll={!definition.group_by.startsWith('Time.')}
      previousName={compare && formatRange(compare)}
      note={
        count > groups.length ? translator.t('charts.largestOf', { shown: groups.length, count }) : undefined
      }
      onOpen={onOpen && open}
    />
  )
}
