import { scale, sum } from '@shared/arithmetic'
import { byId, present } from '@shared/collections'
import { refusal } from '@shared/failure'
import { isMarketplace } from '@shared/order-sources'
import { OrderStatus, phaseOf } from '@shared/order-status'
import { amountDue, type Charges } from '@shared/order-totals'
import { paidInPoints } from '@shared/points'
import { forKeys } from '../engine/rows'
import { orderLabel } from '../orders/store'
import type { Order, OrderItem, StatusChange } from '../orders/tables'
import type { Carriage } from '../reconciliation/tables'
import type { Db } from '../tables'
import { type Return, ReturnStatus } from './tables'

/** Where the shop and the buyer of one order stand. Every refund and every exchange's credit is measured by it. */
export interface OrderAccount {
  /** The buyer has paid the COD, whether or not the carrier has passed it on. */
  isCodPaid: boolean
  /** What the buyer paid, less refunds and credit passed to exchanges: the most that can still go back. */
  held: number
  /** `held` less what the buyer keeps and any fees. Above zero it is due back; below, it is yet to be paid. */
  balance: number
  /** What a connected store has paid back to the buyer by itself. */
  refundedByStore: number
  /** Its return documents, cancelled ones too, oldest first. */
  documents: Return[]
  /** The new orders of their exchanges. */
  exchanges: Order[]
}

const DELIVERED: readonly number[] = [OrderStatus.Delivered, OrderStatus.MoneyCollected]
const PARCEL_STATUSES: readonly number[] = [
  OrderStatus.Returning,
  OrderStatus.Returned,
  OrderStatus.PartlyReturned,
]

/** Whether an order in this status is a parcel that is coming back, or came. */
export function isParcel(status: number): boolean {
  return PARCEL_STATUSES.includes(status)
}

/** A marketplace refunds its buyers itself, and history was settled long ago. */
export function isSettledElsewhere(document: Pick<Order, 'source' | 'is_history'>): boolean {
  return document.is_history === 1 || isMarketplace(document.source)
}

export function valueOfGoods(goods: Pick<Charges, 'total_price' | 'discount' | 'tax'>): number {
  return goods.total_price - goods.discount + goods.tax
}

/** What a return document is worth to its buyer in money. */
export function creditOf(document: Return): number {
  if (document.status === ReturnStatus.Canceled) return 0
  return Math.max(0, valueOfGoods(document) - document.points_credit - document.fee)
}

export function valueOfPieces(
  item: Pick<OrderItem, 'total' | 'discount' | 'tax' | 'quantity_milli'>,
  quantityMilli: number,
): number {
  return scale(item.total - item.discount + item.tax, quantityMilli, item.quantity_milli)
}

function mayFollowDelivery(status: number): boolean {
  return status === OrderStatus.Shipped || isParcel(status)
}

/** A delivery stands through a later return, and is undone only by correcting the order to an earlier status. */
function wasDelivered(history: readonly Pick<StatusChange, 'from_status' | 'to_status'>[]): boolean {
  const decisive = history.findLast(
    ({ from_status, to_status }) =>
      !mayFollowDelivery(to_status) ||
      (to_status === OrderStatus.Shipped && DELIVERED.includes(from_status ?? 0)),
  )
  return decisive !== undefined && DELIVERED.includes(decisive.to_status)
}

/** For a parcel that came back, what its carrier collected overrules what its history suggests, unless the COD is in hand. */
function paidByStatements(
  order: Order,
  carriage: Carriage | undefined,
  codInHand: number,
): boolean | undefined {
  if (!carriage?.is_settled && !carriage?.is_returned) return undefined
  if (carriage.collected < order.cod && codInHand >= order.cod) return undefined
  const accountedFor = carriage.collected - carriage.cod_accepted - carriage.cod_charged
  return order.status === OrderStatus.PartlyReturned ? accountedFor >= order.cod : accountedFor > 0
}

/** What the buyer is charged in money, once returns are taken off. */
function chargeOf(order: Order, documents: readonly Return[], items: readonly OrderItem[]): number {
  if (phaseOf(order.status) === 'void') return 0
  if (order.status === OrderStatus.Returning || order.status === OrderStatus.Returned) return order.return_fee
  const pieces = sum(items, (item) => valueOfPieces(item, item.returned_milli))
  const returned = sum(documents, creditOf) + pieces - paidInPoints(order, pieces)
  const fee = order.status === OrderStatus.PartlyReturned ? order.return_fee : 0
  return Math.max(0, amountDue(order) - order.prepaid_by_point - returned) + fee
}

