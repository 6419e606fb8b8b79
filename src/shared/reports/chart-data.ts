import { sum } from '../arithmetic'
import type { Day } from '../dates'
import type { Translator } from '../translator'
import {
  addsUp,
  type ChartReport,
  chartedColumns,
  chartTypeOf,
  drawsWholePeriod,
  MAX_LYING_BARS,
  topOf,
} from './chart-report'
import { colorOf, paletteColor, REST_COLOR } from './colors'
import { type Column, columnKey, columnTitle, columnUnit } from './columns'
import {
  type ChartType,
  isSequence,
  mainSide,
  type ReportDefinition,
  resolveScope,
  type ShownFigure,
  shownSides,
} from './definition'
import { OVERLAPPING } from './groupings'
import type { MeasureUnit, Side } from './measures'
import { fillGaps, fillHours } from './periods'
import type { Figures, ReportRow } from './report'

export interface Category {
  key: string
  label: string
  /** What it is set beside, in a comparison. */
  previous?: { key: string; label: string }
  /** Stands for all the groups that a pie does not name. */
  isRest?: boolean
}

export interface Series {
  key: string
  name: string
  unit: MeasureUnit
  /** One for each category; null leaves a gap. */
  values: readonly (number | null)[]
  previous?: readonly (number | null)[]
  color?: string
}

export interface ReportSeries extends Series, ShownFigure {
  then_key?: string
}

export interface ChartData {
  type: ChartType
  categories: Category[]
  series: ReportSeries[]
  layout: 'columns' | 'rows'
  stacked: boolean
}

const SIDE_COLORS: Partial<Record<Side, string>> = {
  success: REST_COLOR,
  returned: colorOf('ratio_returned'),
}

function figureIn(figures: Figures | undefined, { column, side }: ShownFigure): number | null {
  const value = figures?.[side][columnKey(column)]
  if (value !== undefined) return value
  return addsUp(column) ? 0 : null
}

/** One row for each place along the axis, the days without orders among them. */
function axisRows(
  definition: ReportDefinition,
  { rows }: ChartReport,
  today: Day,
  { day }: Translator,
): ReportRow[] {
  const { group_by } = definition
  const firsts = [...new Map(rows.map((row) => [row.key, row])).values()]
  if (firsts.length === 0) return []
  if (drawsWholePeriod(definition)) {
    if (group_by === 'Time.hour') return fillHours(firsts)
    const isPeriod = group_by === 'Time.day' || group_by === 'Time.month'
    return isPeriod ? fillGaps(firsts, group_by, resolveScope(definition, today), day) : firsts
  }
  const isTopOfTime = group_by.startsWith('Time.') && topOf(definition) !== 'all'
  const isLine = chartTypeOf(definition) === 'line'
  return isTopOfTime && isLine ? firsts.toSorted((a, b) => a.key.localeCompare(b.key)) : firsts
}

/** Whether the groups that a pie leaves out hold exactly the total less those that it names. */
function hasKnownRest({ group_by }: ReportDefinition, column: Column): boolean {
  if (typeof column !== 'string' || !addsUp(column)) return false
  if (columnUnit(column) === 'money' || column.includes('product_')) return true
  if (column.includes('customer_')) return group_by === 'Customer.id'
  return !group_by.startsWith('Variation.') && group_by !== 'Promotion.combo'
}

function withRest(
  data: ChartData,
  definition: ReportDefinition,
  report: ChartReport,
  label: string,
): ChartData {
  const [series] = data.series
  if (!series || report.group_count <= report.rows.length || !hasKnownRest(definition, series.column))
    return data
  const completed = (values: Series['values'], totals: Figures | undefined): Series['values'] => [
    ...values,
    (figureIn(totals, series) ?? 0) - sum(values, (value) => value ?? 0),
  ]
  const values = completed(series.values, report.totals)
  const previous = series.previous && completed(series.previous, report.totals.previous)
  return {
    ...data,
    categories: [...data.categories, { key: '', label, isRest: true }],
    series: [{ ...series, values, previous }],
  }
}

/** What a report's chart draws: a series for each measure, for each side of one, or for each of the second grouping's groups. */
export function chartOf(
  definition: ReportDefinition,
  report: ChartReport,
  today: Day,
  translator: Translator,
): ChartData {
  const { group_by, then_by, palette } = definition
  const type = chartTypeOf(definition)
  const rows = axisRows(definition, report, today, translator)
  const columns = chartedColumns(definition)
  const [first = 'revenue'] = columns
  const hasCalendarKeys = group_by === 'Time.day' || group_by === 'Time.month'
  // A day that has not come has sold nothing yet, which is not the same as nothing.
  const current = (row: ReportRow, figures: Figures | undefined, figure: ShownFigure): number | null => {
    const value = figureIn(figures, figure)
    return hasCalendarKeys && row.key > today && !value ? null : value
  }

  function ofFigure(figure: ShownFigure, index: number, figures: ShownFigure[]): ReportSeries {
    const { column, side } = figure
    const isBySide = figures.length > columns.length
    const ownColor = (isBySide ? SIDE_COLORS[side] : undefined) ?? colorOf(columnKey(column))
    return {
      ...figure,
      key: `${columnKey(column)} ${side}`,
      name: isBySide ? translator.t(`reports.sides.${side}`) : columnTitle(column, translator),
      unit: columnUnit(column),
      color: palette === undefined ? ownColor : paletteColor(palette, index),
      values: rows.map((row) => current(row, row, figure)),
      previous: report.totals.previous && rows.map((row) => figureIn(row.previous, figure)),
    }
  }

  function ofGroup({ key, label }: Pick<ReportRow, 'key' | 'label'>, index: number): ReportSeries {
    const figure = { column: first, side: mainSide(definition, first) }
    const pairs = new Map(report.rows.filter((row) => row.then_key === key).map((row) => [row.key, row]))
    return {
      ...figure,
      key,
      then_key: key,
      name: label,
      unit: columnUnit(first),
      color: paletteColor(palette ?? 0, index),
      values: rows.map((row) => current(row, pairs.get(row.key), figure)),
    }
  }

  const figures =
    columns.length === 1 && type !== 'pie'
      ? shownSides(definition, first).map((side) => ({ column: first, side }))
      : columns.map((column) => ({ column, side: mainSide(definition, column) }))
  const hasOneUnit = columns.every((column) => columnUnit(column) === columnUnit(first))
  const data: ChartData = {
    type,
    categories: rows.map(({ key, label, previous }) => ({ key, label, previous })),
    series: report.series?.groups.map(ofGroup) ?? figures.map(ofFigure),
    layout: !isSequence(group_by) && hasOneUnit && rows.length <= MAX_LYING_BARS ? 'rows' : 'columns',
    stacked: Boolean(report.series && then_by && addsUp(first) && !OVERLAPPING.includes(then_by)),
  }
  return type === 'pie' ? withRest(data, definition, report, translator.t('charts.rest')) : data
}
