import { MINUTE_MS } from './dates'
import type { HeardScan } from './scanning/scan'

export const SECRET_KINDS = ['password', 'pin', 'badge', 'recovery'] as const
export type SecretKind = (typeof SECRET_KINDS)[number]

export const MIN_PASSWORD_LENGTH = 8
export const MAX_SECRET_LENGTH = 200
export const PIN_PATTERN = /^\d{4,8}$/

/** Zero is never. */
export const LOCK_MINUTES = [0, 1, 2, 5, 10, 15, 30, 60, 120] as const
export const DEFAULT_LOCK_MINUTES = 15

/** A badge is digits, which no layout or input method changes: this prefix, its number, and its secret. */
export const BADGE_PREFIX = '9998'
export const BADGE_NUMBER_DIGITS = 4
export const BADGE_SECRET_DIGITS = 14
const BADGE_PATTERN = new RegExp(`^${BADGE_PREFIX}(\\d{${BADGE_NUMBER_DIGITS}})\\d{${BADGE_SECRET_DIGITS}}$`)

export function badgeNumber(code: string): string | undefined {
  return BADGE_PATTERN.exec(code)?.[1]
}

export function badgeIn({ scan }: HeardScan): string | undefined {
  return scan.readings.find((reading) => badgeNumber(reading) !== undefined)
}

const FREE_TRIES = 5
const FIRST_WAIT_MS = 30_000
const LONGEST_WAIT_MS = 15 * MINUTE_MS
/** A PIN has so few values that waiting alone would not keep it. */
export const MOST_PIN_MISSES = 10

export interface Misses {
  misses: number
  missed_at: number
}

/** How long until the next try. A miss dated in the future, by a clock since put right, holds nobody out. */
export function waitAfter({ misses, missed_at }: Misses, now: number): number {
  if (misses < FREE_TRIES || missed_at > now) return 0
  const wait = Math.min(FIRST_WAIT_MS * 2 ** (misses - FREE_TRIES), LONGEST_WAIT_MS)
  return Math.max(missed_at + wait - now, 0)
}

export const LOGIN_SUCCESS_PATH = '/login-success'

/** What the user goes to the identity provider for. */
export const PROVIDER_VISITS = ['signIn', 'register', 'reconnectFacebook'] as const
export type ProviderVisit = (typeof PROVIDER_VISITS)[number]

export const DEFAULT_PROVIDER_SCOPE = 'avatar,email,subscriptions'

/** Codes and tokens may travel unencrypted only within this computer. */
export function isSafeAddress(address: string): boolean {
  const url = URL.parse(address)
  if (!url || url.username || url.password) return false
  const isLoopback = ['127.0.0.1', '[::1]', 'localhost'].includes(url.hostname)
  return url.protocol === 'https:' || (url.protocol === 'http:' && isLoopback)
}
