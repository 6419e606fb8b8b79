import { wasHandedOver } from '@shared/carriers/order-news'
import { isKnownStatus, OrderStatus, phaseOf } from '@shared/order-status'
import { codeKey } from '@shared/text'
import type { Shipment } from '../carriers/tables'
import type { Order } from '../orders/tables'
import type { Handover } from './tables'

export type Carried = Pick<Handover, 'partner_id' | 'carrier_name'>

/** Why an order's parcel must not go with this driver. */
export type Hindrance =
  'cancelled' | 'not_packed' | 'already_left' | 'other_carrier' | 'label_void' | 'collected'

export function hasNoCarrier({ partner_id, carrier_name }: Carried): boolean {
  return partner_id === null && carrier_name === ''
}

export function carrierKey({ partner_id, carrier_name }: Carried): number | string {
  return partner_id ?? codeKey(carrier_name)
}

/** A parcel with no carrier may go with any. */
export function goesWith(parcel: Carried, handover: Carried): boolean {
  return hasNoCarrier(parcel) || carrierKey(parcel) === carrierKey(handover)
}

/** The code on each box that an order hands to a carrier. Boxes beyond its waybills repeat the first code. */
export function boxCodes(order: Order, shipments: readonly Shipment[], carrier: Carried): (string | null)[] {
  const codes = shipments
    .filter((shipment) => shipment.state !== 'canceled' && goesWith(shipment, carrier))
    .map((shipment) => shipment.tracking)
  const length = Math.max(1, order.box_count, codes.length)
  return Array.from({ length }, (_, index) => codes[index] ?? codes[0] ?? null)
}

/** Buyers fetch these themselves, unless a carrier was chosen after all. */
export function isCollected(order: Carried & Pick<Order, 'received_at_shop'>): boolean {
  return order.received_at_shop === 1 && hasNoCarrier(order)
}

export function hindranceTo(order: Order, carrier: Carried, hasVoidLabel: boolean): Hindrance | null {
  if (isKnownStatus(order.status) && phaseOf(order.status) === 'void') return 'cancelled'
  if (wasHandedOver(order.status) || order.is_history) return 'already_left'
  if (order.status !== OrderStatus.AwaitingPickup) return 'not_packed'
  if (isCollected(order)) return 'collected'
  if (!goesWith(order, carrier)) return 'other_carrier'
  return hasVoidLabel ? 'label_void' : null
}
