import { Id, says } from '@core/engine/fields'
import {
  badgeNumber,
  MAX_SECRET_LENGTH,
  MIN_PASSWORD_LENGTH,
  PIN_PATTERN,
  type SecretKind,
} from '@shared/accounts'
import { present } from '@shared/collections'
import { fieldRefusal, refusal } from '@shared/failure'
import { z } from 'zod'
import { type TaskContext, task } from '../host/entries'
import { newBadgeCode, newRecoveryCode, newSalt, proofOf } from './secrets'
import { isRightSecret } from './verify'

type Call = TaskContext['call']

export const Secret = z.string().max(MAX_SECRET_LENGTH)
export const NewPassword = Secret.min(MIN_PASSWORD_LENGTH, says('accounts.passwordTooShort'))
export const Attempt = z.strictObject({ user_id: Id, kind: z.enum(['password', 'pin']), secret: Secret })
export const Recovery = z.strictObject({ code: Secret, password: NewPassword })
const Change = { user_id: Id, current_password: Secret.default('') }

async function storeSecrets(
  call: Call,
  user_id: string,
  secrets: Partial<Record<SecretKind, string>>,
): Promise<void> {
  const made = []
  const proofs: typeof secrets = {}
  for (const [kind, secret] of Object.entries(secrets) as [SecretKind, string][]) {
    const salt = newSalt(kind)
    made.push({ kind, salt, badge_number: kind === 'badge' ? badgeNumber(secret) : undefined })
    proofs[kind] = await proofOf(kind, secret, salt)
  }
  await call('credentials.store', { user_id, secrets: made, proofs })
}

/** A screen left open must not be enough to add a way in to its user's account. */
async function confirmOwn(call: Call, change: { user_id: string; current_password: string }): Promise<void> {
  const { user_id, current_password: secret } = change
  if ((await call('shop.current', {})).user.id !== user_id) return
  if (!(await call('credentials.challenge', { user_id, kind: 'password' }))) return
  if (!secret) throw fieldRefusal('current_password', 'errors.required')
  if (!(await isRightSecret(call, { user_id, kind: 'password', secret }))) {
    throw fieldRefusal('current_password', 'accounts.wrong.password')
  }
}

const check = task({
  name: 'credentials.check',
  needs: 'member',
  input: Attempt,
  async run(attempt, { call }) {
    if (!(await isRightSecret(call, attempt))) throw refusal(`accounts.wrong.${attempt.kind}`)
  },
})

const checkBadge = task({
  name: 'credentials.checkBadge',
  needs: 'member',
  input: z.strictObject({ code: Secret }),
  async run({ code }, { call }) {
    const badge = await call('credentials.findBadge', { badge_number: badgeNumber(code) ?? '' })
    if (badge && (await isRightSecret(call, { ...badge, kind: 'badge', secret: code }))) return badge
    throw refusal('accounts.wrong.badge')
  },
})

const confirm = task({
  name: 'credentials.confirm',
  needs: 'member',
  input: z.strictObject(Change),
  run: (change, { call }) => confirmOwn(call, change),
})

/** It runs as the owner. A code works once: the answer holds the next one. */
const recover = task({
  name: 'credentials.recover',
  needs: 'admin',
  input: Recovery,
  async run({ code, password }, { call }) {
    const user_id = (await call('shop.current', {})).user.id
    if (!(await isRightSecret(call, { user_id, kind: 'recovery', secret: code }))) {
      throw fieldRefusal('code', 'accounts.wrong.recovery')
    }
    const recovery = newRecoveryCode()
    await storeSecrets(call, user_id, { password, recovery })
    return { user_id, recovery_code: recovery }
  },
})

/** The owner's first password turns sign-in on, and is answered with the recovery code. */
const setPassword = task({
  name: 'accounts.setPassword',
  needs: 'member',
  input: z.strictObject({ ...Change, password: NewPassword }),
  async run({ password, ...change }, { call }) {
    const { user_id } = change
    const account = await call('accounts.get', { user_id })
    await confirmOwn(call, change)
    const recovery = account.is_owner && !account.is_protected ? newRecoveryCode() : null
    await storeSecrets(call, user_id, { password, ...(recovery && { recovery }) })
    return { recovery_code: recovery }
  },
})

const setPin = task({
  name: 'accounts.setPin',
  needs: 'member',
  input: z.strictObject({ ...Change, pin: z.string().regex(PIN_PATTERN, says('accounts.notAPin')) }),
  async run({ pin, ...change }, { call }) {
    await confirmOwn(call, change)
    await storeSecrets(call, change.user_id, { pin })
  },
})

/** The code is told once and kept nowhere. The user's last badge stops working. */
const issueBadge = task({
  name: 'accounts.issueBadge',
  needs: 'member',
  input: z.strictObject(Change),
  async run(change, { call }) {
    await confirmOwn(call, change)
    let code = newBadgeCode()
    while (await call('credentials.findBadge', { badge_number: present(badgeNumber(code)) })) {
      code = newBadgeCode()
    }
    await storeSecrets(call, change.user_id, { badge: code })
    return { code }
  },
})

const renewRecoveryCode = task({
  name: 'accounts.renewRecoveryCode',
  needs: 'admin',
  input: z.strictObject(Change),
  async run(change, { call }) {
    await confirmOwn(call, change)
    const recovery = newRecoveryCode()
    await storeSecrets(call, change.user_id, { recovery })
    return { recovery_code: recovery }
  },
})

const expectIdentity = task({
  name: 'accounts.expectIdentity',
  needs: 'member',
  input: z.strictObject({
    ...Change,
    email: z
      .string()
      .trim()
      .pipe(z.email(says('accounts.notAnEmail'))),
  }),
  async run({ email, ...change }, { call }) {
    await confirmOwn(call, change)
    await call('credentials.expectIdentity', { user_id: change.user_id, email })
  },
})

const turnOff = task({
  name: 'accounts.turnOff',
  needs: 'admin',
  input: z.strictObject({ current_password: Change.current_password }),
  async run({ current_password }, { call }) {
    await confirmOwn(call, { user_id: (await call('shop.current', {})).user.id, current_password })
    await call('credentials.clear', {})
  },
})

export const accountTasks = [
  check,
  checkBadge,
  confirm,
  recover,
  setPassword,
  setPin,
  issueBadge,
  renewRecoveryCode,
  expectIdentity,
  turnOff,
]
