import type { SecretKind } from '@shared/accounts'
import { refusal } from '@shared/failure'
import { type Actor, Can } from '@shared/permissions'
import { requireCrmGrantsOf } from '../access/crm-grants'
import { requirePermission } from '../engine/admit'
import { requireAuthorityOver } from '../staff/authority'
import { findActor } from '../staff/store'
import type { Db } from '../tables'
import type { IdentityProvider, SignInMethod } from './tables'

export function methodId(userId: string, kind: SecretKind): string {
  return `${userId}:${kind}`
}

export function findMethod(db: Db, userId: string, kind: SecretKind): Promise<SignInMethod | undefined> {
  return db
    .selectFrom('sign_in_methods')
    .selectAll()
    .where('id', '=', methodId(userId, kind))
    .executeTakeFirst()
}

/** The owner's password comes first and goes last, so any secret at all means that users must sign in. */
export async function isProtected(db: Db): Promise<boolean> {
  return (await db.selectFrom('sign_in_methods').select('id').limit(1).executeTakeFirst()) !== undefined
}

export function findProvider(db: Db): Promise<IdentityProvider | undefined> {
  return db
    .selectFrom('identity_provider')
    .select(['name', 'issuer', 'client_id', 'scope', 'redirect_port', 'subscriptions_url'])
    .executeTakeFirst()
}

/** Whoever sets a user's secret can become that user, so they must already hold all that the user does. */
export async function requireSayOver(db: Db, actor: Actor, userId: string): Promise<{ isOwner: boolean }> {
  if (userId !== actor.id) requirePermission(actor, Can.ManageStaff)
  const user = await db.selectFrom('users').select('is_owner').where('id', '=', userId).executeTakeFirst()
  const target = await findActor(db, userId)
  if (!user || !target) throw refusal('errors.userNotFound')
  if (userId !== actor.id) {
    if (user.is_owner) throw refusal('accounts.ownerOnly')
    await requireAuthorityOver(db, actor, target)
    if (!actor.is_admin) await requireCrmGrantsOf(db, actor.id, userId)
  }
  return { isOwner: user.is_owner === 1 }
}
