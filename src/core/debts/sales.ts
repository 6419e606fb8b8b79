import { sum } from '@shared/arithmetic'
import { present } from '@shared/collections'
import { carrierParty, customerParty, marketplaceParty, type Party } from '@shared/debts'
import { isMarketplace } from '@shared/order-sources'
import { OrderStatus, phaseOf } from '@shared/order-status'
import type { CarrierClaim } from '../carriers/tables'
import { type Collection, collectable, collectionsOf, NOTHING_COLLECTED } from '../orders/collection'
import type { Order } from '../orders/tables'
import { accountsOf, creditOf, debtOn, isParcel, type OrderAccount } from '../returns/account'
import type { Return } from '../returns/tables'
import type { Db } from '../tables'
import type { DebtDocument } from './ledger'

type Owed = DebtDocument['owed']

/** Who holds an order's money once it is delivered. A buyer who took the goods at the shop still holds it. */
export function collectorOf(order: Order): Party {
  if (isMarketplace(order.source)) return marketplaceParty(order.source)
  return order.received_at_shop ? customerParty(order.customer_id) : carrierParty(order)
}

/** What the buyer of a refused parcel paid at the door: for the pieces kept, and a fee. */
function paidAtDoor(order: Order, account: OrderAccount): number {
  return isParcel(order.status) ? Math.max(0, -account.balance) : 0
}

/** The marketplace settles with the buyer itself, and takes back from the shop what it refunds. */
function owedOnMarketplace(order: Order, account: OrderAccount, { remitted, assumed }: Collection): Owed {
  const whole = collectable(order)
  const delivered = account.isCodPaid && order.status !== OrderStatus.Shipped
  const sold = delivered ? whole - sum(account.documents, creditOf) : 0
  const keptPart = account.isCodPaid ? whole - account.balance : paidAtDoor(order, account)
  const kept = order.status === OrderStatus.PartlyReturned ? keptPart : 0
  const earned = Math.min(whole, Math.max(0, isParcel(order.status) ? kept : sold))
  const isVouchedFor = assumed > 0 || order.status === OrderStatus.MoneyCollected
  return [{ ...collectorOf(order), amount: earned - (isVouchedFor ? Math.max(whole, remitted) : remitted) }]
}

/** Until the goods leave, what the buyer paid is owed back. From then until delivery the buyer owes the rest. */
function owedByBuyer(order: Order, account: OrderAccount): number {
  if (phaseOf(order.status) === 'open') return -account.held
  const isOnItsWay = phaseOf(order.status) === 'out' && !isParcel(order.status) && !account.isCodPaid
  // What a store gave back without taking goods off is a gift, and nobody will collect it.
  if (isOnItsWay && account.refundedByStore > 0) return Math.min(-account.balance, order.cod)
  return isOnItsWay || account.balance > 0 ? -account.balance : debtOn(order, account)
}

function owedOn(order: Order, account: OrderAccount, collection: Collection): Owed {
  if (isMarketplace(order.source)) return owedOnMarketplace(order, account, collection)
  const collected = account.isCodPaid ? order.cod : paidAtDoor(order, account)
  return [
    { ...customerParty(order.customer_id), amount: owedByBuyer(order, account) },
    { ...collectorOf(order), amount: collected - collection.remitted - collection.assumed },
  ]
}

/** History was settled long ago, and is left out. */
export async function orderDebts(db: Db, all: readonly Order[]): Promise<DebtDocument[]> {
  const orders = all.filter((order) => !order.is_history)
  const accounts = await accountsOf(db, orders)
  const collections = await collectionsOf(db, [...accounts.keys()])
  return orders.map((order) => ({
    kind: 'order',
    id: order.id,
    number: order.display_id,
    status: order.status,
    owed: owedOn(order, present(accounts.get(order.id)), collections.get(order.id) ?? NOTHING_COLLECTED),
  }))
}

/** For a return that names no order. One that does is counted on its order. */
export function returnDebt(document: Return): DebtDocument {
  const { id, display_id, status, source, customer_id, refunded, is_history } = document
  const party = isMarketplace(source) ? marketplaceParty(source) : customerParty(customer_id)
  const owed = is_history ? [] : [{ ...party, amount: refunded - creditOf(document) }]
  return { kind: 'return', id, number: display_id, status, owed }
}

export function claimDebt(claim: CarrierClaim): DebtDocument {
  const owed =
    claim.status === 'withdrawn' ? [] : [{ ...carrierParty(claim), amount: claim.amount - claim.given_up }]
  return { kind: 'claim', id: claim.id, number: claim.tracking ?? '', owed }
}
