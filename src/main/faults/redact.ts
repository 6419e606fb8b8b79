// A name or an address cannot be told from other words, so nothing is searched for and removed: only what is known
// to be harmless is kept.

export type LogValue = string | number | boolean | null | undefined

export interface FaultRecord {
  name: string
  code?: string
  /** Only where it is known to name nothing but tables and columns. */
  message?: string
  stack: string[]
  cause?: FaultRecord
}

const WITHHELD = '[withheld]'
/** The names of entries, tables and states. Phones, tokens and hashes have digits, and names have spaces or accents. */
const IDENTIFIER = /^[a-z][A-Za-z._-]{0,47}$/
const VERSION = /^\d{1,3}(\.\d{1,3}){2}$/
const ERROR_CODE = /^([A-Z][A-Z_]{1,40}|[0-9A-Z]{5})$/
const SCHEMA_MESSAGE =
  /^((UNIQUE|NOT NULL|CHECK|FOREIGN KEY) constraint failed|no such (table|column))(: [a-z_.]+(, [a-z_.]+)*)?$/
const FRAME = /^\s+at (?:(.+?) \()?.*?([\w.:-]+:\d+:\d+)\)?$/
const MOST_FRAMES = 12
const MOST_CAUSES = 3

export function harmless(value: LogValue): LogValue {
  return typeof value !== 'string' || IDENTIFIER.test(value) || VERSION.test(value) ? value : WITHHELD
}

/** Functions and lines, without their folders, which hold the name of the computer's user. */
function framesOf({ stack = '', message }: Error): string[] {
  const start = stack.indexOf(message)
  if (start < 0) return []
  return stack
    .slice(start + message.length)
    .split('\n')
    .flatMap((line) => {
      const [, name, place] = FRAME.exec(line) ?? []
      return place ? [name ? `${name} ${place}` : place] : []
    })
    .slice(0, MOST_FRAMES)
}

/** An error's kind and where it arose. Its message may quote anything, so it is left out. */
export function describeFault(error: unknown, depth = 0): FaultRecord {
  if (!(error instanceof Error)) return { name: typeof error, stack: [] }
  const code = 'code' in error ? String(error.code) : ''
  return {
    name: /^[A-Za-z]{1,40}$/.test(error.name) ? error.name : 'Error',
    code: ERROR_CODE.test(code) ? code : undefined,
    message: SCHEMA_MESSAGE.test(error.message) ? error.message : undefined,
    stack: framesOf(error),
    cause: error.cause && depth < MOST_CAUSES ? describeFault(error.cause, depth + 1) : undefined,
  }
}