export async function accountsOf(db: Db, orders: readonly Order[]): Promise<Map<string, OrderAccount>> {
  const idsOf = (applies: (status: number) => boolean): string[] =>
    orders.filter((order) => applies(order.status)).map((order) => order.id)
  const orderIds = orders.map((order) => order.id)
  const history = await forKeys(idsOf(mayFollowDelivery), (ids) =>
    db
      .selectFrom('order_status_history')
      .select(['order_id', 'from_status', 'to_status'])
      .where('order_id', 'in', ids)
      .orderBy('id'),
  )
  const items = await forKeys(
    idsOf((status) => status === OrderStatus.PartlyReturned),
    (ids) => db.selectFrom('order_items').selectAll().where('order_id', 'in', ids),
  )
  const money = await forKeys(orderIds, (ids) =>
    db
      .selectFrom('money_entries')
      .select(['document_id', 'amount', 'method', 'kind'])
      .where('document_id', 'in', ids)
      .where('kind', 'in', ['refund', 'cod']),
  )
  const allDocuments = await forKeys(orderIds, (ids) =>
    db.selectFrom('returns').selectAll().where('order_id', 'in', ids).orderBy('id'),
  )
  const allExchanges = await forKeys(
    allDocuments.map((document) => document.id),
    (ids) => db.selectFrom('orders').selectAll().where('exchange_return_id', 'in', ids),
  )
  const carriages = byId(
    await forKeys(idsOf(isParcel), (ids) =>
      db.selectFrom('order_carriage').selectAll().where('id', 'in', ids),
    ),
  )
  const historyOf = Map.groupBy(history, (change) => change.order_id)
  const itemsOf = Map.groupBy(items, (item) => item.order_id)
  const entriesOf = (kind: 'refund' | 'cod'): Map<string | null, typeof money> =>
    Map.groupBy(
      money.filter((entry) => entry.kind === kind),
      (entry) => entry.document_id,
    )
  const [refundsOf, collectionsOf] = [entriesOf('refund'), entriesOf('cod')]
  const documentsOf = Map.groupBy(allDocuments, (document) => document.order_id)
  const exchangesOf = Map.groupBy(allExchanges, (order) => order.exchange_return_id)

  function accountFor(order: Order): OrderAccount {
    const documents = documentsOf.get(order.id) ?? []
    const exchanges = documents.flatMap((document) => exchangesOf.get(document.id) ?? [])
    const codInHand = sum(collectionsOf.get(order.id) ?? [], (entry) => entry.amount)
    const isCodPaid =
      paidByStatements(order, carriages.get(order.id), codInHand) ??
      (DELIVERED.includes(order.status) || wasDelivered(historyOf.get(order.id) ?? []))
    const paid = order.prepaid + order.exchange_payment + (isCodPaid ? order.cod : 0)
    const refunded = -sum(refundsOf.get(order.id) ?? [], (entry) => entry.amount)
    const held = paid - refunded - sum(exchanges, (exchange) => exchange.exchange_payment)
    const balance = held - chargeOf(order, documents, itemsOf.get(order.id) ?? [])
    const refundedByStore = -sum(refundsOf.get(order.id) ?? [], (entry) => (entry.method ? 0 : entry.amount))
    return { isCodPaid, held, balance, refundedByStore, documents, exchanges }
  }
  return new Map(orders.map((order) => [order.id, accountFor(order)]))
}

export async function accountOf(db: Db, order: Order): Promise<OrderAccount> {
  return present((await accountsOf(db, [order])).get(order.id))
}

export function refundDueOn(order: Order, account: OrderAccount): number {
  return isSettledElsewhere(order) ? 0 : Math.max(0, account.balance)
}

/** What the buyer of a delivered order got, in refunds or credit, for goods that then did not come back. */
export function debtOn(order: Order, account: OrderAccount): number {
  if (!DELIVERED.includes(order.status)) return 0
  const advanced =
    sum(account.documents, (document) => document.refunded) +
    sum(account.exchanges, (exchange) => exchange.exchange_payment)
  // A refund that was given with no return is a gift, and never a debt.
  return Math.max(0, Math.min(-account.balance, advanced - sum(account.documents, creditOf)))
}

export async function overRefunded(db: Db, orders: readonly Order[]): Promise<Order[]> {
  const accounts = await accountsOf(db, orders)
  return orders.filter((order) => present(accounts.get(order.id)).held < 0)
}

export async function refuseOverRefund(db: Db, orders: readonly Order[]): Promise<void> {
  const [order] = await overRefunded(db, orders)
  if (order) throw refusal('returns.errors.alreadyRefunded', { order: orderLabel(order) })
}
