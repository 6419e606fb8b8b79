import { type DuckDBValue, listValue } from '@duckdb/node-api'
import { unique } from '@shared/collections'
import type { Day } from '@shared/dates'
import type { Grouping } from '@shared/reports/groupings'
import type { Tally } from '@shared/reports/measures'
import { FactState } from '../facts/schema'
import type { ReportRequest } from '../request'
import { GROUPING_SQL, type GroupingDefinition } from './groupings'
import { TALLY_SQL } from './tallies'

export interface Question extends Pick<ReportRequest, 'from' | 'to' | 'filters'> {
  /** Absent for the totals. */
  group_by?: Grouping
  tallies: readonly Tally[]
}

export interface Statement {
  sql: string
  values: DuckDBValue[]
}

const EVERYTHING: Omit<GroupingDefinition, 'describe'> = { value: "''" }

function keySql(grouping: Pick<GroupingDefinition, 'key'>, value: string): string {
  return grouping.key?.(value) ?? `${value}::text`
}

function conditionsOf({ from, to, filters, tallies }: Question): Statement {
  const values: DuckDBValue[] = []
  const bind = (value: DuckDBValue): string => `$${values.push(value)}`
  const bindDay = (day: Day): string => bind(Number(day.replaceAll('-', '')))
  const needsUnsold = tallies.some((tally) => TALLY_SQL[tally].includesUnsold)
  const conditions = [needsUnsold ? 'true' : `state != ${FactState.Unsold}`]
  if (from) conditions.push(`day >= ${bindDay(from)}`)
  if (to) conditions.push(`day <= ${bindDay(to)}`)
  for (const [name, keys] of Object.entries(filters)) {
    const grouping = GROUPING_SQL[name as Grouping]
    conditions.push(`${keySql(grouping, grouping.value)} in (select unnest(${bind(listValue(keys))}))`)
  }
  return { sql: conditions.join(' and '), values }
}

/** The statement's rows are a group's key, a fact state, and then the tallies in the order asked. */
export function compile(question: Question): Statement {
  const grouping = question.group_by ? GROUPING_SQL[question.group_by] : EVERYTHING
  const filtersLines = Object.keys(question.filters).some((name) => GROUPING_SQL[name as Grouping].firstLine)
  const countOrders = (condition: string): string => {
    // A filter on lines may drop the very line that was marked.
    if (filtersLines) return `count(distinct order_id) filter (${condition})`
    return `sum(case when ${condition} then ${grouping.firstLine ?? 1} else 0 end)`
  }
  const definitions = question.tallies.map((tally) => TALLY_SQL[tally])
  const columns = definitions.map((definition) => `${definition.sql(countOrders)}::double`)
  const joins = unique(definitions.flatMap((definition) => definition.join ?? []))
  const conditions = conditionsOf(question)
  const sql = `
    select ${keySql(grouping, 'grouped')}, * exclude (grouped) from (
      select ${grouping.value} as grouped, state, ${columns.join(', ')}
      from ${grouping.firstLine || filtersLines ? 'line_facts' : 'order_facts'} ${joins.join(' ')}
      where ${conditions.sql}
      group by grouped, state)`
  return { sql, values: conditions.values }
}
