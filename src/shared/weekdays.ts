import { DAY_MS } from './dates'

const MONDAY_FIRST = [1, 2, 3, 4, 5, 6, 0]
const A_SUNDAY = Date.UTC(2023, 0, 1)

/** Monday first, each with its number as `Date` counts them. */
export function weekdayNames(language: string): { value: number; label: string }[] {
  const names = new Intl.DateTimeFormat(language, { weekday: 'short', timeZone: 'UTC' })
  return MONDAY_FIRST.map((value) => ({ value, label: names.format(A_SUNDAY + value * DAY_MS) }))
}
