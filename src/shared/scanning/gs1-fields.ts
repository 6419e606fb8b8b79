import { GROUP_SEPARATOR } from './scan'

/** Values by application identifier. */
export type Gs1Fields = Record<string, string>

export interface SplitCode {
  fields: Gs1Fields
  /** The end of the code, if it can be read in more than one way. */
  unclear?: { identifier: string; text: string }
}

const DATE = /^\d\d(0[1-9]|1[0-2])([0-2]\d|3[01])$/
const TEXT = /^[!-~]{1,20}$/

/** Each identifier, what its value looks like, and its length if that is fixed. */
const FORMATS: [identifier: RegExp, value: RegExp, length?: number][] = [
  [/^00/, /^\d{18}$/, 18],
  [/^0[12]/, /^\d{14}$/, 14],
  [/^(10|21|22)/, TEXT],
  [/^1[123567]/, DATE, 6],
  [/^20/, /^\d\d$/, 2],
  [/^(30|37)/, /^\d{1,8}$/],
  [/^3[1-6]\d[0-5]/, /^\d{6}$/, 6],
  [/^41\d/, /^\d{13}$/, 13],
  [/^(2[3-5]\d|39\d\d|4[023]\d|[78]\d{3}|9\d)/, /^[!-~]{1,90}$/],
]

/** The fields that follow a lot or a count on trade goods. Rarer ones would make most lots look unclear. */
const USUAL_IDENTIFIER = /^(1[01357]|21|30|37|3[12]0[0-5])$/

function formatAt(text: string): { identifier: string; value: RegExp; length?: number } | undefined {
  for (const [pattern, value, length] of FORMATS) {
    const identifier = pattern.exec(text)?.[0]
    if (identifier) return { identifier, value, length }
  }
  return undefined
}

function areUsualFields(text: string, taken: readonly string[]): boolean {
  const format = formatAt(text)
  if (!format || !USUAL_IDENTIFIER.test(format.identifier) || taken.includes(format.identifier)) return false
  const rest = text.slice(format.identifier.length)
  const after = rest.slice(format.length ?? rest.length)
  const nowTaken = [...taken, format.identifier]
  if (!format.length && hidesFields(rest, nowTaken)) return true
  return format.value.test(rest.slice(0, format.length)) && (after === '' || areUsualFields(after, nowTaken))
}

/** Whether a value could also be a shorter one and further fields, had a separator been lost. */
function hidesFields(value: string, taken: readonly string[]): boolean {
  return [...value.slice(0, 21)].some((_, at) => at > 0 && areUsualFields(value.slice(at), taken))
}

/** Reads fields for as long as they make sense. */
export function splitFields(code: string): SplitCode | undefined {
  const fields: Gs1Fields = {}
  // One separator inside the code shows that the scanner sends them.
  const keepsSeparators = code.includes(GROUP_SEPARATOR, 1)
  for (const part of code.split(GROUP_SEPARATOR)) {
    for (let rest = part; rest !== ''; ) {
      const format = formatAt(rest)
      if (!format || format.identifier in fields) return undefined
      const { identifier, length } = format
      const text = rest.slice(identifier.length, length && identifier.length + length)
      const isValid = format.value.test(text)
      if (length && !isValid) return undefined
      const mayHideFields =
        !length && !keepsSeparators && hidesFields(text, [...Object.keys(fields), identifier])
      if (!isValid || mayHideFields) return { fields, unclear: { identifier, text } }
      fields[identifier] = text
      rest = rest.slice(identifier.length + text.length)
    }
  }
  return { fields }
}

function checked(pairs: readonly (readonly [string, string])[]): SplitCode {
  const valid = pairs.filter(([identifier, value]) => {
    const format = formatAt(identifier)
    return format?.identifier === identifier && format.value.test(value)
  })
  return { fields: Object.fromEntries(valid) }
}

/** The form that is printed under a barcode: `(01)08930001112223(10)L7`. */
export function bracketedFields(code: string): SplitCode | undefined {
  if (!/^\(\d{2,4}\)/.test(code)) return undefined
  const matches = [...code.matchAll(/\((\d{2,4})\)(.*?)(?=\(\d{2,4}\)|$)/g)]
  return checked(matches.map(([, identifier = '', value = '']) => [identifier, value.trim()]))
}

/** A GS1 Digital Link: `https://brand.example/01/08930001112223/10/L7?17=271130`. It is read, never visited. */
export function linkFields(code: string): SplitCode | undefined {
  const url = /^https?:\/\//i.test(code) ? URL.parse(code) : null
  const [, gtin, qualifiers = ''] =
    /\/01\/(\d{8}|\d{12,14})((?:\/\d+\/[^/]+)*)\/?$/.exec(url?.pathname ?? '') ?? []
  if (!url || !gtin) return undefined
  // As a query, their escapes are undone without throwing on a broken one.
  const query = qualifiers.replace(/[&+=]/g, encodeURIComponent).replace(/\/(\d+)\/([^/]+)/g, '$1=$2&')
  return checked([...url.searchParams, ...new URLSearchParams(query), ['01', gtin.padStart(14, '0')]])
}
