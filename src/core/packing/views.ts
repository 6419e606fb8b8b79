import { present } from '@shared/collections'
import { goodsOf } from '@shared/combos'
import { OrderStatus, phaseOf } from '@shared/order-status'
import type { Actor } from '@shared/permissions'
import { fromMilli } from '@shared/quantity'
import { compareShelves } from '@shared/shelf'
import { type VariationView, viewVariations } from '../catalog/views'
import { hasVoidLabel } from '../labels/store'
import type { Order, OrderWithItems } from '../orders/tables'
import { findShelves } from '../shelves/store'
import type { Db } from '../tables'
import { isHeldForWaybill } from '../waybills/store'
import { isAtPartner, obstacleTo, totalsByVariation, WAITING_STATUSES } from './rules'
import type { Obstacle } from './tables'

export interface Goods {
  variation_id: string
  product_id: string
  name: string
  variation_name: string
  code: string
  image_id: string | null
}

export interface PackingLine extends Goods {
  quantity: number
  shelf: string | null
  /** What the books have in the order's warehouse. */
  on_hand: number
}

type Shown = 'id' | 'display_id' | 'custom_id' | 'status' | 'bill_full_name' | 'carrier_name' | 'note'

/** An order as its packer needs it, with one line for each variation. */
export interface PackingOrder extends Pick<Order, Shown> {
  obstacle: Obstacle | null
  /** In a status that is offered to packers. */
  is_waiting: boolean
  needs_unpacking: boolean
  /** It was found by a code that only a void label of it carries. */
  is_old_label?: boolean
  last_packed: { at: number; user_name: string | null } | null
  /** The packer whose batch it is in. */
  holder: { id: string; name: string } | null
  /** The count that it was parked for. */
  count_task_id: string | null
  lines: PackingLine[]
}

function toGoods(variation: VariationView): Goods {
  return {
    variation_id: variation.id,
    product_id: variation.product_id,
    name: variation.product_name,
    variation_name: variation.name,
    code: variation.code,
    image_id: variation.image_id,
  }
}

export async function viewGoods(db: Db, variationIds: readonly string[], actor: Actor): Promise<Goods[]> {
  return (await viewVariations(db, variationIds, actor)).map(toGoods)
}

async function viewLines(db: Db, { order, items }: OrderWithItems, actor: Actor): Promise<PackingLine[]> {
  const totals = totalsByVariation(goodsOf(items))
  const shelfOf = await findShelves(db, [...totals.keys()])
  const lines = (await viewVariations(db, [...totals.keys()], actor)).map((variation) => {
    const level = variation.variations_warehouses.find((one) => one.warehouse_id === order.warehouse_id)
    return {
      ...toGoods(variation),
      quantity: fromMilli(present(totals.get(variation.id))),
      shelf: shelfOf(variation.id, order.warehouse_id),
      on_hand: level?.actual_remain_quantity ?? 0,
    }
  })
  return lines.sort((one, other) => compareShelves(one.shelf, other.shelf))
}

async function findObstacle(db: Db, found: OrderWithItems): Promise<Obstacle | null> {
  if (!found.order.needs_unpacking && (await hasVoidLabel(db, found))) {
    // A packed parcel would get its next label at once, and that must not be ours.
    const isPacked = found.order.status === OrderStatus.AwaitingPickup
    return isPacked && (await isHeldForWaybill(db, found)) ? 'no_waybill' : 'label_void'
  }
  if (phaseOf(found.order.status) === 'open' && (await isAtPartner(db, found.order.id))) return 'at_partner'
  return obstacleTo(found.order) ?? ((await isHeldForWaybill(db, found)) ? 'no_waybill' : null)
}

export async function viewPackingOrder(
  db: Db,
  { order, items }: OrderWithItems,
  actor: Actor,
): Promise<PackingOrder> {
  const held = await db
    .selectFrom('orders')
    .leftJoin('packing_claims', 'packing_claims.id', 'orders.id')
    .leftJoin('users', 'users.id', 'packing_claims.packer_id')
    .leftJoin('parked_orders', 'parked_orders.id', 'orders.id')
    .select(['packer_id', 'users.name', 'count_task_id'])
    .where('orders.id', '=', order.id)
    .executeTakeFirstOrThrow()
  const lastPacked = await db
    .selectFrom('packings')
    .leftJoin('users', 'users.id', 'packings.packer_id')
    .select(['packings.at', 'users.name as user_name'])
    .where('order_id', '=', order.id)
    .where('outcome', '=', 'packed')
    .orderBy('packings.at', 'desc')
    .limit(1)
    .executeTakeFirst()
  return {
    id: order.id,
    display_id: order.display_id,
    custom_id: order.custom_id,
    status: order.status,
    bill_full_name: order.bill_full_name,
    carrier_name: order.carrier_name,
    note: order.note,
    obstacle: await findObstacle(db, { order, items }),
    is_waiting: WAITING_STATUSES.includes(order.status),
    needs_unpacking: order.needs_unpacking === 1,
    last_packed: lastPacked ?? null,
    holder: held.packer_id ? { id: held.packer_id, name: held.name ?? '' } : null,
    count_task_id: held.count_task_id,
    lines: await viewLines(db, { order, items }, actor),
  }
}
