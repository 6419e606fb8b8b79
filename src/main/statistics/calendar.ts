import { unique } from '@shared/collections'
import { addDays, businessDate, DAY_MS, type Day, type DayRange, formatDay, monthRange } from '@shared/dates'
import { fittingStep, type Step } from '@shared/statistics'
import type { Period } from '../books/context'
import type { Reading, Summing } from './day-sums'

/** More than a chart has pixels for: a mistyped year must not ask for a thousand empty years. */
const MAX_SPANS = 1500

type Ledger = 'money_entries' | 'debt_entries' | 'sale_entries' | 'cost_entries'

export const earliest = (day: Day, ...others: Day[]): Day => [day, ...others].sort()[0] ?? day
const latest = (day: Day, ...others: Day[]): Day => [day, ...others].sort().at(-1) ?? day

/** Steps from each day to the next through the ledger's index. */
function indexedDays({ sqlite }: Reading, ledger: Ledger): Day[] {
  const statement = `with recursive days (day) as (
      select min(business_date) from ${ledger}
      union all select (select min(business_date) from ${ledger} where business_date > day) from days where day is not null)
    select day from days where day is not null`
  return sqlite.prepare<[], Day>(statement).pluck().all()
}

/** The cost ledger has no index of days, and is never backdated, so any day between its ends may have entries. */
function costDays({ sqlite }: Reading): Day[] {
  const [first, last] = ['asc', 'desc'].map((order) =>
    sqlite
      .prepare<[], Day>(`select business_date from cost_entries order by id ${order} limit 1`)
      .pluck()
      .get(),
  )
  if (!first || !last) return []
  const length = (Date.parse(last) - Date.parse(first)) / DAY_MS + 1
  return Array.from({ length }, (_, passed) => addDays(first, passed))
}

/** The days of a range on which these ledgers may have entries, oldest first. */
export function ledgerDays(context: Reading, ledgers: readonly Ledger[], range: DayRange): Day[] {
  const days = ledgers.flatMap((ledger) =>
    ledger === 'cost_entries' ? costDays(context) : indexedDays(context, ledger),
  )
  return unique(days.filter((day) => day >= (range.from ?? day) && day <= (range.to ?? day))).sort()
}

/** A day, or what a range holds of a month. */
export interface Span extends Period {
  key: string
  label: string
}

export interface Calendar extends Period {
  step: Step
  spans: Span[]
  keyOf(day: Day): string
}

/** Cuts a range into days or months. An open end reaches to the first of `days`, or to today. */
export function calendarOf(
  asked: DayRange & { step?: Step },
  days: readonly Day[],
  { now, shop }: Pick<Summing, 'now' | 'shop'>,
): Calendar {
  const today = businessDate(now, shop.timezone)
  const to = asked.to ?? latest(today, days.at(-1) ?? today, asked.from ?? today)
  const from = asked.from ?? days[0] ?? to
  const step = asked.step ?? fittingStep({ from, to })
  const keyOf = (day: Day): string => (step === 'day' ? day : day.slice(0, 7))
  const spanOf = (key: string): Span => {
    const whole = step === 'day' ? { from: key, to: key } : monthRange(key)
    return {
      key,
      label: formatDay(key, shop.format_date),
      from: latest(from, whole.from),
      to: earliest(to, whole.to),
    }
  }
  const spans = [spanOf(keyOf(from))]
  for (let last = spans[0]; last && last.to < to; last = spans.at(-1)) {
    if (spans.length === MAX_SPANS)
      return { from, to, step, keyOf, spans: unique(days.map(keyOf)).map(spanOf) }
    spans.push(spanOf(keyOf(addDays(last.to, 1))))
  }
  return { from, to, step, keyOf, spans }
}
