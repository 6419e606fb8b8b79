import { present } from '@shared/collections'
import { HandoverStatus } from '@shared/handover'
import { OrderStatus } from '@shared/order-status'
import { hasCode, shipmentsByOrder } from '../carriers/shipment-store'
import { withVoidLabels } from '../labels/store'
import { requireOrders } from '../orders/store'
import type { Order, OrderWithItems } from '../orders/tables'
import type { Db } from '../tables'
import { boxCodes, type Hindrance, hindranceTo } from './rules'
import { boxesOn } from './store'
import type { Handover, HandoverBox } from './tables'

/** What keeps a scanned order from leaving. `changed`: it was packed anew, or its waybills or boxes differ. */
export type Problem = Hindrance | 'changed' | 'boxes_missing'

export interface ListedParcel extends OrderWithItems {
  boxes: HandoverBox[]
  wanted_boxes: number
  problem: Problem | null
}

/** A driver's own scan may reach the shop before the packer has finished. */
const TAKEN_EARLY: readonly number[] = [
  OrderStatus.Shipped,
  OrderStatus.Delivered,
  OrderStatus.MoneyCollected,
]

function problemOf(
  order: Order,
  hindrance: Hindrance | null,
  boxes: readonly HandoverBox[],
  codes: readonly (string | null)[],
): Problem | null {
  if (TAKEN_EARLY.includes(order.status)) return null
  if (hindrance) return hindrance
  const isStale = (box: HandoverBox): boolean =>
    box.at < order.status_changed_at || (box.tracking !== null && !codes.some((code) => hasCode(box, code)))
  if (boxes.length > codes.length || boxes.some(isStale)) return 'changed'
  return boxes.length < codes.length ? 'boxes_missing' : null
}

/** A handover's orders as they are now, in the order in which they were scanned. */
export async function parcelsOn(db: Db, handover: Handover): Promise<ListedParcel[]> {
  const boxesOf = Map.groupBy(await boxesOn(db, handover.id), (box) => box.order_id)
  const orders = await requireOrders(db, [...boxesOf.keys()])
  const isWaiting = handover.status === HandoverStatus.Waiting
  const shipmentsOf = await shipmentsByOrder(db, isWaiting ? orders.map(({ order }) => order) : [])
  const voided = await withVoidLabels(db, isWaiting ? orders : [])
  return orders.map(({ order, items }) => {
    const boxes = present(boxesOf.get(order.id))
    if (!isWaiting) return { order, items, boxes, wanted_boxes: boxes.length, problem: null }
    const codes = boxCodes(order, shipmentsOf.get(order.id) ?? [], handover)
    const hindrance = hindranceTo(order, handover, voided.has(order.id))
    return {
      order,
      items,
      boxes,
      wanted_boxes: codes.length,
      problem: problemOf(order, hindrance, boxes, codes),
    }
  })
}
