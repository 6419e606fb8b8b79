import { unique } from '@shared/collections'
import type { DayRange } from '@shared/dates'
import { type Grouping, UNSHARED_ADS } from '@shared/reports/groupings'
import type { Tally } from '@shared/reports/measures'
import { dayNumber } from '../facts/calendar'
import { FactState } from '../facts/schema'
import { narrowedBy } from '../request'
import type { Axis } from './axis'
import type { ReportContext } from './context'
import { asksAttributes, conditionsOfCriteria, hasText } from './criteria'
import { GROUPING_DEFINITIONS } from './groupings'
import type { Grain, GroupingDefinition } from './groupings/definition'
import { type Counting, TALLY_SQL } from './tallies'

/** The value of the group that holds the ad spend which a grouping cannot place. */
export const UNSHARED = -1

export const Period = { Asked: 0, Compared: 1 } as const
export type Period = (typeof Period)[keyof typeof Period]

export interface Dimension {
  grouping: Grouping
  definition: GroupingDefinition
  axis: Axis
  /** What was added to its values in the period that is compared. */
  shift: number
}

/** The facts that a request counts, ready to be added up. */
export interface Selection {
  /** A subquery: the facts, each with its `period`, and with its groups as `g0` and `g1`. */
  sql: string
  dimensions: Dimension[]
  /** Their columns. */
  groups: string[]
  counting: Counting
  periodCount: number
  /** Each lone line is a group by itself. */
  isolatesLoneLines: boolean
  /** No fewer than the groups that it has. */
  mostGroups: number
}

const BY_PRODUCT: readonly Grouping[] = ['Variation.product_id', 'Variation.id']
const BY_BUYER: readonly Grouping[] = ['Customer.id', 'Order.id']

interface Question {
  groupings: readonly Grouping[]
  tallies: readonly Tally[]
  compare?: Required<DayRange>
}

function marksOf(
  groupings: readonly Grouping[],
  grains: readonly Grain[],
  context: ReportContext,
): Pick<Counting, 'mark' | 'marksReturns'> {
  const partsReturns = [...groupings, ...narrowedBy(context.scope)].includes('Order.returned_reason')
  const marksReturns = context.scope.basis === 'created' && !partsReturns
  if (grains.length === 0) return { mark: 'is_first', marksReturns }
  // Anything finer than the mark may drop the very line that was marked, or put it in another group.
  if (groupings.includes('Variation.id') && !grains.includes('line'))
    return { mark: 'is_first_of_variation', marksReturns }
  const isByProduct =
    groupings.includes('Variation.product_id') && grains.every((grain) => grain === 'product')
  return { mark: isByProduct ? 'is_first_of_product' : undefined, marksReturns }
}

/** Facts that no tally reads are left out, so that a group with nothing in it makes no row. */
function statesRead(tallies: readonly Tally[]): string {
  const unsold = unique(tallies.flatMap((tally) => TALLY_SQL[tally].alsoUnsold ?? []))
  return `(${[`state != ${FactState.Unsold}`, ...unsold].join(' or ')})`
}

function daysOf({ from, to }: DayRange, { scope }: ReportContext): string {
  const day = `${scope.basis}_day`
  const bounds = [from && `${day} >= ${dayNumber(from)}`, to && `${day} <= ${dayNumber(to)}`]
  return bounds.filter(Boolean).join(' and ') || `${day} is not null`
}

/** The SQL that keeps the facts of some of a grouping's groups. */
async function inGroups(
  grouping: Grouping,
  keys: readonly string[],
  dimensions: readonly Dimension[],
  context: ReportContext,
): Promise<string> {
  const definition = GROUPING_DEFINITIONS[grouping]
  const grouped = dimensions.find((dimension) => dimension.grouping === grouping)?.axis
  const axis = grouped ?? (await definition.axis(context))
  const values = await axis.valuesOf(keys.filter((key) => key !== UNSHARED_ADS))
  // Of an order with two tags, only the one that was asked for makes a row.
  const placed = grouped?.join && values.length > 0 ? `${axis.value} in (${values})` : axis.among(values)
  const hasUnshared = keys.includes(UNSHARED_ADS) && !definition.placesAds
  return hasUnshared ? `(${placed} or state = ${FactState.Spent})` : placed
}

