import { businessDate } from '@shared/dates'
import type { Message } from '@shared/failure'
import { OrderStatus } from '@shared/order-status'
import { type Return, ReturnStatus, type ReturnWithItems } from '../returns/tables'
import type { Catalogue } from './catalogue'
import { differences, isEmpty, type OrderDocument, rejection } from './documents'
import { isSameSecond } from './identity'
import { addUnknownGoods, areSameLines, faultOfGoods, type Goods, planLines, totalsOf } from './lines'
import type { Planned } from './plan-order'

export interface ReturnChange {
  before: Return
  fields: Partial<Return>
  goods: Goods | undefined
}

function isCalledOff({ status }: OrderDocument): boolean {
  return status === OrderStatus.Canceled || status === OrderStatus.Removed
}

/** A return waits for staff to receive it, unless it is history and there is nothing left to wait for. */
export function newReturnStatus(document: OrderDocument, isHistory: boolean): number {
  if (isCalledOff(document)) return ReturnStatus.Canceled
  return isHistory ? ReturnStatus.Received : ReturnStatus.Expected
}

export function planNewReturn(catalogue: Catalogue, document: OrderDocument): Planned<Goods> {
  const { order_discount: orderDiscount = 0, tax = 0 } = document
  const goods = { lines: planLines(catalogue, document), orderDiscount, tax }
  const fault = faultOfGoods(goods)
  if (fault) return { outcome: rejection(fault) }
  addUnknownGoods(catalogue, goods.lines)
  return { outcome: { verdict: 'created', messages: [], writes: true }, work: goods }
}

function changedGoods(
  catalogue: Catalogue,
  document: OrderDocument,
  stored: ReturnWithItems,
): Goods | undefined {
  const { discount, tax } = stored.document
  const saysLineDiscounts = document.lines.some((line) => line.line_discount !== undefined)
  const goods = {
    lines: planLines(catalogue, document, stored.items),
    orderDiscount: document.order_discount ?? (saysLineDiscounts ? 0 : discount),
    tax: document.tax ?? tax,
  }
  const isSame =
    isEmpty(differences(stored.document, totalsOf(goods))) && areSameLines(goods.lines, stored.items)
  return isSame ? undefined : goods
}

export function planReturnChange(
  catalogue: Catalogue,
  document: OrderDocument,
  stored: ReturnWithItems,
  timezone: string,
): Planned<ReturnChange> {
  const before = stored.document
  const isOpen =
    before.order_id === null && (before.status === ReturnStatus.Expected || before.is_history === 1)
  const messages: Message[] = []
  let goods = changedGoods(catalogue, document, stored)
  if (goods && !isOpen) {
    messages.push({ message_code: 'imports.warnings.returnKept' })
    goods = undefined
  }
  const fault = goods && faultOfGoods(goods)
  if (fault) return { outcome: rejection(fault) }
  if (goods) addUnknownGoods(catalogue, goods.lines)

  const { bill_full_name, bill_phone_number, note, inserted_at } = document
  const status = isOpen && isCalledOff(document) ? ReturnStatus.Canceled : undefined
  const fields = differences(before, { bill_full_name, bill_phone_number, note, status })
  if (inserted_at !== undefined && !isSameSecond(inserted_at, before.inserted_at)) {
    Object.assign(fields, { inserted_at, business_date: businessDate(inserted_at, timezone) })
  }
  return {
    outcome: { verdict: isEmpty(fields) && !goods ? 'unchanged' : 'updated', messages, writes: true },
    work: { before, fields, goods },
  }
}
