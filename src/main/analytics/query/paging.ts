import { listValue } from '@duckdb/node-api'
import type { Column } from '@shared/reports/columns'
import type { Side } from '@shared/reports/measures'
import type { Values } from './add-up'
import type { ReportContext } from './context'
import { inOrderOfNames, namesOf } from './naming'
import { readGroups } from './read-groups'
import { type Dimension, type Selection, UNSHARED } from './selection'

export interface Paging {
  /** Without it, groups go by their names. */
  by?: { column: Column; side: Side }
  descending: boolean
  offset: number
  limit?: number
}

export interface Page {
  groups: Values[]
  /** Of all pages. */
  count: number
}

/** For each value from `UNSHARED` up, its place among the dimension's groups. */
async function placesOf(
  dimension: Dimension,
  keys: readonly string[],
  context: ReportContext,
): Promise<number[]> {
  const names = await namesOf(dimension, [...keys.keys()], context)
  const places = Array<number>(keys.length + 1).fill(0)
  for (const [place, value] of inOrderOfNames(dimension, names, context).entries())
    places[value - UNSHARED] = place
  return places
}

export interface Ranking {
  /** The SQL to sort by, if not names. */
  figure?: string
  /** What the figure is added up from, if not the selection's facts alone. */
  from?: string
  having?: string
  /** The same figure for a lone line, if `from` leaves those out. */
  loneFigure?: string
}

/** Chooses a page inside DuckDB, where there may be a million groups. */
export async function pageInSql(
  { sql, groups, dimensions }: Selection,
  { descending, offset, limit }: Paging,
  { figure, from = sql, having = 'true', loneFigure }: Ranking,
  context: ReportContext,
): Promise<Page> {
  const direction = descending ? 'desc' : 'asc'
  const lists: number[][] = []
  const columns = [...groups, `${figure ?? 0} as figure`]
  const terms = figure ? [`figure ${direction} nulls last`] : []
  for (const [index, dimension] of dimensions.entries()) {
    const group = groups[index]
    const { keys, sortBy } = dimension.axis
    if (figure) terms.push(`${group}`)
    else if (!keys) {
      columns.push(`${sortBy ? `min(${sortBy})` : group} as ${group}_place`)
      terms.push(`${group}_place ${direction}`)
    } else {
      const list = `$${lists.push(await placesOf(dimension, keys, context))}::integer[]`
      terms.push(`(${list})[${group} + ${1 - UNSHARED}] ${direction}`)
    }
  }
  const lone = loneFigure ? `union all select ${groups}, ${loneFigure} from ${sql} where is_lone = 1` : ''
  // The row of nulls carries the count, also to a page that is past the end.
  const statement = `
    with ranked as materialized (
      select ${columns} from ${from} group by ${groups} having ${having} ${lone})
    select (select count(*) from ranked)::double, ${groups.map((group) => `${group}::double`)}
    from (select 1) left join (select * from ranked order by ${terms} limit ${limit} offset ${offset}) on true
    order by ${terms}`
  const rows = (await readGroups(context.facts, statement, lists.map(listValue))).getRows() as number[][]
  return {
    groups: rows.filter((row) => row[1] !== null).map((row) => row.slice(1)),
    count: rows[0]?.[0] ?? 0,
  }
}

type Comparison = (a: Values, b: Values) => number

async function byNames(
  dimensions: readonly Dimension[],
  groups: readonly Values[],
  context: ReportContext,
): Promise<Comparison> {
  const places: Map<number, number>[] = []
  for (const [index, dimension] of dimensions.entries()) {
    const values = groups.map((group) => group[index] as number)
    const ordered = inOrderOfNames(dimension, await namesOf(dimension, values, context), context)
    places.push(new Map(ordered.map((value, place) => [value, place])))
  }
  const placeOf = (group: Values, index: number): number => places[index]?.get(group[index] as number) ?? 0
  return (a, b) => placeOf(a, 0) - placeOf(b, 0) || placeOf(a, 1) - placeOf(b, 1)
}

/** Chooses a page of groups that have already been added up. A group without a figure goes last. */
export async function pageInMemory(
  dimensions: readonly Dimension[],
  figures: ReadonlyMap<Values, number | null>,
  { by, descending, offset, limit = Number.POSITIVE_INFINITY }: Paging,
  context: ReportContext,
): Promise<Page> {
  const groups = [...figures.keys()]
  const names = await byNames(dimensions, groups, context)
  const sign = descending ? -1 : 1
  const figureOf = (group: Values): number => sign * (figures.get(group) ?? sign * Number.MAX_VALUE)
  groups.sort(by ? (a, b) => figureOf(a) - figureOf(b) || names(a, b) : (a, b) => sign * names(a, b))
  return { groups: groups.slice(offset, offset + limit), count: groups.length }
}
