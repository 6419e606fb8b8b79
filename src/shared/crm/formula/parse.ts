import type { Message } from '../../failure'

export type Operator = '+' | '-' | '*' | '/' | '&' | '=' | '<>' | '<' | '<=' | '>' | '>='

/** `at` is a node's place in the expression, from 0. */
export type Tree = { at: number } & (
  | { kind: 'constant'; value: number | string | boolean }
  | { kind: 'field'; name: string }
  | { kind: 'operation'; operator: Operator; left: Tree; right: Tree }
  | { kind: 'call'; name: string; args: Tree[] }
)

type ProblemCode =
  | 'empty'
  | 'badNumber'
  | 'commaInNumber'
  | 'bareName'
  | 'valueExpected'
  | 'operatorExpected'
  | 'unclosed'
  | 'endsEarly'
  | 'tooDeep'
  | 'unknownField'
  | 'unusableField'
  | 'unknownFunction'
  | 'wrongCount'
  | `needs.${'number' | 'text' | 'boolean' | 'date'}`

export class BadFormula extends Error {
  readonly problem: Message

  constructor(code: ProblemCode, at: number, text = '') {
    super(code)
    this.problem = { message_code: `crm.formula.problems.${code}`, params: { place: at + 1, text } }
  }
}

interface Token {
  text: string
  at: number
}

const TOKEN = /"(?:[^"]|"")*"|\{[^{}]*\}|[\p{L}\p{M}\p{N}_.]+|<>|!=|<=|>=|\S/gu
const NUMBER = /^\d{1,15}(\.\d{1,10})?$/
/** As 500.000 and 1.500 are: read with a decimal point, they would be a thousand times too small. */
const GROUPED_THOUSANDS = /^[1-9]\d{0,2}\.\d\d0$/
const MAX_DEPTH = 40

/** From the loosest binding to the tightest. */
const LEVELS: readonly Operator[][] = [['=', '<>', '<', '<=', '>', '>='], ['&'], ['+', '-'], ['*', '/']]

class Parser {
  private position = 0
  private depth = 0

  constructor(private readonly tokens: Token[]) {}

  whole(): Tree {
    const tree = this.chain(0)
    const rest = this.tokens[this.position]
    if (rest) throw new BadFormula('operatorExpected', rest.at, rest.text)
    return tree
  }

  private take(...texts: string[]): Token | undefined {
    const token = this.tokens[this.position]
    if (!token || !texts.includes(token.text)) return undefined
    this.position += 1
    return token
  }

  private chain(level: number): Tree {
    const operators = LEVELS[level]
    if (!operators) return this.nested()
    let left = this.chain(level + 1)
    for (let token = this.take(...operators); token; token = this.take(...operators)) {
      const operator = token.text as Operator
      left = { kind: 'operation', at: token.at, operator, left, right: this.chain(level + 1) }
    }
    return left
  }

  private nested(): Tree {
    const token = this.tokens[this.position]
    if (!token) throw new BadFormula('endsEarly', this.tokens.at(-1)?.at ?? 0, this.tokens.at(-1)?.text)
    if (this.depth === MAX_DEPTH) throw new BadFormula('tooDeep', token.at)
    this.position += 1
    this.depth += 1
    const tree = this.value(token)
    this.depth -= 1
    return tree
  }

  private value(token: Token): Tree {
    const { text, at } = token
    if (text === '-') {
      const zero = { kind: 'constant', at, value: 0 } as const
      return { kind: 'operation', at, operator: '-', left: zero, right: this.nested() }
    }
    if (text === '(') {
      const inside = this.chain(0)
      this.close(token)
      return inside
    }
    if (text === '"' || text === '{') throw new BadFormula('unclosed', at, text)
    if (text.startsWith('"')) return { kind: 'constant', at, value: text.slice(1, -1).replaceAll('""', '"') }
    if (text.startsWith('{')) return { kind: 'field', at, name: text.slice(1, -1).trim() }
    if (NUMBER.test(text)) return this.number(token)
    if (/^[\d.]/.test(text)) throw new BadFormula('badNumber', at, text)
    if (/^[\p{L}_]/u.test(text)) return this.named(token)
    throw new BadFormula('valueExpected', at, text)
  }

  private number({ text, at }: Token): Tree {
    if (GROUPED_THOUSANDS.test(text)) throw new BadFormula('badNumber', at, text)
    // Inside a call, the 0,5 of ROUND({Value} * 0,5) would pass as two values and give 0.
    const [comma, next] = this.tokens.slice(this.position, this.position + 2)
    if (comma?.text === ',' && next?.at === at + text.length + 1 && /^\d/.test(next.text)) {
      throw new BadFormula('commaInNumber', at, `${text},${next.text}`)
    }
    return { kind: 'constant', at, value: Number(text) }
  }

  private named({ text, at }: Token): Tree {
    const name = text.toUpperCase()
    if (name === 'TRUE' || name === 'FALSE') return { kind: 'constant', at, value: name === 'TRUE' }
    const opening = this.take('(')
    if (!opening) throw new BadFormula('bareName', at, text)
    const args: Tree[] = []
    if (this.take(')')) return { kind: 'call', at, name, args }
    do args.push(this.chain(0))
    while (this.take(',', ';'))
    this.close(opening)
    return { kind: 'call', at, name, args }
  }

  private close(opening: Token): void {
    if (this.take(')')) return
    const next = this.tokens[this.position]
    throw next
      ? new BadFormula('operatorExpected', next.at, next.text)
      : new BadFormula('unclosed', opening.at, opening.text)
  }
}

/** A formula is only ever parsed into this tree: nothing in it is run as code. Throws `BadFormula`. */
export function parseExpression(expression: string): Tree {
  const tokens = [...expression.matchAll(TOKEN)].map((match) => ({
    text: match[0] === '!=' ? '<>' : match[0],
    at: match.index,
  }))
  if (tokens.length === 0) throw new BadFormula('empty', 0)
  return new Parser(tokens).whole()
}

/** The fields that a tree names, in the order in which they are written. */
export function fieldsIn(tree: Tree): Extract<Tree, { kind: 'field' }>[] {
  if (tree.kind === 'field') return [tree]
  if (tree.kind === 'operation') return [...fieldsIn(tree.left), ...fieldsIn(tree.right)]
  return tree.kind === 'call' ? tree.args.flatMap(fieldsIn) : []
}

/** Swaps what stands in each pair of braces, outside quoted texts. */
export function renameFields(expression: string, rename: (name: string) => string): string {
  return expression.replace(TOKEN, (token) =>
    /^\{.*\}$/s.test(token) ? `{${rename(token.slice(1, -1).trim())}}` : token,
  )
}
