import { addDays, type Day, type DayRange, monthRange } from '@shared/dates'
import type { Translate } from '@shared/translator'
import { formatDay } from '../../app/days'

const YEARS_OFFERED = 6

export interface Period extends Required<DayRange> {
  /** Also ends the names of its files. */
  key: string
  label: string
}

/** Months, newest first, each quarter and year standing before its last month. */
export function periodsUntil(today: Day, t: Translate): Period[] {
  const periods: Period[] = []
  let month = today.slice(0, 7)
  for (let count = 0; count < YEARS_OFFERED * 12; count++) {
    const [year, place] = [month.slice(0, 4), Number(month.slice(5))]
    const quarter = Math.ceil(place / 3)
    const inYear = (number: number): Required<DayRange> =>
      monthRange(`${year}-${String(number).padStart(2, '0')}`)
    if (count === 0 || place === 12) {
      periods.push({ key: year, label: t('books.year', { year }), from: inYear(1).from, to: inYear(12).to })
    }
    if (count === 0 || place % 3 === 0) {
      const days = { from: inYear(quarter * 3 - 2).from, to: inYear(quarter * 3).to }
      periods.push({ key: `${year}-Q${quarter}`, label: t('books.quarter', { quarter, year }), ...days })
    }
    periods.push({ key: month, label: t('books.month', { month: formatDay(month) }), ...monthRange(month) })
    month = addDays(`${month}-01`, -1).slice(0, 7)
  }
  return periods
}
