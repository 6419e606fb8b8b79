import { sum } from '@shared/arithmetic'
import { businessDate } from '@shared/dates'
import type { Message } from '@shared/failure'
import { OrderStatus, phaseOf } from '@shared/order-status'
import { statusAfterNews } from '@shared/order-transitions'
import { allowsReturnDocuments } from '../orders/move'
import type { Order, OrderWithItems } from '../orders/tables'
import type { Catalogue } from './catalogue'
import { differences, isEmpty, type OrderDocument, rejection } from './documents'
import { isSameSecond } from './identity'
import { addUnknownGoods, areSameLines, faultOfGoods, type Goods, planLines, totalsOf } from './lines'
import { COLUMNS, type Column, type Part } from './memory'
import { charges, details, isHeldByMarketplace, type Planned, paid, promotionColumn } from './plan-order'
import { Reconciliation } from './reconcile'

export interface OrderChange {
  before: OrderWithItems
  fields: Partial<Order>
  /** Present when its lines are replaced. */
  goods: Goods | undefined
  hasNewBuyer: boolean
  status: number
  importHash: string
}

export interface StoredOrder extends OrderWithItems {
  hasReturns: boolean
  isCollected: boolean
  isLocked: boolean
  /** A connected channel reports it, and this is not that report. */
  isLedByChannel: boolean
  /** The fields of its history that staff changed. */
  edited: ReadonlySet<string>
  customerCode: string | null | undefined
}

const GOODS_PARTS: Part[] = ['lines', 'order_discount', 'tax']

export function nextStatus(
  { order, hasReturns }: Pick<StoredOrder, 'order' | 'hasReturns'>,
  reported: number,
  messages: Message[],
): number {
  const next = statusAfterNews(order, reported)
  if (next === order.status) return next
  if (hasReturns && !allowsReturnDocuments(next)) {
    messages.push({ message_code: 'imports.warnings.statusKept', params: { status: order.status } })
    return order.status
  }
  // A file does not say which pieces came back: staff do, when they receive the parcel.
  const status = next === OrderStatus.PartlyReturned && !order.is_history ? OrderStatus.Returning : next
  if (status !== reported && status !== order.status)
    messages.push({ message_code: 'imports.warnings.becomesReturning', params: { reported, status } })
  return status
}

function changedGoods(
  catalogue: Catalogue,
  document: OrderDocument,
  { order, items }: StoredOrder,
): Goods | undefined {
  const orderDiscount = order.discount - sum(items, (item) => item.line_discount)
  const goods = {
    lines: planLines(catalogue, document, items),
    orderDiscount: document.order_discount ?? orderDiscount,
    tax: document.tax ?? order.tax,
  }
  const isSame =
    goods.orderDiscount === orderDiscount && goods.tax === order.tax && areSameLines(goods.lines, items)
  return isSame ? undefined : goods
}

/** Cancelling one of a file's orders must not cancel the goods that another brought into it. */
function statusToTake(stored: StoredOrder, reported: number, weighing: Reconciliation): number {
  const { status } = stored.order
  if (!weighing.fileChanged('status')) return status
  if (weighing.isRegrouped && phaseOf(reported) === 'void' && reported !== status) {
    weighing.warn({ message_code: 'imports.warnings.regroupedKept' })
    return status
  }
  return nextStatus(stored, reported, weighing.messages)
}

function goodsToTake(
  catalogue: Catalogue,
  document: OrderDocument,
  stored: StoredOrder,
  weighing: Reconciliation,
): Goods | undefined {
  const goods = weighing.fileChanged(...GOODS_PARTS) ? changedGoods(catalogue, document, stored) : undefined
  if (!goods) return undefined
  if (stored.hasReturns || ['out', 'back'].includes(phaseOf(stored.order.status))) {
    weighing.warn({ message_code: 'imports.warnings.linesKept' })
    return undefined
  }
  const conflict: Message = { message_code: 'imports.warnings.editedGoodsKept' }
  return weighing.allows(GOODS_PARTS, weighing.hasEditedGoods && conflict) ? goods : undefined
}

function conflictOver(field: Column): Message {
  return { message_code: 'imports.warnings.editKept', params: { field } }
}

function columnsToTake(order: Order, said: Partial<Order>, weighing: Reconciliation): Partial<Order> {
  const differing = differences(order, said)
  const taken = COLUMNS.filter(
    (column) =>
      column in differing &&
      weighing.fileChanged(column) &&
      weighing.allows([column], weighing.shopChanged(column) && conflictOver(column)),
  )
  return Object.fromEntries(taken.map((column) => [column, differing[column]]))
}

