import type { GoodsKind } from '@shared/goods/kinds'
import type { Actor } from '@shared/permissions'
import { CanThere, mayThere, type WarehousePermission } from '@shared/warehouse-permissions'
import type { GoodsDocument } from '../goods/tables'
import type { Db } from '../tables'
import { requireListed } from './require-listed'
import { requireThere } from './require-there'

/** `settle` is for the steps that move goods. */
type Keys = Record<'view' | 'create' | 'edit' | 'settle', WarehousePermission>

const PURCHASE: Keys = {
  view: CanThere.ViewPurchases,
  create: CanThere.CreatePurchases,
  edit: CanThere.EditPurchases,
  settle: CanThere.ReceiveGoods,
}

const EXPORT: Keys = {
  view: CanThere.ViewExports,
  create: CanThere.SendGoodsOut,
  edit: CanThere.EditExports,
  settle: CanThere.SendGoodsOut,
}

export const GOODS_KEYS: Record<GoodsKind, Keys> = {
  purchase: PURCHASE,
  accessory_purchase: PURCHASE,
  supplier_return: { ...EXPORT, view: CanThere.ViewPurchases },
  export: EXPORT,
  factory_export: EXPORT,
  defect: EXPORT,
  consignment: EXPORT,
  transfer: {
    view: CanThere.ViewTransfers,
    create: CanThere.CreateTransfers,
    edit: CanThere.CreateTransfers,
    settle: CanThere.CreateTransfers,
  },
  stocktaking: {
    view: CanThere.ViewCounts,
    create: CanThere.CreateCounts,
    edit: CanThere.Count,
    settle: CanThere.Count,
  },
  production: {
    view: CanThere.ViewStock,
    create: CanThere.AdjustStock,
    edit: CanThere.AdjustStock,
    settle: CanThere.AdjustStock,
  },
}

/** The status of a received purchase or transfer, a sent export and an approved count. */
const DONE = 1

/** A transfer is seen from either end. */
export async function requireGoodsInSight(db: Db, actor: Actor, document: GoodsDocument): Promise<void> {
  const { view } = GOODS_KEYS[document.kind]
  requireListed(actor, 'supplier_ids', document.supplier_id)
  if (document.to_warehouse_id && mayThere(actor, document.to_warehouse_id, view)) return
  await requireThere(db, actor, document.warehouse_id, view)
}

function stepsOf(
  before: GoodsDocument | undefined,
  after: GoodsDocument,
  movesStock: boolean,
): (keyof Keys)[] {
  if (!before) return movesStock ? ['create', 'settle'] : ['create']
  const hasMoved = after.status !== before.status
  if (movesStock || (hasMoved && after.status === DONE)) return ['settle']
  return hasMoved || after.warehouse_id !== before.warehouse_id ? ['create'] : ['edit']
}

/** Refuses a change to a document that the user may not make in its warehouse. */
export async function requireGoodsChange(
  db: Db,
  actor: Actor,
  { before, after, movesStock }: { before?: GoodsDocument; after: GoodsDocument; movesStock: boolean },
): Promise<void> {
  requireListed(actor, 'supplier_ids', after.supplier_id)
  if (!actor.warehouses) return
  const arrives =
    before && (after.done_milli > before.done_milli || (after.status === DONE && before.status !== DONE))
  if (after.kind === 'transfer' && arrives) {
    return requireThere(db, actor, after.to_warehouse_id, CanThere.ReceiveTransfers)
  }
  for (const step of stepsOf(before, after, movesStock)) {
    for (const { warehouse_id } of [before ?? after, after]) {
      await requireThere(db, actor, warehouse_id, GOODS_KEYS[after.kind][step])
    }
  }
}
