import { hidesPhones, LIMITED_LISTS, seesListed } from '@shared/departments'
import { refusal } from '@shared/failure'
import { type Actor, may } from '@shared/permissions'
import { mayThere, WAREHOUSE_DEPENDENCIES, WAREHOUSE_PERMISSIONS } from '@shared/warehouse-permissions'
import { readCrmGrants, refuseCrmGains } from '../access/crm-grants'
import { requireThere } from '../access/require-there'
import { requirePermission } from '../engine/admit'
import type { Db } from '../tables'
import { readActors } from './store'

function seesMore(other: Actor, actor: Actor): boolean {
  const hasWiderList = LIMITED_LISTS.some((list) => {
    if (!actor.department?.[list].length) return false
    const theirs = other.department?.[list] ?? []
    return theirs.length === 0 || theirs.some((id) => !seesListed(actor, list, id))
  })
  return hasWiderList || (hidesPhones(actor) && !hidesPhones(other))
}

/** Refuses unless the user can do and see all that the other can: in the shop, in each warehouse and by department. */
export async function requireAuthorityOver(db: Db, actor: Actor, other: Actor): Promise<void> {
  requirePermission(actor, other.is_admin ? 'admin' : other.permissions)
  for (const warehouseId of Object.keys(actor.warehouses ?? {})) {
    for (const key of WAREHOUSE_PERMISSIONS) {
      // A key that is off for want of a shop permission is still on for one who has no entry at all.
      const isWithheld =
        !actor.warehouses?.[warehouseId]?.includes(key) || may(other, WAREHOUSE_DEPENDENCIES[key])
      if (isWithheld && mayThere(other, warehouseId, key)) await requireThere(db, actor, warehouseId, key)
    }
  }
  if (seesMore(other, actor)) throw refusal('staff.errors.beyondOwnDepartment')
}

/**
 * Runs a change to people, profiles or departments. Everyone whom it touches must be within the user's own rights
 * both before and after, so nobody hands out what they lack, or takes from someone who holds more.
 */
export async function withinOwnRights<Result>(
  tx: Db,
  actor: Actor,
  change: () => Promise<Result>,
): Promise<Result> {
  if (actor.is_admin) return change()
  const before = await readActors(tx)
  const grants = await readCrmGrants(tx)
  const result = await change()
  refuseCrmGains(actor.id, grants, await readCrmGrants(tx))
  for (const after of await readActors(tx)) {
    const earlier = before.find(({ user }) => user.id === after.user.id)
    if (JSON.stringify(earlier) === JSON.stringify(after)) continue
    if (earlier) await requireAuthorityOver(tx, actor, earlier.actor)
    await requireAuthorityOver(tx, actor, after.actor)
  }
  return result
}
