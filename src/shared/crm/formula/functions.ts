import { fold } from '../../text'
import type { Calendar } from './calendar'

export type FormulaType = 'number' | 'text' | 'boolean' | 'date'

/** A date is its instant. NaN is a date that is missing, or a number that cannot be worked out. */
export type Operand = number | string | boolean

export interface Moment {
  now: number
  calendar: Calendar
}

export interface FormulaFunction {
  takes: readonly FormulaType[]
  /** How many of `takes` must be given. The default is all. */
  least?: number
  /** The last may be given any number of times. */
  repeats?: true
  gives: FormulaType
  run(args: never, moment: Moment): Operand
}

/** Half away from zero, after the noise that binary fractions leave in the last digits. */
export function roundTo(value: number, places: number): number {
  const unit = 10 ** places
  const scaled = Math.abs(value * unit)
  return (Math.sign(value) * Math.round(scaled + scaled * 2 * Number.EPSILON)) / unit || 0 * Math.abs(value)
}

function ofNumber(run: (value: number) => number): FormulaFunction {
  return { takes: ['number'], gives: 'number', run: ([value]: [number]) => run(roundTo(value, 9)) }
}

function ofText(run: (text: string) => string): FormulaFunction {
  return { takes: ['text'], gives: 'text', run: ([text]: [string]) => run(text) }
}

function partOfDate(part: (wall: Date) => number): FormulaFunction {
  return {
    takes: ['date'],
    gives: 'number',
    run: ([date]: [number], { calendar }) => part(new Date(calendar.wall(date))),
  }
}

/** `IF` and `ISBLANK` take values of any type, and are built where a formula is. */
export const FUNCTIONS = {
  AND: { takes: ['boolean'], repeats: true, gives: 'boolean', run: (all: boolean[]) => all.every(Boolean) },
  OR: { takes: ['boolean'], repeats: true, gives: 'boolean', run: (all: boolean[]) => all.some(Boolean) },
  NOT: { takes: ['boolean'], gives: 'boolean', run: ([value]: [boolean]) => !value },
  ROUND: {
    takes: ['number', 'number'],
    least: 1,
    gives: 'number',
    run: ([value, places = 0]: [number, number?]) => roundTo(value, Math.trunc(places)),
  },
  FLOOR: ofNumber(Math.floor),
  CEILING: ofNumber(Math.ceil),
  ABS: ofNumber(Math.abs),
  MIN: { takes: ['number'], repeats: true, gives: 'number', run: (all: number[]) => Math.min(...all) },
  MAX: { takes: ['number'], repeats: true, gives: 'number', run: (all: number[]) => Math.max(...all) },
  LEN: { takes: ['text'], gives: 'number', run: ([text]: [string]) => [...text].length },
  UPPER: ofText((text) => text.toUpperCase()),
  LOWER: ofText((text) => text.toLowerCase()),
  LEFT: {
    takes: ['text', 'number'],
    gives: 'text',
    run: ([text, count]: [string, number]) => [...text].slice(0, Math.max(0, count)).join(''),
  },
  RIGHT: {
    takes: ['text', 'number'],
    gives: 'text',
    run: ([text, count]: [string, number]) => (count >= 1 ? [...text].slice(-count).join('') : ''),
  },
  CONTAINS: {
    takes: ['text', 'text'],
    gives: 'boolean',
    run: ([text, part]: [string, string]) => fold(text).includes(fold(part)),
  },
  TODAY: { takes: [], gives: 'date', run: (_none, { now, calendar }) => calendar.startOfDay(now) },
  NOW: { takes: [], gives: 'date', run: (_none, { now }) => now },
  DAYS: {
    takes: ['date', 'date'],
    gives: 'number',
    run: ([end, start]: [number, number], { calendar }) =>
      calendar.dayNumber(end) - calendar.dayNumber(start),
  },
  ADDDAYS: {
    takes: ['date', 'number'],
    gives: 'date',
    run: ([date, days]: [number, number], { calendar }) => calendar.addDays(date, days),
  },
  ADDMONTHS: {
    takes: ['date', 'number'],
    gives: 'date',
    run: ([date, months]: [number, number], { calendar }) => calendar.addMonths(date, months),
  },
  YEAR: partOfDate((wall) => wall.getUTCFullYear()),
  MONTH: partOfDate((wall) => wall.getUTCMonth() + 1),
  DAY: partOfDate((wall) => wall.getUTCDate()),
} satisfies Record<string, FormulaFunction>

export type FunctionName = 'IF' | 'ISBLANK' | keyof typeof FUNCTIONS
export const FUNCTION_NAMES = ['IF', 'ISBLANK', ...Object.keys(FUNCTIONS)] as FunctionName[]
