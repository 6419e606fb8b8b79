export type Layout = 'us' | 'capsLock' | 'thai' | 'azerty' | 'vietnamese' | 'other'

const US_KEYS = '1234567890-aqwzm'
const AZERTY_KEYS = '&é"\'(-è_çà)qazw,'

function onAzerty(physical: string): string {
  return [...physical.toLowerCase()].map((key) => AZERTY_KEYS[US_KEYS.indexOf(key)] ?? key).join('')
}

/** The layout that turns keys, named as on a US keyboard, into this text. */
export function layoutOf(physical: string, typed: string): Layout {
  if (typed === physical) return 'us'
  if (typed.toLowerCase() === physical.toLowerCase()) return 'capsLock'
  if (/\p{Script=Thai}/u.test(typed)) return 'thai'
  if (typed.toLowerCase() === onAzerty(physical).replaceAll(',', typed.includes('?') ? '?' : ','))
    return 'azerty'
  return /[ăâêôơưđ]/i.test(typed) ? 'vietnamese' : 'other'
}
