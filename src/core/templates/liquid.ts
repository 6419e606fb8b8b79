import { refusal } from '@shared/failure'
import { Liquid, LiquidError } from 'liquidjs'
import { type ProblemKind, TemplateProblem } from './problem'

const FILTER_NAMES = [
  't',
  'money',
  'amount',
  'in_words',
  'quantity',
  'source',
  'method',
  'date_time',
  'day',
  'barcode',
  'product_barcode',
  'qr',
] as const
export type Filters = Record<(typeof FILTER_NAMES)[number], Parameters<Liquid['registerFilter']>[1]>

/** The first four read other files, and `cycle` writes its values without escaping them. */
const WITHHELD_TAGS = ['include', 'render', 'layout', 'block', 'cycle']
/** Counted in characters and array items. */
const MEMORY_LIMIT = 10_000_000
const DETAIL_LENGTH = 60

const KNOWN_ERRORS: [RegExp, ProblemKind][] = [
  [/^(?:tag|output|raw) "?(.*?)"? not closed/s, 'unclosed'],
  [/^tag "(.*?)" not found/, 'unknownTag'],
  [/^undefined filter: ([^,]*)/, 'unknownFilter'],
  [/^undefined variable: ([^,]*)/, 'unknownField'],
  [/^memory alloc limit|^Invalid (?:string|array) length/, 'tooLarge'],
]

/** `isStrict` makes a mistyped field an error, where printing would leave a blank. */
export function createLiquid(filters: Partial<Filters> = {}, isStrict = false): Liquid {
  const liquid = new Liquid({
    outputEscape: 'escape',
    strictFilters: true,
    strictVariables: isStrict,
    lenientIf: true,
    ownPropertyOnly: true,
    templates: {},
    memoryLimit: MEMORY_LIMIT,
  })
  for (const tag of WITHHELD_TAGS) delete liquid.tags[tag]
  // The built-in filter would let a buyer's text through as markup.
  liquid.registerFilter('raw', (value) => value)
  for (const name of FILTER_NAMES) liquid.registerFilter(name, filters[name] ?? String)
  return liquid
}

export function toProblem(error: unknown): TemplateProblem {
  if (error instanceof TemplateProblem) return error
  if (!LiquidError.is(error)) {
    if (error instanceof RangeError) return new TemplateProblem('tooLarge')
    throw error
  }
  const [line = null] = error.token.getPosition()
  const cause = error.originalError
  if (cause instanceof TemplateProblem) return new TemplateProblem(cause.kind, cause.detail, line)
  const shorten = (text = ''): string => (text.split('\n')[0] ?? '').slice(0, DETAIL_LENGTH)
  for (const [pattern, kind] of KNOWN_ERRORS) {
    const match = pattern.exec(error.message)
    if (match) return new TemplateProblem(kind, shorten(match[1]), line)
  }
  return new TemplateProblem('syntax', shorten(error.token.getText()), line)
}

export function requireValidSyntax(source: string): void {
  try {
    if (source.trim() === '') throw new TemplateProblem('blank')
    createLiquid().parse(source)
  } catch (error) {
    const { message_code, params } = toProblem(error).toMessage()
    throw refusal(message_code, params)
  }
}
