import { businessDate } from '@shared/dates'
import { refusal } from '@shared/failure'
import { HandoverStatus } from '@shared/handover'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { stamp } from '../engine/context'
import { command, query } from '../engine/entries'
import { Id, IsWhole } from '../engine/fields'
import { insertRows } from '../engine/rows'
import { forgetLabel } from '../labels/store'
import { orderLabel, requireOrder, updateOrder } from '../orders/store'
import type { Order } from '../orders/tables'
import { type PickLine, pickLines } from '../packing/pick'

const TASKS_LISTED = 200
const SHOWN = ['id', 'display_id', 'status', 'status_changed_at', 'bill_full_name', 'tracking'] as const

export interface UnpackTask extends Pick<Order, (typeof SHOWN)[number]> {
  lines: PickLine[]
}

/** Sealed parcels whose orders were cancelled or called back, oldest first. */
export const unpackTasks = query({
  name: 'unpacking.list',
  needs: Can.ManageOrders,
  reads: ['orders', 'unpackings'],
  input: z.strictObject({ is_whole: IsWhole }),
  async run(db, { is_whole }, { now, shop }) {
    // A literal, because SQLite uses a partial index only for one.
    const sealed = db.selectFrom('orders').where((row) => row('needs_unpacking', '=', row.lit(1)))
    const { total } = await sealed
      .select((row) => row.fn.countAll<number>().as('total'))
      .executeTakeFirstOrThrow()
    const { done_today } = await db
      .selectFrom('unpackings')
      .select((row) => row.fn.countAll<number>().as('done_today'))
      .where('business_date', '=', businessDate(now, shop.timezone))
      .executeTakeFirstOrThrow()
    const tasks = await sealed
      .select(SHOWN)
      .orderBy('status_changed_at')
      .orderBy('display_id')
      .limit(is_whole ? total : TASKS_LISTED)
      .execute()
    return { total, done_today, tasks }
  },
})

/** A sealed parcel's pieces in shelf order, or null if the order has none to open. */
export const unpackTask = query({
  name: 'unpacking.task',
  needs: Can.ManageOrders,
  lane: 'scans',
  reads: ['orders', 'variation_shelves'],
  input: z.strictObject({ order_id: Id }),
  async run(db, { order_id }): Promise<UnpackTask | null> {
    const order = await db
      .selectFrom('orders')
      .select(SHOWN)
      .where('id', '=', order_id)
      .where('needs_unpacking', '=', 1)
      .executeTakeFirst()
    return order ? { ...order, lines: await pickLines(db, [order_id]) } : null
  },
})

/** The books restocked the goods when the order was stopped, so opening its parcel moves none. */
export const finishUnpacking = command({
  name: 'unpacking.finish',
  kind: 'fact',
  needs: Can.ManageOrders,
  input: z.strictObject({ order_id: Id, is_scanned: z.boolean().default(false) }),
  async run(tx, { order_id, is_scanned }, context) {
    const { order } = await requireOrder(tx, order_id)
    if (!order.needs_unpacking)
      context.conflict(refusal('unpacking.errors.nothingToUnpack', { order: orderLabel(order) }))
    await updateOrder(tx, order, { needs_unpacking: 0 })
    await forgetLabel(tx, order_id)
    const waiting = tx.selectFrom('handovers').select('id').where('status', '=', HandoverStatus.Waiting)
    await tx
      .deleteFrom('handover_boxes')
      .where('order_id', '=', order_id)
      .where('handover_id', 'in', waiting)
      .execute()
    await insertRows(tx, 'unpackings', [
      { id: context.newId(), order_id, is_scanned: Number(is_scanned), ...stamp(context) },
    ])
    return { id: order_id }
  },
})
