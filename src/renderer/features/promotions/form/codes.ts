import type { Message } from '@shared/failure'
import { isCouponCode, MAX_CODES_AT_ONCE } from '@shared/promotions/problems'

/** Without the letters and digits that are taken for one another. Its 32 signs divide a byte evenly. */
const ALPHABET = '23456789ABCDEFGHJKLMNPQRSTUVWXYZ'
const RANDOM_LENGTH = 8

export function splitCodes(typed: string): string[] {
  return typed
    .normalize('NFC')
    .split(/[\s,;]+/)
    .filter(Boolean)
}

export function codesProblem(typed: string): Message | undefined {
  const codes = splitCodes(typed)
  if (codes.length === 0) return { message_code: 'promotions.errors.noCodes' }
  if (codes.length > MAX_CODES_AT_ONCE)
    return { message_code: 'promotions.errors.tooManyCodes', params: { limit: MAX_CODES_AT_ONCE } }
  const code = codes.find((one) => !isCouponCode(one))
  return code === undefined ? undefined : { message_code: 'promotions.errors.notACode', params: { code } }
}

export function randomCodes(prefix: string, count: number): string[] {
  return Array.from({ length: count }, () => {
    const bytes = [...crypto.getRandomValues(new Uint8Array(RANDOM_LENGTH))]
    return prefix.trim().toUpperCase() + bytes.map((byte) => ALPHABET[byte % ALPHABET.length]).join('')
  })
}
