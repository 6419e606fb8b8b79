import { isUnderWay, readShifts } from '@core/staff/shifts'
import { DAY_MS, type Day, MINUTE_MS } from '@shared/dates'
import { dayNumber, MINUTES_PER_DAY, MONTHS_PER_YEAR, monthNumber } from '../../facts/calendar'
import type { Facts } from '../../facts/fact-file'
import { among, listedAxis } from '../axis'
import { type Mapping, mappedAxis } from '../mapping'
import { type GroupingDefinition, namedIn, worded } from './definition'

const MINUTES_PER_WEEK = 7 * MINUTES_PER_DAY
const A_SUNDAY = Date.parse('2026-03-01')
const HOURS = Array.from({ length: 24 }, (_, hour) => String(hour).padStart(2, '0'))

async function span({ duck }: Facts, value: string): Promise<number> {
  return Number(
    (await duck.runAndReadAll(`select max(${value}) - min(${value}) from order_facts`)).value(0, 0),
  )
}

function period(unit: {
  sql(basis: string): string
  /** It takes a day, or the key of a month or a year, which stands for its first day. */
  valueOfDay(day: Day): number
  keyOf(value: number): string
}): GroupingDefinition {
  return {
    async axis({ scope, facts }) {
      const value = unit.sql(scope.basis)
      const { from, to } = scope
      const size = from && to ? unit.valueOfDay(to) - unit.valueOfDay(from) : await span(facts, value)
      return {
        value,
        size: size + 1,
        last: to === undefined ? undefined : unit.valueOfDay(to),
        among: (values) => among(value, values),
        keysOf: async (values) => values.map(unit.keyOf),
        valuesOf: async (keys) => keys.map(unit.valueOfDay).filter(Number.isInteger),
        shift: ({ from }, other) => (from ? unit.valueOfDay(from) - unit.valueOfDay(other.from) : 0),
      }
    },
    labels: worded((key, { day }) => day(key)),
    place: unit.valueOfDay,
    placesAds: true,
  }
}

const yearKey = (year: number): string => String(year).padStart(4, '0')

export const TIME_GROUPINGS = {
  'Time.day': period({
    sql: (basis) => `${basis}_day`,
    valueOfDay: dayNumber,
    keyOf: (day) => new Date(day * DAY_MS).toISOString().slice(0, 10),
  }),
  'Time.month': period({
    sql: (basis) => `${basis}_month`,
    valueOfDay: (day) => monthNumber(new Date(day)),
    keyOf: (month) =>
      `${yearKey(Math.floor(month / MONTHS_PER_YEAR))}-${String((month % MONTHS_PER_YEAR) + 1).padStart(2, '0')}`,
  }),
  'Time.year': period({
    sql: (basis) => `(${basis}_month // ${MONTHS_PER_YEAR})`,
    valueOfDay: (day) => new Date(day).getUTCFullYear(),
    keyOf: yearKey,
  }),
  'Time.hour': {
    axis: async ({ scope }) => listedAxis(`(${scope.basis}_minute // 60 % 24)`, HOURS),
    labels: worded((hour) => `${hour}:00`),
  },
  'Time.shifts': {
    axis(context) {
      const pairs: Mapping['pairs'] = async () => {
        const shifts = await readShifts(context.db)
        return [...Array(MINUTES_PER_WEEK).keys()].flatMap((minute) => {
          const shift = shifts.find((one) => isUnderWay(one, new Date(A_SUNDAY + minute * MINUTE_MS)))
          return shift ? [[minute, shift.id]] : []
        })
      }
      const mapping: Mapping = { name: 'shift', reads: ['work_shifts'], size: MINUTES_PER_WEEK, pairs }
      return mappedAxis(`${context.scope.basis}_minute`, mapping, context)
    },
    labels: namedIn('work_shifts'),
    none: 'reports.none.shift',
  },
} satisfies Record<string, GroupingDefinition>
