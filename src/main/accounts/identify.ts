import { refusal } from '@shared/failure'
import type { TypedCall } from '@shared/rpc'
import type { ShopApi } from '../host/registry'
import type { Claims } from './provider-login'

/** The user whom the provider's identity is linked to. An expected e-mail address is bound at its first use. */
export async function userWithIdentity(call: TypedCall<ShopApi>, claims: Claims): Promise<string> {
  const found = await call('credentials.findIdentity', claims)
  if (!found) throw refusal('accounts.provider.notLinked')
  if (!found.is_linked) await call('credentials.linkIdentity', claims, { user_id: found.user_id })
  return found.user_id
}
