import { z } from 'zod'
import { defined } from '../collections'
import { type Day as CalendarDay, type DayRange, QUICK_RANGE_NAMES, rangeOf } from '../dates'
import { Day, says, text } from '../fields'
import { Criteria } from '../order-criteria'
import { type Actor, may } from '../permissions'
import { PALETTES } from './colors'
import { type Column, columnKey, defaultSide, maySee } from './columns'
import { comparedRange, MAX_SHIFT_DAYS, NAMED_COMPARISONS } from './compare'
import { MAX_FORMULA_LENGTH } from './formula'
import { DATE_BASES, GROUPINGS, type Grouping, groupingNeeds, STAFF_ROLES } from './groupings'
import { MEASURE_NAMES, SIDES, type Side } from './measures'

export const CHART_TYPES = ['line', 'bar', 'pie'] as const
export type ChartType = (typeof CHART_TYPES)[number]
export const VIEWS = ['chart', 'table', 'both'] as const
export const SIDE_CHOICES = ['net', 'success', 'returned', 'all'] as const
export const DEFAULT_DATES = 'last30Days'
export const MAX_COLUMNS = 100
/** What a table is sorted by when it is sorted by its groups' names. */
export const LABEL = 'label'

const FixedDays = z
  .strictObject({ from: Day, to: Day })
  .refine(({ from, to }) => from <= to, says('reports.errors.backwardRange'))

const FormulaColumn = z.object({
  id: text(100),
  name: text(250),
  expression: z.string().max(MAX_FORMULA_LENGTH),
  unit: z.enum(['money', 'number', 'percent']),
})

/** Which orders count, and the period that they are set beside. */
export const ReportScope = z.strictObject({
  dates: z.union([z.enum(['allTime', ...QUICK_RANGE_NAMES]), FixedDays]).optional(),
  compare: z
    .union([
      z.enum(NAMED_COMPARISONS),
      z.strictObject({ days: z.int().min(1).max(MAX_SHIFT_DAYS) }),
      FixedDays,
    ])
    .optional(),
  basis: z.enum(DATE_BASES).optional(),
  staff_role: z.enum(STAFF_ROLES).optional(),
  criteria: Criteria.omit({ review: true }).optional(),
  /** For any grouping, the keys of the groups to keep. */
  filters: z.partialRecord(z.enum(GROUPINGS), z.array(z.string().max(600)).min(1).max(1000)).optional(),
})

export type ReportScope = z.output<typeof ReportScope>

/** A saved or built-in report: what it asks, and how it shows the answer. */
export const ReportDefinition = ReportScope.extend({
  group_by: z.enum(GROUPINGS),
  then_by: z.enum(GROUPINGS).optional(),
  columns: z
    .array(z.union([z.enum(MEASURE_NAMES), FormulaColumn]))
    .min(1)
    .max(MAX_COLUMNS),
  side: z.enum(SIDE_CHOICES).optional(),
  sort: z
    .strictObject({ by: text(200), side: z.enum(SIDES).optional(), descending: z.boolean().optional() })
    .optional(),
  view: z.enum(VIEWS).optional(),
  chart: z.enum(CHART_TYPES).optional(),
  /** The keys of the columns that the chart draws. */
  charted: z.array(text(200)).max(MAX_COLUMNS).optional(),
  /** How many groups the chart draws; `all` is those on the table's page. */
  top: z.union([z.literal('all'), z.int().min(1).max(100)]).optional(),
  /** Without one, each measure has its own colour. */
  palette: z
    .int()
    .min(0)
    .max(PALETTES.length - 1)
    .optional(),
  value_labels: z.boolean().optional(),
})

export type ReportDefinition = z.output<typeof ReportDefinition>
export type Sort = NonNullable<ReportDefinition['sort']>

/** A scope with its days worked out, as the engine takes it. */
export interface ResolvedScope extends DayRange, Omit<ReportScope, 'dates' | 'compare'> {
  compare?: Required<DayRange>
  except?: ReportScope['filters']
}

