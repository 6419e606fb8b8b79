import { present } from '@shared/collections'
import { NIL, v5 } from 'uuid'
import type { Buyer } from '../customers/identify'
import { naturalId } from '../engine/ids'
import { forKeys } from '../engine/rows'
import type { Order } from '../orders/tables'
import type { Return } from '../returns/tables'
import type { Db } from '../tables'
import type { OrderDocument } from './documents'

type Identified = Pick<Order, 'custom_id' | 'display_id' | 'source' | 'account' | 'inserted_at'>

/** A document as its file says it, with the one that the shop already holds. */
export interface Match<Row> {
  document: OrderDocument
  hash: string
  stored: Row | undefined
}

/** A number from another Sampan shop becomes the outside id here. */
export function outsideId(document: OrderDocument): string {
  return document.custom_id || present(document.display_id)
}

export function newDocumentId(document: OrderDocument): string {
  return naturalId(
    document.is_return ? 'return' : 'order',
    document.source,
    document.account,
    outsideId(document),
  )
}

/** Sheets hold times to the second, cut or rounded. */
export function isSameSecond(said: number | undefined, stored: number): boolean {
  return said !== undefined && Math.abs(said - stored) < 1000
}

export function buyerOf(document: OrderDocument): Buyer {
  return {
    custom_id: document.customer_id,
    name: document.bill_full_name ?? '',
    phone: document.bill_phone_number ?? '',
    email: document.bill_email,
    full_address: document.full_address,
  }
}

function hashOf(document: OrderDocument): string {
  return v5(new TextEncoder().encode(JSON.stringify(document)), NIL)
}

async function match<Row extends Identified>(
  documents: readonly OrderDocument[],
  select: (column: 'custom_id' | 'display_id', keys: string[]) => { execute(): Promise<Row[]> },
): Promise<Match<Row>[]> {
  const numbers = documents.flatMap((document) => (document.custom_id ? [] : outsideId(document)))
  const numbered = await forKeys(numbers, (keys) => select('display_id', keys))
  const named = await forKeys(documents.map(outsideId), (keys) => select('custom_id', keys))
  const byNumber = new Map(numbered.map((row) => [row.display_id, row]))
  const byCustomId = Map.groupBy(named, (row) => row.custom_id)
  return documents.map((document) => {
    // Every shop counts its numbers from the same start, so a number alone could be another shop's order.
    const own = document.custom_id ? undefined : byNumber.get(outsideId(document))
    const stored =
      own && isSameSecond(document.inserted_at, own.inserted_at)
        ? own
        : byCustomId
            .get(outsideId(document))
            ?.find((row) => row.source === document.source && row.account === document.account)
    return { document, stored, hash: hashOf(document) }
  })
}

export function matchOrders(db: Db, documents: readonly OrderDocument[]): Promise<Match<Order>[]> {
  return match(documents, (column, keys) => db.selectFrom('orders').selectAll().where(column, 'in', keys))
}

export function matchReturns(db: Db, documents: readonly OrderDocument[]): Promise<Match<Return>[]> {
  return match(documents, (column, keys) => db.selectFrom('returns').selectAll().where(column, 'in', keys))
}
