import { present } from '@shared/collections'
import { columnKey, defaultSide, talliesBehind, valueOfColumn } from '@shared/reports/columns'
import { type RowTallies, SIDES, type SidedTallies, type Tally } from '@shared/reports/measures'
import type { Figures, Group, Report } from '@shared/reports/report'
import type { ReportRequest } from '../request'
import { addUp, type GroupTallies, NO_GROUP, type Values } from './add-up'
import { columnSql, forOneFact, settingFor } from './column-sql'
import type { ReportContext } from './context'
import { type Name, namesOf } from './naming'
import { type Paging, pageInMemory, pageInSql, type Ranking } from './paging'
import { type Dimension, Period, type Selection, select } from './selection'
import { distinctParts } from './tallies'

/** Up to this many, it is quicker to add up every group than to choose the page first. */
const FEW_GROUPS = 2000

function pagingOf({ measures, sort, top, offset, limit }: ReportRequest): Paging {
  if (top)
    return {
      by: { column: present(measures[0]), side: sort?.side ?? 'net' },
      descending: true,
      offset: 0,
      limit: top,
    }
  const column = measures.find((one) => columnKey(one) === sort?.by)
  const by = column && { column, side: sort?.side ?? defaultSide(column) }
  return { by, descending: sort?.descending ?? false, offset, limit }
}

async function rankingBy(
  { column, side }: NonNullable<Paging['by']>,
  selection: Selection,
  whole: SidedTallies,
  context: ReportContext,
): Promise<Ranking> {
  const { sql, isolatesLoneLines } = selection
  const grouped = isolatesLoneLines ? `(select * from ${sql} where is_lone is distinct from 1)` : sql
  const setting = await settingFor(column, { ...selection, sql: grouped }, whole, context)
  return {
    figure: columnSql(column, side, setting),
    from: setting.distinct.from,
    loneFigure: isolatesLoneLines ? columnSql(column, side, forOneFact(setting)) : undefined,
  }
}

async function pageOfGroups(
  selection: Selection,
  { paging, tallies, totals }: { paging: Paging; tallies: Tally[]; totals: GroupTallies },
  context: ReportContext,
): Promise<{ groups: GroupTallies[]; count: number }> {
  const { by, limit } = paging
  const { dimensions, mostGroups } = selection
  const whole = totals.periods[Period.Asked]
  const among = (all: Map<string, GroupTallies>, page: Values[]): GroupTallies[] =>
    page.map((values) => present(all.get(values.join())))

  const isMany = mostGroups > FEW_GROUPS || dimensions.some(({ definition }) => definition.isMany)
  // Counting customers costs more than reading the facts twice, and a page's few groups fit into bitmaps.
  const isCostly = distinctParts(tallies, selection.counting).length > 0 && mostGroups > (limit ?? 0)
  if (limit && (isMany || isCostly)) {
    const ranking = by ? await rankingBy(by, selection, whole, context) : {}
    const { groups, count } = await pageInSql(selection, paging, ranking, context)
    return { groups: among(await addUp(selection, tallies, context, groups), groups), count }
  }
  const all = await addUp(selection, tallies, context)
  const figureOf = by && valueOfColumn(by.column, context.shop)
  const figures = new Map(
    [...all.values()].map(({ values, periods }) => [
      values,
      by && figureOf ? figureOf(by.side, { row: periods[Period.Asked], whole }) : 0,
    ]),
  )
  const { groups, count } = await pageInMemory(dimensions, figures, paging, context)
  return { groups: among(all, groups), count }
}

/** Names the groups as they are in a period. */
async function namer(
  dimensions: readonly Dimension[],
  groups: readonly GroupTallies[],
  period: Period,
  context: ReportContext,
): Promise<(group: GroupTallies) => Group> {
  const nameOn: ((group: GroupTallies) => Name)[] = []
  for (const [index, dimension] of dimensions.entries()) {
    const { shift, axis } = dimension
    const values = groups.map((group) => present(group.values[index]))
    const names = await namesOf(dimension, [...values, ...values.map((value) => value - shift)], context)
    nameOn.push((group) => {
      const value = present(group.values[index])
      const [own, earlier] = [present(names.get(value)), present(names.get(value - shift))]
      if (period === Period.Compared) return earlier
      // The other period is the longer, and this part of it has nothing to pair with.
      return value > (axis.last ?? value) ? { key: own.key, label: `(${earlier.label})` } : own
    })
  }
  return (group) => {
    const [first, second] = nameOn.map((nameOf) => nameOf(group))
    return { ...present(first), ...(second && { then_key: second.key, then_label: second.label }) }
  }
}

export async function answer(request: ReportRequest, context: ReportContext): Promise<Report> {
  const { group_by, then_by, measures, compare } = request
  const columns = measures.map((column) => ({
    key: columnKey(column),
    figureOf: valueOfColumn(column, context.shop),
  }))
  const tallies = talliesBehind(measures)
  const everything = await select({ groupings: [], tallies, compare }, context)
  const [totals = NO_GROUP] = (await addUp(everything, tallies, context)).values()
  const selection = await select(
    { groupings: then_by ? [group_by, then_by] : [group_by], tallies, compare },
    context,
  )
  const { groups, count } = await pageOfGroups(
    selection,
    { paging: pagingOf(request), tallies, totals },
    context,
  )

  const figuresOf = (group: GroupTallies, period: Period): Figures => {
    const ofRow: RowTallies = { row: group.periods[period], whole: totals.periods[period] }
    const figures: Figures = { success: {}, returned: {}, net: {} }
    for (const side of SIDES) {
      for (const { key, figureOf } of columns) figures[side][key] = figureOf(side, ofRow)
    }
    return figures
  }
  const nameOf = await namer(selection.dimensions, groups, Period.Asked, context)
  const earlierNameOf = compare && (await namer(selection.dimensions, groups, Period.Compared, context))
  return {
    rows: groups.map((group) => ({
      ...nameOf(group),
      ...figuresOf(group, Period.Asked),
      ...(earlierNameOf && { previous: { ...earlierNameOf(group), ...figuresOf(group, Period.Compared) } }),
    })),
    totals: {
      ...figuresOf(totals, Period.Asked),
      ...(compare && { previous: figuresOf(totals, Period.Compared) }),
    },
    group_count: count,
    is_own_only: context.asker.only_of !== undefined,
  }
}
