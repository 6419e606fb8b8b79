import { refusal } from '@shared/failure'
import type { Actor, Needs } from '@shared/permissions'
import { findShop } from '../shop/store'
import type { Shop } from '../shop/tables'
import { findActor } from '../staff/store'
import type { Db } from '../tables'
import { requirePermission } from './admit'

export interface Session {
  shop: Shop
  actor: Actor
}

/** The shop and the user behind a call, who must hold what it needs. With no user named, the owner. */
export async function openSession(db: Db, userId: string | undefined, needs: Needs): Promise<Session> {
  const shop = await findShop(db)
  if (!shop) throw refusal('errors.noShop')
  const actor = await findActor(db, userId)
  if (!actor) throw refusal('errors.userNotFound')
  requirePermission(actor, needs)
  return { shop, actor }
}
