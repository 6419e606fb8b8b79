import { z } from 'zod'
import { text } from '../fields'

const TESTS = [
  'contains',
  'lacks',
  'is',
  'is_not',
  'starts_with',
  'at_least',
  'at_most',
  'between',
  'during',
  'any_of',
  'all_of',
  'none_of',
  'is_empty',
  'is_filled',
] as const
export type Test = (typeof TESTS)[number]

const Bound = z.union([z.number(), text(500)])

/**
 * `value` is a text, a number, an amount in the smallest unit, a day, true or false, a list of ids, or for `during`
 * the name of a quick range. `between` also takes `to`.
 */
export const Condition = z.strictObject({
  field_id: text(100),
  test: z.enum(TESTS),
  value: z.union([Bound, z.boolean(), z.array(text(100)).max(200)]).optional(),
  to: Bound.optional(),
})
export type Condition = z.output<typeof Condition>

export const Conditions = z.array(Condition).max(20)

/** What can be asked of a value of each kind. The first is the usual one. */
export const TESTS_OF_KIND = {
  text: ['contains', 'lacks', 'is', 'is_not', 'starts_with', 'is_empty', 'is_filled'],
  number: ['at_least', 'at_most', 'between', 'is', 'is_not', 'is_empty', 'is_filled'],
  date: ['during', 'at_least', 'at_most', 'between', 'is', 'is_empty', 'is_filled'],
  boolean: ['is'],
  choice: ['any_of', 'all_of', 'none_of', 'is_empty', 'is_filled'],
  link: ['contains', 'any_of', 'none_of', 'is_empty', 'is_filled'],
  none: [],
} as const satisfies Record<string, readonly Test[]>

export type ValueKind = keyof typeof TESTS_OF_KIND

export function takesValue(test: Test): boolean {
  return test !== 'is_empty' && test !== 'is_filled'
}

/** A condition counts only once its value is given. */
export function isComplete({ test, value, to }: Condition): boolean {
  const isGiven = (one: Condition['value']): boolean =>
    one !== undefined && one !== '' && !(Array.isArray(one) && one.length === 0)
  return !takesValue(test) || (isGiven(value) && (test !== 'between' || isGiven(to)))
}
