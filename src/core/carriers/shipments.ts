import { fieldRefusal } from '@shared/failure'
import { phaseOf } from '@shared/order-status'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { command, query } from '../engine/entries'
import { Code, Id } from '../engine/fields'
import { forKeys } from '../engine/rows'
import { orderLabel, requireOrder } from '../orders/store'
import { openClaimOf } from './claims'
import { requireCarrier } from './directory'
import { PartnerId } from './settings'
import {
  blankShipment,
  hasCode,
  ordersByTracking,
  requireShipment,
  saveShipments,
  shipmentsOf,
} from './shipment-store'

const ofOrder = query({
  name: 'shipments.ofOrder',
  needs: Can.ManageOrders,
  reads: ['orders', 'shipments', 'shipment_events', 'delivery_calls', 'carrier_claims', 'users'],
  input: z.strictObject({ order_id: Id }),
  async run(db, { order_id }) {
    const shipments = await shipmentsOf(db, (await requireOrder(db, order_id)).order)
    const events = await forKeys(
      shipments.map((shipment) => shipment.id),
      (ids) =>
        db
          .selectFrom('shipment_events as event')
          .leftJoin('users', 'users.id', 'event.user_id')
          .select(['event.id', 'shipment_id', 'state', 'note', 'happened_at', 'users.name as user_name'])
          .where('shipment_id', 'in', ids)
          .orderBy('event.id', 'desc'),
    )
    const calls = await db
      .selectFrom('delivery_calls as call')
      .leftJoin('users', 'users.id', 'call.user_id')
      .select(['call.id', 'outcome', 'note', 'at', 'users.name as user_name'])
      .where('order_id', '=', order_id)
      .orderBy('at', 'desc')
      .execute()
    return {
      shipments: shipments.map((shipment) => ({
        ...shipment,
        events: events.filter((event) => event.shipment_id === shipment.id),
      })),
      calls,
      claim: (await openClaimOf(db, order_id)) ?? null,
    }
  },
})

/** Adds a shipment, or corrects the one whose code is `replaces`. */
const save = command({
  name: 'shipments.save',
  kind: 'request',
  needs: [Can.ManageOrders, Can.SendToCarriers],
  input: z.strictObject({
    order_id: Id,
    replaces: Code.min(1).optional(),
    /** Left empty, it is the order's number: a shop's own drivers give no codes. */
    tracking: Code.default(''),
    partner_id: PartnerId.nullable().optional(),
  }),
  async run(tx, { order_id, replaces, partner_id, ...input }, context) {
    const { order } = await requireOrder(tx, order_id)
    const tracking = input.tracking || order.display_id
    const shipments = await shipmentsOf(tx, order)
    const shipment = replaces
      ? requireShipment(shipments, replaces)
      : blankShipment(order, shipments, tracking)
    const from = replaces ? shipment.tracking : null

    if (!hasCode({ tracking: from }, tracking)) {
      const holder = shipments.some((other) => hasCode(other, tracking))
        ? order
        : (await ordersByTracking(tx, tracking)).find((other) => phaseOf(other.status) !== 'void')
      if (holder)
        throw fieldRefusal('tracking', 'carriers.errors.trackingInUse', { order: orderLabel(holder) })
    }
    if (partner_id !== undefined && partner_id !== shipment.partner_id) {
      const carrier = partner_id === null ? undefined : await requireCarrier(tx, context.shop, partner_id)
      Object.assign(shipment, { partner_id, carrier_name: carrier?.partner_name ?? '' })
    }
    shipment.tracking = tracking
    await saveShipments(tx, context, order, replaces ? shipments : [...shipments, shipment], {
      shownCode: hasCode(order, from) ? tracking : order.tracking,
      change: { field: 'tracking', from, to: tracking },
    })
    return { tracking }
  },
})

/** For one that was entered by mistake. The order keeps its status. */
const remove = command({
  name: 'shipments.remove',
  kind: 'request',
  needs: Can.ManageOrders,
  input: z.strictObject({ order_id: Id, tracking: Code.min(1) }),
  async run(tx, { order_id, tracking }, context) {
    const { order } = await requireOrder(tx, order_id)
    const shipments = await shipmentsOf(tx, order)
    const removed = requireShipment(shipments, tracking)
    await tx.deleteFrom('shipment_events').where('shipment_id', '=', removed.id).execute()
    await tx.deleteFrom('shipments').where('id', '=', removed.id).execute()
    const rest = shipments.filter((shipment) => shipment !== removed)
    await saveShipments(tx, context, order, rest, {
      change: { field: 'tracking', from: removed.tracking, to: null },
    })
    return { tracking: removed.tracking }
  },
})

export const shipmentEntries = [ofOrder, save, remove]
