import { Can } from '@shared/permissions'
import { toMilli } from '@shared/quantity'
import { CanThere } from '@shared/warehouse-permissions'
import { requireThere } from '../access/require-there'
import { requireStocked } from '../catalog/store'
import { requirePermission } from '../engine/admit'
import type { CommandContext } from '../engine/context'
import type { Opening } from '../events'
import type { Db } from '../tables'
import { postMovements } from './ledger'
import type { MovementDraft } from './types'
import { requireWarehouse } from './warehouses'

export async function postOpenings(
  tx: Db,
  context: CommandContext,
  openings: readonly Opening[],
): Promise<void> {
  const warehouseIds = new Map<string | undefined, string>()
  const drafts: MovementDraft[] = []
  for (const { variation_id, cost, stock } of openings) {
    if (cost) {
      requirePermission(context.actor, Can.ViewCost)
      context.emit({ type: 'cost.stated', variation_id, unit_cost: cost })
    }
    for (const { warehouse_id: named, quantity } of stock.filter((entry) => entry.quantity !== 0)) {
      requirePermission(context.actor, Can.ManageStock)
      const warehouse_id = warehouseIds.get(named) ?? (await requireWarehouse(tx, named))
      await requireThere(tx, context.actor, warehouse_id, CanThere.AdjustStock)
      warehouseIds.set(named, warehouse_id)
      drafts.push({ variation_id, warehouse_id, on_hand_milli: toMilli(quantity), document_kind: 'opening' })
    }
  }
  await requireStocked(
    tx,
    drafts.map((draft) => draft.variation_id),
  )
  await postMovements(tx, context, drafts)
}
