import { Refusal } from '@shared/failure'
import type { Actor } from '@shared/permissions'
import { missingThere, type WarehousePermission } from '@shared/warehouse-permissions'
import type { Db } from '../tables'

/** Refuses a user who lacks a key in a warehouse. With none named, it is the shop's default one. */
export async function requireThere(
  db: Db,
  actor: Actor,
  warehouseId: string | null | undefined,
  key: WarehousePermission,
): Promise<void> {
  if (!actor.warehouses || (warehouseId && !missingThere(actor, warehouseId, key))) return
  const warehouse = await db
    .selectFrom('warehouses')
    .select(['id', 'name'])
    .where((row) => (warehouseId ? row('id', '=', warehouseId) : row('is_default', '=', 1)))
    .executeTakeFirst()
  const permission = warehouse && missingThere(actor, warehouse.id, key)
  if (!permission) return
  const where = permission === key && { warehouse: warehouse?.name }
  throw new Refusal({ permission, ...where, user_has_permission: false })
}

/** For what cannot be told apart by warehouse. */
export async function requireEverywhere(db: Db, actor: Actor, key: WarehousePermission): Promise<void> {
  for (const id of Object.keys(actor.warehouses ?? {})) await requireThere(db, actor, id, key)
}
