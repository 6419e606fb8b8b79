import { OrderStatus, phaseOf } from '../order-status'
import { isUnderWay, type ShipmentState, shipmentRank } from './shipment-states'

interface Parcel {
  state: ShipmentState | null
}

export function isComingBack(state: ShipmentState | null): boolean {
  return state === 'returning' || state === 'returned'
}

export function wasHandedOver(status: number): boolean {
  return ['out', 'back'].includes(phaseOf(status)) && status !== OrderStatus.AwaitingPickup
}

/** News that can bring a Returning order back. A failed or delayed try is why it is returning. */
export function isRedelivery(state: ShipmentState): boolean {
  return state === 'on_the_way' || state === 'out_for_delivery' || state === 'delivered'
}

/** Whether the carrier has an order's goods, as far as its status tells. */
export function isWithCarrier(status: number): boolean {
  return status === OrderStatus.Shipped || status === OrderStatus.Returning
}

/** The parcel that stands for its order in lists: one that failed, or else the one that is furthest behind. */
export function leadingShipment<One extends Parcel>(parcels: readonly One[]): One | undefined {
  const live = parcels.filter(({ state }) => state !== 'canceled')
  if (live.length === 0) return parcels.at(-1)
  const byRank = live
    .filter(({ state }) => state !== null)
    .sort((a, b) => shipmentRank(a.state) - shipmentRank(b.state))
  return byRank.find(({ state }) => state === 'undeliverable') ?? byRank[0]
}

/**
 * The status that an order's parcels report together, if any. A booking says nothing of where the goods are,
 * so neither making nor cancelling one moves an order that is still in the shop.
 */
export function reportedStatus(parcels: readonly Parcel[], status: number): number | undefined {
  const live = parcels.map(({ state }) => state).filter((state) => state !== 'canceled')
  if (live.length === 0) return wasHandedOver(status) ? OrderStatus.Returning : undefined
  const collected = live.filter((state) => state !== null && state !== 'request_received')
  if (collected.length === 0) return undefined
  if (collected.length < live.length || collected.some(isUnderWay)) return OrderStatus.Shipped
  // Never Returned: only receiving the parcel restocks it.
  return collected.includes('delivered') ? OrderStatus.Delivered : OrderStatus.Returning
}