async function conditionsOf(dimensions: readonly Dimension[], context: ReportContext): Promise<string[]> {
  const { scope, asker } = context
  const conditions = await conditionsOfCriteria(context)
  for (const grouping of narrowedBy(scope)) {
    const [kept, left] = [scope.filters[grouping], scope.except[grouping]]
    if (kept) conditions.push(await inGroups(grouping, kept, dimensions, context))
    if (left) conditions.push(`(${await inGroups(grouping, left, dimensions, context)}) is not true`)
  }
  if (asker.only_of) conditions.push(await hasText(scope.staff_role, [asker.only_of], context))
  if (asker.barred_warehouse_ids.length > 0) {
    conditions.push(`not coalesce(${await hasText('warehouse', asker.barred_warehouse_ids, context)}, false)`)
  }
  return conditions
}

export async function select(
  { groupings, tallies, compare }: Question,
  context: ReportContext,
): Promise<Selection> {
  const { scope } = context
  const dimensions: Dimension[] = []
  for (const grouping of groupings) {
    const definition = GROUPING_DEFINITIONS[grouping]
    const axis = await definition.axis(context)
    dimensions.push({ grouping, definition, axis, shift: (compare && axis.shift?.(scope, compare)) ?? 0 })
  }
  const grains = [...groupings, ...narrowedBy(scope)].flatMap(
    (grouping) => GROUPING_DEFINITIONS[grouping].grain ?? [],
  )
  if (asksAttributes(scope.criteria.attributes)) grains.push('variation')

  const hasAds = tallies.includes('ads_amount')
  const table = grains.length > 0 ? 'line_facts' : 'order_facts'
  const conditions = [statesRead(tallies), ...(await conditionsOf(dimensions, context))].join(' and ')
  const groups = dimensions.map((_, index) => `g${index}`)
  // Ad spend is read apart, so that the many other facts are grouped and filtered by their plain columns.
  const part = (period: Period, days: DayRange, isSpend: boolean): string => {
    const values = dimensions.map(({ axis, definition, shift }, index) => {
      const value = period === Period.Compared && shift ? `${axis.value} + ${shift}` : axis.value
      return `${isSpend && !definition.placesAds ? UNSHARED : value} as ${groups[index]}`
    })
    const joins = dimensions.flatMap(({ axis }) =>
      axis.join ? `${isSpend ? 'left join' : 'join'} ${axis.join}` : [],
    )
    return `select ${[...values, `${period} as period`, `${table}.*`]} from ${table} ${joins.join(' ')}
      where state ${isSpend ? '=' : '<'} ${FactState.Spent} and ${daysOf(days, context)} and ${conditions}`
  }
  const ofPeriod = (period: Period, days: DayRange): string =>
    (hasAds ? [false, true] : [false]).map((isSpend) => part(period, days, isSpend)).join(' union all ')
  const periods = [ofPeriod(Period.Asked, scope), ...(compare ? [ofPeriod(Period.Compared, compare)] : [])]
  const partsProducts = groupings.some((grouping) => BY_PRODUCT.includes(grouping))
  return {
    sql: `(${periods.join(' union all ')})`,
    dimensions,
    groups,
    periodCount: periods.length,
    isolatesLoneLines: partsProducts && !compare && groupings.some((grouping) => BY_BUYER.includes(grouping)),
    mostGroups: dimensions.reduce((product, { axis }) => product * (axis.size + 1), 1),
    counting: {
      ...marksOf(groupings, grains, context),
      partsProducts,
      amounts: (await context.facts.codes.of('amounts')).texts,
    },
  }
}
