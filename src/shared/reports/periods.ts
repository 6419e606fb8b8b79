import { addDays, type DayRange, formatDay } from '../dates'
import type { ReportRow } from './report'

export type Period = 'Time.day' | 'Time.month'

/** More than a chart has pixels for: a stray year in one order must not ask for a million empty days. */
const MAX_PERIODS = 4000
const MONTH_KEY_LENGTH = 7

const STEPS: Record<Period, { keyOf(day: string): string; next(key: string): string }> = {
  'Time.day': { keyOf: (day) => day, next: (day) => addDays(day, 1) },
  'Time.month': {
    keyOf: (day) => day.slice(0, MONTH_KEY_LENGTH),
    next: (month) => addDays(`${month}-01`, 31).slice(0, MONTH_KEY_LENGTH),
  },
}

function emptyRow(key: string, label: string): ReportRow {
  return { key, label, success: {}, returned: {}, net: {} }
}

/** A row for every day or month of the range; those with no orders have no figures. An open end stops at the data. */
export function fillGaps(
  rows: readonly ReportRow[],
  period: Period,
  range: DayRange,
  labelOf: (key: string) => string = formatDay,
): ReportRow[] {
  const { keyOf, next } = STEPS[period]
  const first = range.from ?? rows[0]?.key
  const last = range.to ?? rows.at(-1)?.key
  if (!first || !last) return []
  const known = new Map(rows.map((row) => [row.key, row]))
  const filled: ReportRow[] = []
  for (let key = keyOf(first); key <= keyOf(last); key = next(key)) {
    if (filled.length === MAX_PERIODS) return [...rows]
    filled.push(known.get(key) ?? emptyRow(key, labelOf(key)))
  }
  return filled
}

/** A row for every hour of the day. */
export function fillHours(rows: readonly ReportRow[]): ReportRow[] {
  return Array.from({ length: 24 }, (_, hour) => {
    const key = String(hour).padStart(2, '0')
    return rows.find((row) => row.key === key) ?? emptyRow(key, `${key}:00`)
  })
}
