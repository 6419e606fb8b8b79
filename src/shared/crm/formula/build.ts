import { present } from '../../collections'
import { type FormulaFunction, type FormulaType, FUNCTIONS, type Moment, type Operand } from './functions'
import { BadFormula, type Operator, type Tree } from './parse'

/** A checked part of a formula, which gives a value for a row. */
export interface Term {
  type: FormulaType
  of(row: number): Operand
  /** For a field, whose missing number counts as 0. */
  isBlank?(row: number): boolean
}

export interface Scope extends Moment {
  field(node: Extract<Tree, { kind: 'field' }>): Term
  /** How a value that is no text is written when it is joined to one. */
  write(type: FormulaType, value: Operand): string
}

type Operation = Extract<Tree, { kind: 'operation' }>
type Call = Extract<Tree, { kind: 'call' }>

const LONGEST_TEXT = 5000
/** Numbers this close are equal: 0.1 + 0.2 is 0.3. */
const NOISE = 1e-9

const ARITHMETIC: Partial<Record<Operator, (left: number, right: number) => number>> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right,
  '/': (left, right) => (right === 0 ? Number.NaN : left / right),
}

/** Each takes the sign of a difference. None holds for a missing date. */
const COMPARISONS: Partial<Record<Operator, (order: number) => boolean>> = {
  '=': (order) => order === 0,
  '<>': (order) => order < 0 || order > 0,
  '<': (order) => order < 0,
  '<=': (order) => order <= 0,
  '>': (order) => order > 0,
  '>=': (order) => order >= 0,
}

function orderOf(left: Operand, right: Operand): number {
  if (typeof left === 'string') {
    const [one, other] = [left.toLowerCase(), String(right).toLowerCase()]
    return Number(one > other) - Number(one < other)
  }
  const difference = Number(left) - Number(right)
  return Math.abs(difference) < NOISE ? 0 : difference
}

function typed(type: FormulaType, tree: Tree, scope: Scope): Term['of'] {
  const term = buildFormula(tree, scope)
  if (term.type !== type) throw new BadFormula(`needs.${type}`, tree.at)
  return term.of
}

function asText({ type, of }: Term, scope: Scope): (row: number) => string {
  return (row) => (type === 'text' ? String(of(row)) : scope.write(type, of(row)))
}

function operation({ operator, left, right }: Operation, scope: Scope): Term {
  const calculate = ARITHMETIC[operator]
  if (calculate) {
    const [one, other] = [typed('number', left, scope), typed('number', right, scope)]
    return { type: 'number', of: (row) => calculate(one(row) as number, other(row) as number) }
  }
  const first = buildFormula(left, scope)
  if (operator === '&') {
    const [one, other] = [asText(first, scope), asText(buildFormula(right, scope), scope)]
    return { type: 'text', of: (row) => (one(row) + other(row)).slice(0, LONGEST_TEXT) }
  }
  const [holds, second] = [present(COMPARISONS[operator]), typed(first.type, right, scope)]
  return { type: 'boolean', of: (row) => holds(orderOf(first.of(row), second(row))) }
}

function choice({ at, name, args }: Call, scope: Scope): Term {
  const [test, whenTrue, whenFalse] = args
  if (!test || !whenTrue || args.length > 3) throw new BadFormula('wrongCount', at, name)
  const holds = typed('boolean', test, scope)
  const { type, of } = buildFormula(whenTrue, scope)
  const nothing = { text: '', boolean: false, number: Number.NaN, date: Number.NaN }[type]
  const otherwise = whenFalse ? typed(type, whenFalse, scope) : () => nothing
  return { type, of: (row) => (holds(row) ? of(row) : otherwise(row)) }
}

function blankness({ at, name, args }: Call, scope: Scope): Term {
  if (!args[0] || args.length > 1) throw new BadFormula('wrongCount', at, name)
  const { of, isBlank } = buildFormula(args[0], scope)
  return { type: 'boolean', of: isBlank ?? ((row) => of(row) === '' || Number.isNaN(of(row))) }
}

function call(tree: Call, scope: Scope): Term {
  const { at, name, args } = tree
  if (name === 'IF') return choice(tree, scope)
  if (name === 'ISBLANK') return blankness(tree, scope)
  if (!Object.hasOwn(FUNCTIONS, name)) throw new BadFormula('unknownFunction', at, name)
  const called: FormulaFunction = FUNCTIONS[name as keyof typeof FUNCTIONS]
  const { takes, least = takes.length, repeats, gives, run } = called
  if (args.length < least || (!repeats && args.length > takes.length))
    throw new BadFormula('wrongCount', at, name)
  const given = args.map((arg, place) => typed(present(takes[place] ?? takes.at(-1)), arg, scope))
  return { type: gives, of: (row) => run(given.map((of) => of(row)) as never, scope) }
}

/** Checks the types in a tree, and joins its parts into one function of a row. Throws `BadFormula`. */
export function buildFormula(tree: Tree, scope: Scope): Term {
  if (tree.kind === 'field') return scope.field(tree)
  if (tree.kind === 'operation') return operation(tree, scope)
  if (tree.kind === 'call') return call(tree, scope)
  const { value } = tree
  return {
    type: typeof value === 'string' ? 'text' : (typeof value as 'number' | 'boolean'),
    of: () => value,
  }
}