export interface Paging {
  offset: number
  limit: number
}

export interface DefinedRequest extends ResolvedScope, Partial<Paging> {
  group_by: Grouping
  then_by?: Grouping
  measures: Column[]
  sort?: Sort
}

/** One column of figures in a table. */
export interface ShownFigure {
  column: Column
  side: Side
}

/** A page's scope laid over a report's own. The page decides the days and whether they are compared. */
export function withScope(definition: ReportDefinition, scope?: ReportScope): ReportDefinition {
  if (!scope) return definition
  return {
    ...definition,
    ...defined(scope),
    compare: scope.compare,
    criteria: { ...definition.criteria, ...scope.criteria },
    filters: { ...definition.filters, ...scope.filters },
  }
}

export function resolveScope(scope: ReportScope, today: CalendarDay): ResolvedScope {
  const { dates = DEFAULT_DATES, compare, basis, staff_role, criteria, filters } = scope
  const range = rangeOf(dates, today)
  const other = compare && comparedRange(compare, range)
  return defined({ ...range, compare: other, basis, staff_role, criteria, filters })
}

/** The side that a chart draws. A rate of the orders as they were sold is never taken net. */
export function mainSide({ side }: Pick<ReportDefinition, 'side'>, column: Column): Side {
  return side === 'success' || side === 'returned' ? side : defaultSide(column)
}

export function shownSides(definition: Pick<ReportDefinition, 'side'>, column: Column): readonly Side[] {
  return definition.side === 'all' && defaultSide(column) === 'net' ? SIDES : [mainSide(definition, column)]
}

export function shownFigures(definition: ReportDefinition): ShownFigure[] {
  return definition.columns.flatMap((column) =>
    shownSides(definition, column).map((side) => ({ column, side })),
  )
}

const SCALES: readonly string[] = [
  'Variation.price_range',
  'Variation.quantity_range',
  'Variation.quantity',
  'Order.total_price',
]

/** Whether a grouping's groups follow one another, as days and price ranges do, and are not ranked. */
export function isSequence(grouping: Grouping): boolean {
  return grouping.startsWith('Time.') || SCALES.includes(grouping)
}

/** Customers are too many to be put in the order of their names. */
export function sortsByLabel({ group_by, then_by }: ReportDefinition): boolean {
  return group_by !== 'Customer.id' && then_by !== 'Customer.id'
}

/** The report's own sort while the figure that it names is shown; otherwise the largest first. */
export function sortOf(definition: ReportDefinition): Sort {
  const { sort, group_by, columns } = definition
  if (sort?.by === LABEL && sortsByLabel(definition)) return sort
  const sorted = columns.find((column) => columnKey(column) === sort?.by)
  if (!sorted && isSequence(group_by) && sortsByLabel(definition)) return { by: LABEL }
  const column = sorted ?? columns[0] ?? 'revenue'
  const side = sorted && shownSides(definition, column).find((one) => one === sort?.side)
  return {
    by: columnKey(column),
    side: side ?? mainSide(definition, column),
    descending: sorted ? (sort?.descending ?? false) : true,
  }
}

/** What the report's table asks of the engine. */
export function requestOf(definition: ReportDefinition, today: CalendarDay, paging?: Paging): DefinedRequest {
  const { group_by, then_by, columns } = definition
  return {
    ...resolveScope(definition, today),
    group_by,
    ...defined({ then_by }),
    measures: columns,
    sort: sortOf(definition),
    ...paging,
  }
}

/** The report without the columns that this user may not see; undefined if nothing of it may be seen. */
export function visibleTo(actor: Actor, definition: ReportDefinition): ReportDefinition | undefined {
  const { group_by, then_by, filters = {} } = definition
  const groupings = [group_by, then_by ?? group_by, ...(Object.keys(filters) as Grouping[])]
  const columns = definition.columns.filter((column) => maySee(actor, column))
  const isAllowed = groupings.every((grouping) => may(actor, groupingNeeds(grouping)))
  return isAllowed && columns.length > 0 ? { ...definition, columns } : undefined
}
