import { isGtin } from '../barcode'
import { bracketedFields, type Gs1Fields, linkFields, splitFields } from './gs1-fields'
import { splitPrefix } from './symbology'
import { toGrams } from './weight'

/** What a GS1 code says about goods. A field that it lacks, or that is unclear, is null. */
export interface Gs1Code {
  /** Fourteen digits. */
  gtin: string
  lot: string | null
  /** The expiry, or else the best-before date, as YYYY-MM-DD. */
  expiry: string | null
  serial: string | null
  /** A count of pieces. */
  quantity: number | null
  weight_grams: number | null
  /** Text that may be one field or several whose separators were lost. Nothing is taken from it. */
  unclear: string | null
}

/** Day 00 is the month's last. */
function toDate(digits: string | undefined): string | null {
  if (!digits) return null
  const [year = 0, month = 0, day = 0] = digits.match(/\d\d/g)?.map(Number) ?? []
  const date = new Date(Date.UTC(2000 + year, day === 0 ? month : month - 1, day))
  return date.getUTCMonth() === month - 1 ? date.toISOString().slice(0, 10) : null
}

/** The identifier's last digit counts the decimals. */
function netWeight(fields: Gs1Fields): number | null {
  for (const [identifier, digits] of Object.entries(fields)) {
    const [, family, decimals] = /^3([12])0(\d)$/.exec(identifier) ?? []
    if (family) return toGrams(Number(digits) / 10 ** Number(decimals), family === '1' ? 'kg' : 'lb') || null
  }
  return null
}

/** The EAN-13 that is printed on the goods, where the GTIN is only that with a zero before it. */
export function shortGtin({ gtin }: Gs1Code): string {
  return gtin.replace(/^0/, '')
}

/** Reads a GS1 barcode or Digital Link that names goods. Any other code gives nothing. */
export function readGs1(scanned: string): Gs1Code | undefined {
  const { code } = splitPrefix(scanned)
  const split = linkFields(code) ?? bracketedFields(code) ?? splitFields(code)
  const gtin = split?.fields['01'] ?? split?.fields['02']
  if (!split || !gtin || !isGtin(gtin)) return undefined
  const { fields, unclear } = split
  return {
    gtin,
    lot: fields['10'] ?? null,
    expiry: toDate(fields['17'] ?? fields['15']),
    serial: fields['21'] ?? null,
    quantity: Number(fields['30'] ?? fields['37']) || null,
    weight_grams: netWeight(fields),
    unclear: unclear ? `(${unclear.identifier})${unclear.text}` : null,
  }
}
