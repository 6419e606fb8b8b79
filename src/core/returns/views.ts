import { sum } from '@shared/arithmetic'
import { present } from '@shared/collections'
import { type DisplayStatus, displayStatusOf } from '@shared/order-display'
import { OrderStatus } from '@shared/order-status'
import { fromMilli } from '@shared/quantity'
import { withItems } from '../orders/store'
import type { Order, OrderWithItems } from '../orders/tables'
import type { Db } from '../tables'
import { accountsOf, refundDueOn, valueOfGoods, valueOfPieces } from './account'
import { displayStatusesOf } from './display'
import { duesOf } from './dues'
import { lostParcels, parcelPiecesReceived } from './parcel'
import { isAwaited, piecesReceived, withReturnItems } from './store'
import type { Return, ReturnIndexEntry, ReturnItem } from './tables'

export interface PieceCount {
  quantity: number
  received: number
  damaged: number
  /** Given up on, and no longer part of `quantity`. */
  missing: number
}

type OrderLink = Pick<Order, 'id' | 'display_id'>

/** A refused parcel or a return document, as lists show it. */
export interface ReturnRow
  extends Pick<
    Return,
    | 'id'
    | 'display_id'
    | 'custom_id'
    | 'status'
    | 'bill_full_name'
    | 'bill_phone_number'
    | 'reason_id'
    | 'fee'
  > {
  kind: ReturnIndexEntry['kind']
  at: number
  display: DisplayStatus | null
  tracking: string | null
  /** The order that the goods were sold on. */
  order: OrderLink | null
  exchange: (OrderLink & Pick<Order, 'status' | 'cod' | 'exchange_payment'>) | null
  names: string[]
  /** Pieces that are still to come. */
  expected: number
  received: number
  value: number
  refund_due: number
}

export function countsOf(document: Return, item: ReturnItem): PieceCount {
  return {
    quantity: fromMilli(item.quantity_milli),
    received: fromMilli(piecesReceived(document, item)),
    damaged: fromMilli(item.damaged_milli),
    missing: fromMilli(item.missing_milli),
  }
}

export async function viewDocuments(db: Db, documents: readonly Return[]): Promise<ReturnRow[]> {
  const dues = await duesOf(db, documents)
  return (await withReturnItems(db, documents)).map(({ document, items }) => {
    const { origin, exchange, onOrigin, onExchange } = present(dues.get(document.id))
    const { id, display_id, custom_id, status, bill_full_name, bill_phone_number, reason_id, fee } = document
    const received = sum(items, (item) => piecesReceived(document, item))
    return {
      id,
      display_id,
      custom_id,
      status,
      bill_full_name,
      bill_phone_number,
      reason_id,
      fee,
      kind: 'document',
      at: document.inserted_at,
      display: displayStatusOf({ status, is_exchange_return: exchange !== undefined }),
      tracking: origin?.tracking ?? null,
      order: origin ? { id: origin.id, display_id: origin.display_id } : null,
      exchange: exchange
        ? {
            id: exchange.id,
            display_id: exchange.display_id,
            status: exchange.status,
            cod: exchange.cod,
            exchange_payment: exchange.exchange_payment,
          }
        : null,
      names: items.map((item) => item.name),
      expected: isAwaited(document) ? fromMilli(sum(items, (item) => item.quantity_milli) - received) : 0,
      received: fromMilli(received),
      value: valueOfGoods(document),
      refund_due: onOrigin + onExchange,
    }
  })
}

/** What a buyer kept of a partly returned parcel is not expected; until something comes, all of it may be. */
function parcelGoods(
  { order, items }: OrderWithItems,
  isLost: boolean,
): Pick<ReturnRow, 'expected' | 'received' | 'value'> {
  const received = sum(items, (item) => parcelPiecesReceived(order, item, isLost))
  const isExpected = received === 0 && !order.is_history && !isLost
  return {
    expected: isExpected ? fromMilli(sum(items, (item) => item.quantity_milli)) : 0,
    received: fromMilli(received),
    value:
      order.status === OrderStatus.PartlyReturned
        ? sum(items, (item) => valueOfPieces(item, item.returned_milli))
        : valueOfGoods(order),
  }
}

export async function viewParcels(db: Db, orders: readonly Order[]): Promise<ReturnRow[]> {
  const accounts = await accountsOf(db, orders)
  const lost = await lostParcels(db, orders)
  const displays = await displayStatusesOf(db, orders)
  return (await withItems(db, orders)).map(({ order, items }) => {
    const { id, display_id, custom_id, status, bill_full_name, bill_phone_number, tracking } = order
    return {
      id,
      display_id,
      custom_id,
      status,
      bill_full_name,
      bill_phone_number,
      tracking,
      reason_id: order.returned_reason,
      fee: order.return_fee,
      kind: 'parcel',
      at: order.status_changed_at,
      display: displays.get(id) ?? null,
      order: { id, display_id },
      exchange: null,
      names: items.map((item) => item.name),
      ...parcelGoods({ order, items }, lost.has(id)),
      refund_due: refundDueOn(order, present(accounts.get(id))),
    }
  })
}
