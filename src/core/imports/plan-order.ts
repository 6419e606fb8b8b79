import { sum } from '@shared/arithmetic'
import { defined } from '@shared/collections'
import { businessDate } from '@shared/dates'
import type { Message } from '@shared/failure'
import { isKnownStatus, OrderStatus, phaseOf } from '@shared/order-status'
import { amountOwed, type Charges } from '@shared/order-totals'
import { statusAfterNews } from '@shared/order-transitions'
import { allowsReturnDocuments } from '../orders/move'
import type { Order, OrderWithItems } from '../orders/tables'
import type { Catalogue } from './catalogue'
import { differences, isEmpty, type OrderDocument, type Outcome, rejection } from './documents'
import { isSameSecond } from './identity'
import { addUnknownGoods, areSameLines, faultOfGoods, type Goods, planLines, totalsOf } from './lines'

export interface NewOrder {
  fields: Partial<Order>
  goods: Goods
  prepaid: number
}

export interface OrderChange {
  before: OrderWithItems
  fields: Partial<Order>
  /** Present when its lines are replaced. */
  goods: Goods | undefined
  hasNewBuyer: boolean
  status: number
}

export interface StoredOrder extends OrderWithItems {
  hasReturns: boolean
  isCollected: boolean
  customerCode: string | null | undefined
}

export interface Planned<Work> {
  outcome: Outcome
  work?: Work
}

const NO_CHARGES = { shipping_fee: 0, surcharge: 0, prepaid_by_point: 0, exchange_payment: 0 }

function details(document: OrderDocument): Partial<Order> {
  const { bill_full_name, bill_phone_number, bill_email, full_address, note, note_print } = document
  const { marketplace_voucher, fee_marketplace, diff_shipping_fee, received_at_shop } = document
  return defined({
    ...{ bill_full_name, bill_phone_number, bill_email, full_address, note, note_print },
    ...{ marketplace_voucher, fee_marketplace, diff_shipping_fee },
    received_at_shop: received_at_shop === undefined ? undefined : Number(received_at_shop),
  })
}

/** The amounts beside the goods that change what the buyer owes. */
function charges(document: OrderDocument): Partial<Order> {
  const { shipping_fee, surcharge, prepaid_by_point, exchange_payment } = document
  return defined({ shipping_fee, surcharge, prepaid_by_point, exchange_payment })
}

/** What the file says was paid: outright, or as the part that its COD leaves out. */
function paid(document: OrderDocument, order: Omit<Charges, 'prepaid'>, messages: Message[]): number {
  const { prepaid, cod } = document
  if (cod === undefined) return prepaid ?? 0
  const owed = Math.max(0, amountOwed({ ...order, prepaid: prepaid ?? 0 }))
  const isExplained = prepaid === undefined ? cod <= owed : cod === owed
  if (!isExplained) messages.push({ message_code: 'imports.warnings.codDiffers', params: { cod, owed } })
  return prepaid ?? Math.max(0, owed - cod)
}

export function planNewOrder(
  catalogue: Catalogue,
  document: OrderDocument,
  shipping: Partial<Order>,
): Planned<NewOrder> {
  const { status, order_discount: orderDiscount = 0, tax = 0 } = document
  const goods = { lines: planLines(catalogue, document), orderDiscount, tax }
  const fault = faultOfGoods(goods)
  if (fault) return { outcome: rejection(fault) }
  addUnknownGoods(catalogue, goods.lines)
  const messages: Message[] = []
  if (!isKnownStatus(status))
    messages.push({ message_code: 'imports.warnings.unknownStatus', params: { status } })
  if (status === OrderStatus.PartlyReturned) messages.push({ message_code: 'imports.warnings.piecesUnknown' })
  const prepaid = paid(document, { ...NO_CHARGES, ...charges(document), ...totalsOf(goods) }, messages)
  return {
    outcome: { verdict: 'created', messages, writes: true },
    work: { fields: { ...details(document), ...shipping, ...charges(document), tax }, goods, prepaid },
  }
}

function nextStatus({ order, hasReturns }: StoredOrder, reported: number, messages: Message[]): number {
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

export function planOrderChange(
  catalogue: Catalogue,
  document: OrderDocument,
  stored: StoredOrder,
  shipping: Partial<Order>,
  timezone: string,
): Planned<OrderChange> {
  const { order, items } = stored
  const messages: Message[] = []
  let goods = changedGoods(catalogue, document, stored)
  if (goods && (stored.hasReturns || ['out', 'back'].includes(phaseOf(order.status)))) {
    messages.push({ message_code: 'imports.warnings.linesKept' })
    goods = undefined
  }
  const fault = goods && faultOfGoods(goods)
  if (fault) return { outcome: rejection(fault) }
  if (goods) addUnknownGoods(catalogue, goods.lines)

  const charged = { ...order, ...charges(document), ...(goods && totalsOf(goods)) }
  const prepaid = Math.max(order.prepaid, paid(document, charged, messages))
  const owing = differences(order, { ...charges(document), prepaid })
  if (stored.isCollected && !isEmpty(owing)) messages.push({ message_code: 'imports.warnings.chargesKept' })
  const fields = {
    ...differences(order, { ...details(document), ...shipping }),
    ...(!stored.isCollected && owing),
  }
  const { inserted_at, customer_id } = document
  if (inserted_at !== undefined && !isSameSecond(inserted_at, order.inserted_at)) {
    Object.assign(fields, { inserted_at, business_date: businessDate(inserted_at, timezone) })
  }
  const hasNewBuyer = customer_id ? customer_id !== stored.customerCode : 'bill_phone_number' in fields
  const status = nextStatus(stored, document.status, messages)
  const isUnchanged = isEmpty(fields) && !goods && !hasNewBuyer && status === order.status
  return {
    outcome: { verdict: isUnchanged ? 'unchanged' : 'updated', messages, writes: true },
    work: { before: { order, items }, fields, goods, hasNewBuyer, status },
  }
}
