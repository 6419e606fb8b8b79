import { present } from '@shared/collections'
import { HandoverStatus } from '@shared/handover'
import { OrderStatus } from '@shared/order-status'
import { hasCode, shipmentsByOrder } from '../carriers/shipment-store'
import { requireOrders } from '../orders/store'
import type { OrderWithItems } from '../orders/tables'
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

async function problemOf(
  db: Db,
  handover: Handover,
  found: OrderWithItems,
  { boxes, codes }: { boxes: readonly HandoverBox[]; codes: readonly (string | null)[] },
): Promise<Problem | null> {
  if (TAKEN_EARLY.includes(found.order.status)) return null
  const hindrance = await hindranceTo(db, found, handover)
  if (hindrance) return hindrance
  const isStale = (box: HandoverBox): boolean =>
    box.at < found.order.status_changed_at ||
    (box.tracking !== null && !codes.some((code) => hasCode(box, code)))
  if (boxes.length > codes.length || boxes.some(isStale)) return 'changed'
  return boxes.length < codes.length ? 'boxes_missing' : null
}

/** A handover's orders as they are now, in the order in which they were scanned. */
export async function parcelsOn(db: Db, handover: Handover): Promise<ListedParcel[]> {
  const boxesOf = Map.groupBy(await boxesOn(db, handover.id), (box) => box.order_id)
  const orders = await requireOrders(db, [...boxesOf.keys()])
  const isWaiting = handover.status === HandoverStatus.Waiting
  const shipmentsOf = await shipmentsByOrder(db, isWaiting ? orders.map(({ order }) => order) : [])
  const parcels: ListedParcel[] = []
  for (const found of orders) {
    const boxes = present(boxesOf.get(found.order.id))
    const codes = boxCodes(found.order, shipmentsOf.get(found.order.id) ?? [], handover)
    parcels.push({
      ...found,
      boxes,
      wanted_boxes: isWaiting ? codes.length : boxes.length,
      problem: isWaiting ? await problemOf(db, handover, found, { boxes, codes }) : null,
    })
  }
  return parcels
}
