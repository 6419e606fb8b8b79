import { DAY_MS, fromWallClock, MINUTE_MS } from '@shared/dates'
import { fold } from '@shared/text'

export type DateOrder = 'dmy' | 'mdy'

/** A date as it was written. Where the year is not first, `first` and `second` are day and month in some order. */
export interface WrittenDate {
  year: number
  first: number
  second: number
  /** Set where the writing itself settles it. */
  order?: DateOrder
  /** Whether it is all numbers with the year last, and so says something of its neighbours' order. */
  isNumeric: boolean
  timeMs: number
  hasMeridiem: boolean
  offsetMinutes?: number
}

const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
)
const BUDDHIST_ERA = 543
const FIRST_YEAR = 1970
const LAST_YEAR = 2100
const SERIAL_OF_1970 = 25_569
const DAYS_FROM_1900_TO_1904 = 1462

const TIME =
  /(?:^|[\st,])(\d{1,2})[:h](\d{2})(?::(\d{2})(?:[.,](\d+))?)?\s*(am|pm|sa|ch|a\.m\.|p\.m\.)?\s*(z|(?:utc|gmt)?\s*[-+]\d{1,2}(?::?\d{2})?(?![\d/.-])|utc|gmt)?/
const FILLER =
  /\b(ngay|thang|thg|nam|luc|at|(mon|tues?|wed(nes)?|thu(rs)?|fri|sat(ur)?|sun)(day)?)\b|(?<=\d)(st|nd|rd|th)\b/g

function offsetOf(zone: string): number {
  const [, sign, hours = '0', minutes = '0'] =
    /([-+])(\d{1,2}?):?(\d{2})?$/.exec(zone.replace(/([-+])(\d\d)$/, '$1$2:00')) ?? []
  return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes))
}

function fullYear(digits: string): number {
  const year = Number(digits)
  if (digits.length <= 2) return 2000 + year
  return year > LAST_YEAR + 300 ? year - BUDDHIST_ERA : year
}

function readDay(
  text: string,
): Pick<WrittenDate, 'year' | 'first' | 'second' | 'order' | 'isNumeric'> | undefined {
  const parts = text
    .replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3')
    .replace(FILLER, ' ')
    .split(/[\s/.,-]+/)
    .filter(Boolean)
  const [a = '', b = '', c = ''] = parts
  if (parts.length !== 3) return undefined
  const month = (part: string): number =>
    /^\d+$/.test(part)
      ? Number(part)
      : MONTHS.findIndex((name) => part.length >= 3 && name.startsWith(part)) + 1
  if (/^\d{4}$/.test(a))
    return { year: fullYear(a), first: month(b), second: Number(c), order: 'mdy', isNumeric: false }
  if (!/^(\d\d|\d{4})$/.test(c)) return undefined
  const year = fullYear(c)
  if (/\D/.test(a)) return { year, first: month(a), second: Number(b), order: 'mdy', isNumeric: false }
  if (/\D/.test(b) || /thang|thg/.test(text))
    return { year, first: Number(a), second: month(b), order: 'dmy', isNumeric: false }
  const [first, second] = [Number(a), Number(b)]
  if (first > 12 === second > 12) return { year, first, second, isNumeric: true }
  return { year, first, second, order: first > 12 ? 'dmy' : 'mdy', isNumeric: true }
}

export function readWrittenDate(text: string): WrittenDate | undefined {
  const folded = fold(text).replace(/^'/, '')
  const [time = '', hours = '0', minutes = '0', seconds = '0', fraction = '0', meridiem, zone] =
    TIME.exec(folded) ?? []
  const day = readDay(folded.replace(time, time && ' ').trim())
  if (!day || Number(hours) > 23 || Number(minutes) > 59 || Number(seconds) > 59) return undefined
  const isAfternoon = meridiem !== undefined && /^[pc]/.test(meridiem)
  const hour = meridiem && Number(hours) <= 12 ? (Number(hours) % 12) + (isAfternoon ? 12 : 0) : Number(hours)
  return {
    ...day,
    timeMs: (hour * 60 + Number(minutes)) * MINUTE_MS + Math.floor(Number(`${seconds}.${fraction}`) * 1000),
    hasMeridiem: meridiem?.includes('m') ?? false,
    offsetMinutes: zone ? offsetOf(zone) : undefined,
  }
}

function isPlausible(wall: Date): boolean {
  return wall.getUTCFullYear() >= FIRST_YEAR && wall.getUTCFullYear() <= LAST_YEAR
}

/** The instant, if there is such a day. A time without a zone is the shop's. */
export function instantOf(date: WrittenDate, columnOrder: DateOrder, timeZone: string): number | undefined {
  const order = date.isNumeric ? columnOrder : date.order
  const [day, month] = order === 'dmy' ? [date.first, date.second] : [date.second, date.first]
  const wall = new Date(Date.UTC(date.year, month - 1, day) + date.timeMs)
  if (wall.getUTCDate() !== day || wall.getUTCMonth() !== month - 1 || !isPlausible(wall)) return undefined
  return date.offsetMinutes === undefined
    ? fromWallClock(wall, timeZone)
    : wall.getTime() - date.offsetMinutes * MINUTE_MS
}

/** A spreadsheet's count of days, which is a wall clock's time too. */
export function instantOfSerial(serial: number, is1904: boolean, timeZone: string): number | undefined {
  const days = serial - SERIAL_OF_1970 + (is1904 ? DAYS_FROM_1900_TO_1904 : 0)
  const wall = new Date(Math.round((days * DAY_MS) / 1000) * 1000)
  return isPlausible(wall) ? fromWallClock(wall, timeZone) : undefined
}
