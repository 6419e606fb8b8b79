import { MOST_PIN_MISSES, type SecretKind, waitAfter } from '@shared/accounts'
import { MINUTE_MS } from '@shared/dates'
import { type Refusal, refusal, toFailure } from '@shared/failure'
import type { TaskContext } from '../host/entries'
import { proofOf } from './secrets'

export interface Claim {
  user_id: string
  kind: SecretKind
  secret: string
}

type Call = TaskContext['call']

const NO_CONNECTION = ['sync.errors.needsConnection', 'sync.errors.noAnswer']

let lastCheck: Promise<unknown> = Promise.resolve()

function tooSoon(waitMs: number): Refusal {
  if (waitMs > MINUTE_MS) return refusal('accounts.waitMinutes', { minutes: Math.ceil(waitMs / MINUTE_MS) })
  return refusal('accounts.waitSeconds', { seconds: Math.ceil(waitMs / 1000) })
}

async function askAuthority(call: Call, { user_id, kind }: Claim, proof: string): Promise<boolean> {
  const { is_right, wait_ms } = await call('credentials.prove', { kind, proof }, { user_id }).catch(
    (error) => {
      const isOffline = NO_CONNECTION.includes(String(toFailure(error).message_code))
      throw isOffline ? refusal('accounts.firstTimeOnline') : error
    },
  )
  if (wait_ms > 0) throw tooSoon(wait_ms)
  return is_right
}

async function check(call: Call, claim: Claim): Promise<boolean> {
  const { user_id, kind } = claim
  const challenge = await call('credentials.challenge', { user_id, kind })
  if (!challenge) return false
  if (kind === 'pin' && challenge.misses >= MOST_PIN_MISSES) throw refusal('accounts.pinBlocked')
  const waitMs = waitAfter(challenge, Date.now())
  if (waitMs > 0) throw tooSoon(waitMs)

  const proof = await proofOf(kind, claim.secret, challenge.salt)
  const verdict = await call('credentials.match', { user_id, kind, proof })
  const isRight = verdict === 'unknown' ? await askAuthority(call, claim, proof) : verdict === 'right'
  // The usual sign-in writes nothing, so it works on a full disk.
  if (verdict !== 'right' || challenge.misses > 0) {
    const uncancelled = { signal: new AbortController().signal }
    await call('credentials.note', { user_id, kind, right_proof: isRight ? proof : undefined }, uncancelled)
  }
  if (isRight && kind !== 'pin') {
    const pin = await call('credentials.challenge', { user_id, kind: 'pin' })
    if (pin && pin.misses >= MOST_PIN_MISSES) await call('credentials.unblockPin', { user_id })
  }
  return isRight
}

/** One at a time, so that many guesses sent together are counted like any others. */
export function isRightSecret(call: Call, claim: Claim): Promise<boolean> {
  const checked = lastCheck.then(() => check(call, claim))
  lastCheck = checked.catch(() => {})
  return checked
}
