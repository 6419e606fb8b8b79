import { sum } from '@shared/arithmetic'
import { fieldRefusal, refusal } from '@shared/failure'
import { HandoverStatus } from '@shared/handover'
import { LOCALES } from '@shared/locales'
import { OrderStatus } from '@shared/order-status'
import { Can } from '@shared/permissions'
import { isAllDigits, normalizePhone } from '@shared/phone'
import { z } from 'zod'
import { recordPickup, undoPickup } from '../carriers/pickup'
import type { CommandContext } from '../engine/context'
import { command } from '../engine/entries'
import { Id, text } from '../engine/fields'
import { editOrder } from '../orders/edits'
import { type Move, moveOrders } from '../orders/move'
import { orderLabel, requireOrders } from '../orders/store'
import type { Order } from '../orders/tables'
import { queuePrints, routedPrinterId } from '../printing/queue'
import type { Db } from '../tables'
import { type ListedParcel, parcelsOn } from './parcels'
import { goesWith, hasNoCarrier } from './rules'
import { boxesOn, handoverForFact, requireHandover, requireHandoverIn, updateHandover } from './store'
import type { Handover } from './tables'

const { Waiting, Shipping, Completed, Canceled } = HandoverStatus

function refuseUnready(
  { conflict }: CommandContext,
  handover: Handover,
  parcels: readonly ListedParcel[],
  driverCount?: number,
): void {
  const boxes = sum(parcels, (parcel) => parcel.boxes.length)
  if (boxes === 0) conflict(refusal('handover.errors.empty'))
  const blocked = parcels.filter((parcel) => parcel.problem)
  if (blocked.length > 0)
    conflict(
      refusal('handover.errors.blocked', { orders: blocked.map(({ order }) => order.display_id).join(', ') }),
    )
  if (handover.is_recounting && parcels.some((parcel) => parcel.boxes.some((box) => !box.recount)))
    conflict(refusal('handover.errors.recounting'))
  if (driverCount !== undefined && driverCount !== boxes)
    conflict(fieldRefusal('driver_count', 'handover.errors.miscounted', { driver: driverCount, boxes }))
}

async function send(tx: Db, context: CommandContext, handover: Handover, listed: Order): Promise<Order> {
  const { id, partner_id, carrier_name, display_id } = handover
  const order = hasNoCarrier(listed)
    ? await editOrder(tx, context, listed, { partner_id, carrier_name })
    : listed
  await tx
    .updateTable('handover_boxes')
    .set({ cod: order.cod })
    .where('order_id', '=', order.id)
    .where('handover_id', '=', id)
    .where('cod', '!=', order.cod)
    .execute()
  const note = `${LOCALES[context.shop.language].handover.sheet} ${display_id}`
  return recordPickup(tx, context, order, { id, note, takes: (shipment) => goesWith(shipment, handover) })
}

/** The driver takes the parcels: all of the orders are shipped, or none. */
export const handOver = command({
  name: 'handovers.handOver',
  kind: 'fact',
  needs: [Can.ManageOrders, Can.SendToCarriers],
  input: z.strictObject({
    handover_id: Id,
    driver_name: text(100).default(''),
    driver_phone: text(30).default(''),
    /** The boxes that the driver counted, which must be those on the list. */
    driver_count: z.int().min(0).optional(),
    note: text(500).default(''),
  }),
  async run(tx, { handover_id: id, driver_count, ...driver }, context) {
    const handover = await handoverForFact(tx, context, id, Waiting)
    const driver_phone = normalizePhone(driver.driver_phone, context.shop.country_code)
    if (driver.driver_phone && !isAllDigits(driver_phone.replace(/^\+/, '')))
      throw fieldRefusal('driver_phone', 'handover.errors.notAPhone')
    const parcels = await parcelsOn(tx, handover)
    refuseUnready(context, handover, parcels, driver_count)

    const moves: Move[] = []
    for (const { order, items, problem } of parcels) {
      // Another station has stopped this order, or has handed it over already.
      if (order.status !== OrderStatus.AwaitingPickup && (problem || handover.status !== Waiting)) continue
      const to = order.status === OrderStatus.AwaitingPickup ? OrderStatus.Shipped : order.status
      moves.push({ order: await send(tx, context, handover, order), items, to })
    }
    await moveOrders(tx, context, moves)
    const handed = { handed_at: context.now, handed_by: context.actor.id }
    const reopened = {
      status: Shipping,
      is_recounting: 0,
      closed_at: null,
      closed_by: null,
      cancel_reason: '',
    }
    if (handover.status === Waiting || handover.status === Canceled)
      await updateHandover(tx, id, { ...driver, driver_phone, ...handed, ...reopened })
    if (await routedPrinterId(tx, 'handover_sheet'))
      await queuePrints(tx, context, { template: 'handover_sheet', handover_id: id })
    return { id }
  },
})

/** Makes orders wait for pickup again. It is refused for any of which there has been other news. */
export async function bringBack(
  tx: Db,
  context: CommandContext,
  handover: Handover,
  orderIds: readonly string[],
): Promise<void> {
  const moves: Move[] = []
  for (const { order, items } of await requireOrders(tx, orderIds)) {
    const isAsItLeft = order.status === OrderStatus.Shipped && order.status_changed_at === handover.handed_at
    const restored = isAsItLeft ? await undoPickup(tx, context, order, handover.id) : undefined
    if (!restored)
      throw refusal('handover.errors.movedOn', { order: orderLabel(order), status: order.status })
    moves.push({ order: restored, items, to: OrderStatus.AwaitingPickup })
  }
  await moveOrders(tx, context, moves)
}

/** The driver signed the sheet. */
export const completeHandover = command({
  name: 'handovers.complete',
  kind: 'fact',
  needs: Can.ManageOrders,
  input: z.strictObject({ handover_id: Id }),
  async run(tx, { handover_id: id }, context) {
    if ((await requireHandover(tx, id)).status === Completed) return { id }
    if ((await handoverForFact(tx, context, id, Shipping)).status !== Shipping) return { id }
    await updateHandover(tx, id, {
      status: Completed,
      is_recounting: 0,
      closed_at: context.now,
      closed_by: context.actor.id,
    })
    return { id }
  },
})

export const cancelHandover = command({
  name: 'handovers.cancel',
  kind: 'request',
  needs: Can.ManageOrders,
  input: z.strictObject({ handover_id: Id, reason: text(500).default('') }),
  async run(tx, { handover_id: id, reason }, context) {
    const handover = await requireHandoverIn(tx, id, Waiting, Shipping)
    if (handover.status === Shipping) {
      const orderIds = (await boxesOn(tx, id)).map((box) => box.order_id)
      await bringBack(tx, context, handover, orderIds)
    }
    const closed = { closed_at: context.now, closed_by: context.actor.id }
    await updateHandover(tx, id, { status: Canceled, is_recounting: 0, cancel_reason: reason, ...closed })
    return { id }
  },
})
