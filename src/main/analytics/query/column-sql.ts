import { type Column, talliesBehind, treeOf } from '@shared/reports/columns'
import { foldFormula } from '@shared/reports/formula'
import {
  MEASURES,
  type Measure,
  type Operand,
  operandValue,
  type Side,
  type SidedTallies,
  termsOf,
} from '@shared/reports/measures'
import type { ReportContext } from './context'
import { type DistinctCounter, distinctCounter } from './distinct'
import { Period, type Selection } from './selection'
import { type Counting, distinctParts, TALLY_SQL } from './tallies'

/** What a column's SQL depends on, beside the column. */
interface SqlSetting {
  counting: Counting
  distinct: DistinctCounter
  /** The aggregate that adds facts up. */
  adder: 'sum' | ''
  whole: SidedTallies
  /** Of the shop's currency. */
  decimals: number
}

export async function settingFor(
  column: Column,
  { sql, groups, counting, mostGroups }: Selection,
  whole: SidedTallies,
  context: ReportContext,
): Promise<SqlSetting> {
  const distinct = await distinctCounter(
    distinctParts(talliesBehind([column]), counting),
    { sql, groups, mostGroups: mostGroups * 2 },
    context,
  )
  return { counting, distinct, adder: 'sum', whole, decimals: context.shop.decimals }
}

/** For a group of one fact, whose figure needs no aggregate. */
export function forOneFact(setting: SqlSetting): SqlSetting {
  const count: DistinctCounter['count'] = ({ when, amount = 1 }, andWhen = 'true') =>
    `(case when ${when} and ${andWhen} then ${amount} else 0 end)`
  return { ...setting, adder: '', distinct: { ...setting.distinct, count } }
}

const SIGNS: Record<Side, string> = {
  success: '(1 - is_return)',
  returned: 'is_return',
  net: '(1 - 2 * is_return)',
}

/** All that can be added fact by fact goes into one sum, which is what keeps a million groups affordable. */
export function operandSql(operand: Operand, asked: Side, setting: SqlSetting): string {
  const { counting, whole } = setting
  if (operand.isOfWhole) return `(${operandValue(operand, asked, { row: whole, whole })})::double`
  const side = operand.side ?? asked
  const inPeriod = `period = ${Period.Asked}`
  const [added, distinct]: [string[], string[]] = [[], []]
  for (const [tally, factor] of termsOf(operand)) {
    for (const part of TALLY_SQL[tally].parts(counting)) {
      if ('each' in part) added.push(factor === 1 ? part.each : `${factor} * ${part.each}`)
      else {
        const ofSide = (isReturn: number): string =>
          setting.distinct.count(part, `is_return = ${isReturn} and ${inPeriod}`)
        const sided = { success: ofSide(0), returned: ofSide(1), net: `(${ofSide(0)} - ${ofSide(1)})` }
        distinct.push(`${factor} * ${sided[side]}`)
      }
    }
  }
  const sums =
    added.length > 0 ? [`${setting.adder}((${added.join(' + ')}) * ${SIGNS[side]} * (1 - period))`] : []
  return `(${[...sums, ...distinct].join(' + ') || 0})::double`
}

function measureSql(measure: Measure, side: Side, setting: SqlSetting): string {
  const { unit, of, over = 1 } = MEASURES[measure]
  const dividend = operandSql(of, side, setting)
  if (typeof over === 'number') return `(${dividend} / ${over})`
  const quotient = `${dividend} * ${unit === 'percent' ? 100 : 1} / nullif(${operandSql(over, side, setting)}, 0)`
  return `coalesce(round(${quotient}, ${unit === 'money' ? 0 : 2}), 0)`
}

/** A column's figure for a group of facts. It only puts groups in order: what is shown is worked out exactly. */
export function columnSql(column: Column, asked: Side, setting: SqlSetting): string {
  if (typeof column === 'string') return measureSql(column, asked, setting)
  return foldFormula<string>(treeOf(column), {
    number: (value) => `${value}::double`,
    measure: ({ measure, side = asked }) =>
      `(${measureSql(measure, side, setting)} / ${MEASURES[measure].unit === 'money' ? 10 ** setting.decimals : 1})`,
    operation: (operator, left, right) =>
      `(${left} ${operator} ${operator === '/' ? `nullif(${right}, 0)` : right})`,
  })
}
