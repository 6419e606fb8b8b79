import { present } from '@shared/collections'
import type { WaybillPicture } from '@shared/waybills/picture'
import { shipmentsByOrder } from '../carriers/shipment-store'
import { boxCodes } from '../handover/rules'
import { labelCodes } from '../labels/store'
import type { OrderWithItems } from '../orders/tables'
import type { Db } from '../tables'
import { communeSortCodes } from './sort-codes'
import { waybillOf } from './store'

export interface LabelFields {
  /** For the order's barcode: its number, with the edition once an earlier label has become void. */
  barcode: string
  commune_sort_code: string
  /** The pages that print in place of our label. Empty for every other document. */
  waybill: WaybillPicture[]
  /** The tracking code of each box that needs a label. Empty for every other document. */
  box_trackings: (string | null)[]
}

export async function findLabelFields(
  db: Db,
  orders: readonly OrderWithItems[],
  isForLabel: boolean,
): Promise<(orderId: string) => LabelFields> {
  const barcodes = await labelCodes(db, orders)
  const sortCodes = await communeSortCodes(
    db,
    orders.map(({ order }) => order),
  )
  const waybills = await waybillOf(db, isForLabel ? orders : [])
  const labelled = isForLabel ? orders.map(({ order }) => order) : []
  const shipments = await shipmentsByOrder(db, labelled)
  const boxes = new Map(
    labelled.map((order) => [order.id, boxCodes(order, shipments.get(order.id) ?? [], order)]),
  )
  return (orderId) => ({
    box_trackings: boxes.get(orderId) ?? [],
    barcode: present(barcodes.get(orderId)),
    commune_sort_code: present(sortCodes.get(orderId)),
    waybill: waybills.get(orderId) ?? [],
  })
}
