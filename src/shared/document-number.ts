/** The first digit of a document's number. */
export const DocumentKind = {
  Order: 1,
  /** Also a warranty. */
  Return: 2,
  Handover: 3,
  Purchase: 4,
  Transfer: 5,
  Export: 6,
  Stocktaking: 7,
  Production: 8,
  /** Also a debt that is typed. */
  Transaction: 9,
} as const
export type DocumentKind = (typeof DocumentKind)[keyof typeof DocumentKind]

const COUNTER_DIGITS = 7
export const MAX_COUNTER = 10 ** COUNTER_DIGITS - 1

/** Eleven digits, a length that no product barcode has: kind (1), station (3), counter (7). */
export function documentNumber(kind: DocumentKind, station: number, counter: number): string {
  return `${kind}${String(station).padStart(3, '0')}${String(counter).padStart(COUNTER_DIGITS, '0')}`
}

export function splitParts(number: string): { kind: number; station: number; counter: number } {
  return { kind: Number(number[0]), station: Number(number.slice(1, 4)), counter: Number(number.slice(4)) }
}

/** Splits a number into the part that people say and what stands before it. */
export function splitNumber(number: string): { prefix: string; counter: string } {
  const counter = String(Number(number.slice(-COUNTER_DIGITS)))
  return { prefix: number.slice(0, -counter.length), counter }
}
