import { sum } from '@shared/arithmetic'
import { byId, present } from '@shared/collections'
import { OrderStatus, phaseOf } from '@shared/order-status'
import { paidInPoints } from '@shared/points'
import type { FeeBasis } from '@shared/reconciliation/rate-card'
import type { CarrierClaim } from '../carriers/tables'
import { forKeys } from '../engine/rows'
import { collectionsOf } from '../orders/collection'
import { ordersWithReturns } from '../orders/move'
import { requireOrders } from '../orders/store'
import type { Order, OrderWithItems } from '../orders/tables'
import { accountsOf, valueOfPieces } from '../returns/account'
import type { Db } from '../tables'
import { cardFor, type RateCard } from './rate-cards'
import type { Carriage } from './tables'

/** An order with all that its carrier's lines are judged by. */
export interface Parcel extends OrderWithItems {
  carriage: Carriage
  /** The COD that the money ledger has for it: what was collected, and differences that were settled. */
  remitted: number
  claim: CarrierClaim | undefined
  /** How many waybills it travels under. */
  waybills: number
  hasReturns: boolean
  /** It is returning from a buyer who had taken it. */
  wasDelivered: boolean
}

function blankCarriage(id: string): Carriage {
  return {
    id,
    quote: null,
    statement_id: null,
    is_settled: 0,
    is_returned: 0,
    collected: 0,
    fee: 0,
    expected_fee: null,
    cod_accepted: 0,
    cod_charged: 0,
    fee_accepted: 0,
    fee_charged: 0,
    compensation: 0,
  }
}

export async function loadParcels(db: Db, orderIds: readonly string[]): Promise<Map<string, Parcel>> {
  const orders = await requireOrders(db, orderIds)
  const carriages = byId(
    await forKeys(orderIds, (ids) => db.selectFrom('order_carriage').selectAll().where('id', 'in', ids)),
  )
  const claims = await forKeys(
    orders.filter(({ order }) => order.status === OrderStatus.Returned).map(({ order }) => order.id),
    (ids) =>
      db.selectFrom('carrier_claims').selectAll().where('order_id', 'in', ids).where('status', '=', 'open'),
  )
  const shipments = await forKeys(orderIds, (ids) =>
    db.selectFrom('shipments').select(['order_id', 'state']).where('order_id', 'in', ids),
  )
  const collections = await collectionsOf(db, orderIds)
  const withReturns = await ordersWithReturns(db, orderIds)
  const returning = await accountsOf(
    db,
    orders.map(({ order }) => order).filter((order) => order.status === OrderStatus.Returning),
  )
  const claimOf = new Map(claims.map((claim) => [claim.order_id, claim]))
  const liveOf = Map.groupBy(
    shipments.filter(({ state }) => state !== 'canceled'),
    (shipment) => shipment.order_id,
  )
  return new Map(
    orders.map((found) => {
      const { id } = found.order
      const carriage = carriages.get(id) ?? blankCarriage(id)
      const remitted = collections.get(id)?.remitted ?? 0
      // The carrier's money may also have been typed in on the page of debts.
      if (remitted !== 0 && !carriage.is_returned) carriage.is_settled = 1
      const facts = {
        claim: claimOf.get(id),
        waybills: liveOf.get(id)?.length ?? 1,
        hasReturns: withReturns.has(id),
        wasDelivered: returning.get(id)?.isCodPaid ?? false,
      }
      return [id, { ...found, carriage, remitted, ...facts }]
    }),
  )
}

export async function requireParcel(db: Db, id: string): Promise<Parcel> {
  return present((await loadParcels(db, [id])).get(id))
}

/** What the carrier should have collected. A buyer who paid less and sent pieces back owed only for the rest. */
export function codDue({ order, items }: OrderWithItems, collected: number): number {
  if (phaseOf(order.status) === 'void') return 0
  if (order.status !== OrderStatus.PartlyReturned || collected >= order.cod) return order.cod
  const pieces = sum(items, (item) => valueOfPieces(item, item.returned_milli))
  const sentBack = pieces - paidInPoints(order, pieces)
  return Math.max(0, Math.min(order.cod, order.cod - sentBack + order.return_fee))
}

/** Collected less due, as far as nobody has settled it. */
export function codGap(parcel: Parcel): number {
  const { carriage, remitted } = parcel
  if (!carriage.is_settled || (carriage.is_returned && remitted === 0)) return 0
  return remitted - codDue(parcel, remitted)
}

/** Below zero by what was overcharged. A fee under the agreed one is nothing to dispute. */
export function feeGap({ carriage: { expected_fee, fee, fee_accepted, fee_charged } }: Parcel): number {
  return expected_fee === null ? 0 : Math.min(0, expected_fee - fee - fee_accepted - fee_charged)
}

function consignmentOf(order: Order): FeeBasis['consignment'] {
  const { shipping_address, full_address, weight_grams } = order
  return { address: shipping_address ? JSON.parse(shipping_address) : null, full_address, weight_grams }
}

/** A card prices one waybill, and the weight of each of several is not known. */
export function feeBasisOf(parcel: Parcel, cards: readonly RateCard[], partnerId: number | null): FeeBasis {
  const { order, carriage, waybills } = parcel
  const rates =
    waybills > 1 ? undefined : cardFor(cards, partnerId ?? order.partner_id, order.service_partner)
  return { quote: carriage.quote, rates, consignment: consignmentOf(order) }
}
