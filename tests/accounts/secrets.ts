import { newSalt } from '@main/accounts/secrets'

export const PROOF = 'ab'.repeat(32)

/** The input that gives a user a secret, without the time that scrypt takes. */
export function secretInput(user_id, kind) {
  return { user_id, secrets: [{ kind, salt: newSalt(kind) }], proofs: { [kind]: PROOF } }
}

export function storeSecret(shop, user_id, kind, options = {}) {
  return shop.call('credentials.store', secretInput(user_id, kind), options)
}
