import type { Day } from '../dates'
import { fold } from '../text'

export type FieldKind = 'text' | 'number' | 'money' | 'day' | 'flag' | 'choice' | 'list'

export interface Option {
  value: string
  label: string
}

/** Something about an order, a customer, a variation, a record or a day, for conditions and placeholders. */
export interface Field {
  key: string
  label: string
  kind: FieldKind
  /** A list without options holds codes that are typed. */
  options?: Option[]
  /** What stands for it in a message, where that is not its key. */
  placeholder?: string
}

export type Value = string | number | boolean | null | readonly string[]
export type Values = Record<string, Value | undefined>

export const OPERATORS = [
  'contains',
  'lacks',
  'is',
  'is_not',
  'starts_with',
  'at_least',
  'more_than',
  'at_most',
  'less_than',
  'equals',
  'differs',
  'before',
  'after',
  'on',
  'yes',
  'no',
  'one_of',
  'none_of',
  'has_any',
  'has_all',
  'has_none',
  'empty',
  'filled',
] as const
export type Operator = (typeof OPERATORS)[number]

const COMPARING: readonly Operator[] = ['at_least', 'more_than', 'at_most', 'less_than', 'equals', 'differs']

export const OPERATORS_OF: Record<FieldKind, readonly Operator[]> = {
  text: ['contains', 'lacks', 'is', 'is_not', 'starts_with', 'empty', 'filled'],
  number: [...COMPARING, 'empty', 'filled'],
  money: COMPARING,
  day: ['before', 'after', 'on', 'empty', 'filled'],
  flag: ['yes', 'no'],
  choice: ['one_of', 'none_of', 'empty', 'filled'],
  list: ['has_any', 'has_all', 'has_none', 'empty', 'filled'],
}

export function takesValue(operator: Operator): boolean {
  return !['yes', 'no', 'empty', 'filled'].includes(operator)
}

export interface Test {
  field: string
  operator: Operator
  value: string | number | readonly string[] | null
}

export function isEmpty(value: Value | undefined): boolean {
  return value === null || value === undefined || value === '' || (Array.isArray(value) && value.length === 0)
}

function listOf(value: Value | undefined): string[] {
  return isEmpty(value) ? [] : [value].flat().map((item) => fold(String(item)))
}

type Check = (found: Value | undefined, wanted: Test['value']) => boolean

const words =
  (test: (found: string, wanted: string) => boolean): Check =>
  (found, wanted) =>
    test(fold(String(found ?? '')), fold(String(wanted)))

/** A figure that is missing, such as the success rate of a new buyer, is neither above nor below anything. */
const figures =
  (test: (found: number, wanted: number) => boolean): Check =>
  (found, wanted) =>
    typeof found === 'number' && test(found, Number(wanted))

const days =
  (test: (found: Day, wanted: Day) => boolean): Check =>
  (found, wanted) =>
    typeof found === 'string' && found !== '' && test(found, String(wanted))

const overlaps: Check = (found, wanted) => listOf(wanted).some((item) => listOf(found).includes(item))

const CHECKS: Record<Operator, Check> = {
  contains: words((found, wanted) => found.includes(wanted)),
  lacks: words((found, wanted) => !found.includes(wanted)),
  is: words((found, wanted) => found === wanted),
  is_not: words((found, wanted) => found !== wanted),
  starts_with: words((found, wanted) => found.startsWith(wanted)),
  at_least: figures((found, wanted) => found >= wanted),
  more_than: figures((found, wanted) => found > wanted),
  at_most: figures((found, wanted) => found <= wanted),
  less_than: figures((found, wanted) => found < wanted),
  equals: figures((found, wanted) => found === wanted),
  differs: figures((found, wanted) => found !== wanted),
  before: days((found, wanted) => found < wanted),
  after: days((found, wanted) => found > wanted),
  on: days((found, wanted) => found === wanted),
  yes: (found) => found === true,
  no: (found) => found !== true,
  one_of: overlaps,
  none_of: (found, wanted) => !overlaps(found, wanted),
  has_any: overlaps,
  has_all: (found, wanted) => listOf(wanted).every((item) => listOf(found).includes(item)),
  has_none: (found, wanted) => !overlaps(found, wanted),
  empty: isEmpty,
  filled: (found) => !isEmpty(found),
}

/** Text is compared without accents or letter case. */
export function holds({ field, operator, value }: Test, values: Values): boolean {
  return CHECKS[operator](values[field], value)
}

/** A rule without conditions always applies, but not to a draft: nobody means an abandoned cart unless they say so. */
export function applies(
  rule: { match: 'all' | 'any'; conditions: readonly Test[] },
  values: Values,
): boolean {
  const { match, conditions } = rule
  if (values.draft && !conditions.some(({ field }) => field === 'draft')) return false
  if (match === 'any' && conditions.length > 0) return conditions.some((test) => holds(test, values))
  return conditions.every((test) => holds(test, values))
}

const JUST_BESIDE = 0.0005

/** If any value passes some tests of one field, one of these does. */
function samples({ kind, options = [] }: Field, tests: readonly Test[]): Value[] {
  const named = tests.flatMap(({ value }) => value ?? [])
  if (kind === 'flag') return [true, false]
  if (kind === 'choice') return [null, ...options.map(({ value }) => value)]
  if (kind === 'number' || kind === 'money')
    return [null, 0, ...named.flatMap((one) => [-JUST_BESIDE, 0, JUST_BESIDE].map((by) => Number(one) + by))]
  if (kind === 'day') return [null, '0', ...named.flatMap((day) => [String(day), `${day}+`])]
  if (kind === 'list') {
    const barred = listOf(tests.flatMap((test) => (test.operator === 'has_none' ? listOf(test.value) : [])))
    return [[], ['\0', ...listOf(named.map(String)).filter((item) => !barred.includes(item))]]
  }
  const pieces = (operator: Operator): string[] =>
    tests.flatMap((test) => (test.operator === operator ? String(test.value) : []))
  const start = pieces('starts_with').toSorted((a, b) => b.length - a.length)[0] ?? ''
  return ['', ...pieces('is'), [start, ...pieces('contains'), ''].join('¦')]
}

/** Whether no value could pass all of these tests of one field. */
export function contradict(field: Field, tests: readonly Test[]): boolean {
  const passes = (value: Value): boolean => tests.every((test) => holds(test, { [field.key]: value }))
  return !samples(field, tests).some(passes)
}
