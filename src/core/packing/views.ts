import { present } from '@shared/collections'
import type { Actor } from '@shared/permissions'
import { fromMilli } from '@shared/quantity'
import { viewVariations } from '../catalog/views'
import { hasVoidLabel } from '../labels/store'
import type { Order, OrderWithItems } from '../orders/tables'
import type { Db } from '../tables'
import { obstacleTo, totalsByVariation, WAITING_STATUSES } from './rules'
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
}

type Shown = 'id' | 'display_id' | 'custom_id' | 'status' | 'bill_full_name' | 'carrier_name' | 'note'

/** An order as its packer needs it, with one line for each variation. */
export interface PackingOrder extends Pick<Order, Shown> {
  obstacle: Obstacle | null
  /** In a status that is offered to packers. */
  is_waiting: boolean
  needs_unpacking: boolean
  last_packed: { at: number; user_name: string | null } | null
  lines: PackingLine[]
}

export async function viewGoods(db: Db, variationIds: readonly string[], actor: Actor): Promise<Goods[]> {
  return (await viewVariations(db, variationIds, actor)).map((variation) => ({
    variation_id: variation.id,
    product_id: variation.product_id,
    name: variation.product_name,
    variation_name: variation.name,
    code: variation.code,
    image_id: variation.image_id,
  }))
}

export async function viewPackingOrder(
  db: Db,
  { order, items }: OrderWithItems,
  actor: Actor,
): Promise<PackingOrder> {
  const totals = totalsByVariation(items)
  const goods = await viewGoods(db, [...totals.keys()], actor)
  const lastPacked = await db
    .selectFrom('packings')
    .leftJoin('users', 'users.id', 'packings.user_id')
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
    obstacle:
      !order.needs_unpacking && (await hasVoidLabel(db, { order, items })) ? 'label_void' : obstacleTo(order),
    is_waiting: WAITING_STATUSES.includes(order.status),
    needs_unpacking: order.needs_unpacking === 1,
    last_packed: lastPacked ?? null,
    lines: goods.map((one) => ({ ...one, quantity: fromMilli(present(totals.get(one.variation_id))) })),
  }
}