/** A carrier and its tracking code are taken together, or not at all. */
function shippingToTake(order: Order, shipping: Partial<Order>, weighing: Reconciliation): Partial<Order> {
  const { tracking, ...carrier } = differences(order, shipping)
  // A file may spell the carrier that staff chose in its own way.
  const isSameCarrier = !carrier.carrier_name || (order.partner_id !== null && !('partner_id' in carrier))
  const parts: Column[] = []
  if (tracking && weighing.fileChanged('tracking')) parts.push('tracking')
  if (!isSameCarrier && weighing.fileChanged('carrier_name')) parts.push('carrier_name')
  const disputed = parts.find((part) => weighing.shopChanged(part))
  if (parts.length === 0 || !weighing.allows(parts, disputed && conflictOver(disputed))) return {}
  return { ...(parts.includes('tracking') && { tracking }), ...(parts.includes('carrier_name') && carrier) }
}

/** A COD tells what was paid only while the order charges what its file does. */
function prepaidToTake(
  document: OrderDocument,
  charged: Order,
  isRecharged: boolean,
  weighing: Reconciliation,
): number {
  if (isHeldByMarketplace(charged, charged.is_history === 1)) return charged.prepaid
  const isInferred = document.prepaid === undefined
  const hasNews = weighing.fileChanged(isInferred ? 'cod' : 'prepaid')
  if (weighing.isRegrouped || (isInferred && (weighing.hasEditedMoney || weighing.hasPostponed))) {
    const differs = isInferred ? document.cod !== charged.cod : document.prepaid !== charged.prepaid
    const conflict: Message = { message_code: 'imports.warnings.codKept' }
    if (hasNews && differs) weighing.allows(['cod'], weighing.hasEditedMoney && conflict)
    return charged.prepaid
  }
  if (!isRecharged && !weighing.fileChanged('prepaid', 'cod')) return charged.prepaid
  const amount = paid(document, charged, weighing.messages)
  return hasNews || isInferred ? Math.max(charged.prepaid, amount) : charged.prepaid
}

/** A three-way merge: it takes what the file changed since its last import, unless the shop changed that too. */
export function planOrderChange(
  catalogue: Catalogue,
  { document, hash }: { document: OrderDocument; hash: string },
  stored: StoredOrder,
  shipping: Partial<Order>,
  timezone: string,
): Planned<OrderChange> {
  const { order, items } = stored
  const weighing = new Reconciliation(document, order, stored.edited, stored.isLocked, stored.isLedByChannel)
  const goods = goodsToTake(catalogue, document, stored, weighing)
  const fault = goods && faultOfGoods(goods)
  if (fault) return { outcome: rejection(fault) }
  if (goods) addUnknownGoods(catalogue, goods.lines)

  const fees = columnsToTake(order, charges(document), weighing)
  // Points that the ledger took keep their worth, whatever a file says.
  if (order.points_spent > 0) delete fees.prepaid_by_point
  const charged = { ...order, ...fees, ...(goods && totalsOf(goods)) }
  const prepaid = prepaidToTake(document, charged, Boolean(goods) || !isEmpty(fees), weighing)
  const owing = differences(order, { ...fees, prepaid })
  if (stored.isCollected && !isEmpty(owing)) weighing.warn({ message_code: 'imports.warnings.chargesKept' })
  const fields = {
    ...columnsToTake(order, details(document), weighing),
    ...shippingToTake(order, shipping, weighing),
    ...(!stored.isCollected && owing),
    ...(weighing.fileChanged('promotion') && promotionColumn(document, order)),
  }
  if ('full_address' in fields) fields.shipping_address = null
  const { inserted_at, customer_id } = document
  const isFixed = stored.isLocked || stored.isLedByChannel || weighing.isRegrouped
  if (inserted_at !== undefined && !isFixed && !isSameSecond(inserted_at, order.inserted_at)) {
    Object.assign(fields, { inserted_at, business_date: businessDate(inserted_at, timezone) })
  }
  const hasNewBuyer = customer_id
    ? customer_id !== stored.customerCode &&
      weighing.fileChanged('customer_id') &&
      weighing.allows(['customer_id'])
    : 'bill_phone_number' in fields
  const status = statusToTake(stored, document.status, weighing)
  const isUnchanged = isEmpty(fields) && !goods && !hasNewBuyer && status === order.status
  return {
    outcome: { verdict: isUnchanged ? 'unchanged' : 'updated', messages: weighing.messages, writes: true },
    work: {
      before: { order, items },
      fields,
      goods,
      hasNewBuyer,
      status,
      importHash: weighing.importHash(hash),
    },
  }
}
