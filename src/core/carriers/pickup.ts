import { isShipmentState, shipmentRank } from '@shared/carriers/shipment-states'
import { type CommandContext, stamp } from '../engine/context'
import { forKeys, insertRows, saveRows } from '../engine/rows'
import type { Order } from '../orders/tables'
import type { Db } from '../tables'
import { saveShipments, shipmentsOf } from './shipment-store'
import type { Shipment } from './tables'

/** A pickup's news is known by its id, so that it can be taken back without touching anyone else's. */
function eventId(pickupId: string, shipment: Pick<Shipment, 'id'>): string {
  return `${pickupId}:${shipment.id}`
}

function hasLeft(state: string | null): boolean {
  return shipmentRank(state) >= shipmentRank('on_the_way')
}

/** Tells an order's shipments that a driver took them. Those with later news are left alone. */
export async function recordPickup(
  tx: Db,
  context: CommandContext,
  order: Order,
  pickup: { id: string; note: string; takes(shipment: Shipment): boolean },
): Promise<Order> {
  const shipments = await shipmentsOf(tx, order)
  const taken = shipments.filter((shipment) => !hasLeft(shipment.state) && pickup.takes(shipment))
  if (taken.length === 0) return order
  const state = 'on_the_way'
  for (const shipment of taken) Object.assign(shipment, { state, state_at: context.now })
  await saveRows(tx, 'shipments', taken)
  await insertRows(
    tx,
    'shipment_events',
    taken.map((shipment) => ({
      id: eventId(pickup.id, shipment),
      shipment_id: shipment.id,
      state,
      note: pickup.note,
      happened_at: context.now,
      ...stamp(context),
    })),
  )
  return saveShipments(tx, context, order, shipments)
}

/** Takes a pickup's news back. Undefined, with nothing changed, if the carrier has since told of the parcel. */
export async function undoPickup(
  tx: Db,
  context: CommandContext,
  order: Order,
  pickupId: string,
): Promise<Order | undefined> {
  const shipments = await shipmentsOf(tx, order)
  const events = await forKeys(
    shipments.map((shipment) => shipment.id),
    (ids) =>
      tx.selectFrom('shipment_events').selectAll().where('shipment_id', 'in', ids).orderBy('happened_at'),
  )
  const told = shipments.filter((shipment) => events.some(({ id }) => id === eventId(pickupId, shipment)))
  const others = events.filter(({ id, shipment_id }) => id !== eventId(pickupId, { id: shipment_id }))
  const othersOf = (shipment: Shipment): typeof others =>
    others.filter(({ shipment_id, state }) => shipment_id === shipment.id && isShipmentState(state))
  if (told.some((shipment) => othersOf(shipment).some(({ state }) => hasLeft(state)))) return undefined
  for (const shipment of told) {
    const booking = othersOf(shipment).at(-1)
    Object.assign(shipment, { state: booking?.state ?? null, state_at: booking?.happened_at ?? null })
    await tx.deleteFrom('shipment_events').where('id', '=', eventId(pickupId, shipment)).execute()
  }
  return saveShipments(tx, context, order, shipments)
}
