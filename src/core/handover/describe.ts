import { sum } from '@shared/arithmetic'
import { byId, present, unique } from '@shared/collections'
import { HandoverStatus } from '@shared/handover'
import { forKeys } from '../engine/rows'
import type { Order } from '../orders/tables'
import type { Db } from '../tables'
import { boxesOn, requireHandover } from './store'
import type { Handover } from './tables'

const ORDER_COLUMNS = [
  'id',
  'display_id',
  'custom_id',
  'bill_full_name',
  'bill_phone_number',
  'full_address',
  'weight_grams',
  'cod',
] as const

/** One order on a handover. */
export interface SheetParcel extends Pick<Order, (typeof ORDER_COLUMNS)[number]> {
  /** The different codes on its boxes. */
  trackings: string[]
  boxes: number
}

export interface HandoverSheet extends Handover {
  /** Who handed it over, or until then who started it. */
  staff_name: string | null
  /** In the order in which they were scanned. */
  parcels: SheetParcel[]
  totals: { orders: number; boxes: number; cod: number; weight_grams: number }
}

/** Everything on the sheet that the driver signs. */
export async function describeHandover(db: Db, id: string): Promise<HandoverSheet> {
  const handover = await requireHandover(db, id)
  const boxesOf = Map.groupBy(await boxesOn(db, id), (box) => box.order_id)
  const orders = byId(
    await forKeys([...boxesOf.keys()], (ids) =>
      db.selectFrom('orders').select(ORDER_COLUMNS).where('id', 'in', ids),
    ),
  )
  const parcels = [...boxesOf].map(([orderId, boxes]) => {
    const order = present(orders.get(orderId))
    return {
      ...order,
      cod: handover.status === HandoverStatus.Waiting ? order.cod : present(boxes[0]).cod,
      trackings: unique(boxes.flatMap((box) => box.tracking ?? [])),
      boxes: boxes.length,
    }
  })
  const staff = await db
    .selectFrom('users')
    .select('name')
    .where('id', '=', handover.handed_by ?? handover.user_id)
    .executeTakeFirst()
  return {
    ...handover,
    staff_name: staff?.name ?? null,
    parcels,
    totals: {
      orders: parcels.length,
      boxes: sum(parcels, (parcel) => parcel.boxes),
      cod: sum(parcels, (parcel) => parcel.cod),
      weight_grams: sum(parcels, (parcel) => parcel.weight_grams),
    },
  }
}
