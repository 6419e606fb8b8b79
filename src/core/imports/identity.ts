import { present } from '@shared/collections'
import { MINUTE_MS } from '@shared/dates'
import type { Message } from '@shared/failure'
import { NIL, v5 } from 'uuid'
import type { Buyer } from '../customers/identify'
import { naturalId } from '../engine/ids'
import { forKeys } from '../engine/rows'
import type { Order } from '../orders/tables'
import type { Return } from '../returns/tables'
import type { Db } from '../tables'
import { differences, type OrderDocument } from './documents'
import { markOf, readMemory } from './memory'
import { contradicts, couldShareOrigin } from './origin'

export type Identified = Pick<
  Order,
  | 'id'
  | 'bill_phone_number'
  | 'custom_id'
  | 'display_id'
  | 'source'
  | 'account'
  | 'inserted_at'
  | 'import_hash'
>

/** A document as its file says it, with the one that the shop already holds. */
export interface Match<Row> {
  document: OrderDocument
  hash: string
  stored: Row | undefined
  /** The shop's documents with the same outside id, whatever their source. */
  namesakes: readonly Row[]
  /** Those that it could be. */
  candidates: readonly Row[]
}

/** A number from another Sampan shop becomes the outside id here. */
export function outsideId(document: OrderDocument): string {
  return document.custom_id || present(document.display_id)
}

function naturalDocumentId(document: OrderDocument): string {
  return naturalId(
    document.is_return ? 'return' : 'order',
    document.source,
    document.account,
    outsideId(document),
  )
}

/** One whose source was filled in or changed since its import still holds the id of its first source. */
export function newDocumentId({ document, namesakes }: Match<Identified>): string {
  let id = naturalDocumentId(document)
  const taken = new Set(namesakes.map((row) => row.id))
  while (taken.has(id)) id = naturalId(id)
  return id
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

function hashOf({ shares_id: _ofItsImport, ...document }: OrderDocument): string {
  return v5(new TextEncoder().encode(JSON.stringify(document)), NIL)
}

/** A phone that staff corrected does not set an order apart from the file that it came in. */
function asItsFileSaid<Row extends Identified>(row: Row, { bill_phone_number }: OrderDocument): Row {
  const isSame =
    bill_phone_number && readMemory(row.import_hash)?.bill_phone_number === markOf(bill_phone_number)
  return isSame ? { ...row, bill_phone_number } : row
}

/** The one of the same source and account; else those that it can be, because nothing contradicts that. */
function candidatesFor<Row extends Identified>(
  document: OrderDocument,
  namesakes: readonly Row[],
  timezone: string,
  isFromChannel: (row: Row) => boolean,
): Row[] {
  if (namesakes.length === 0) return []
  const ofSource = namesakes.filter((row) => row.source === document.source)
  // A file may call the account otherwise than the connection that took the order in. Some cut off its seconds.
  const same =
    ofSource.find((row) => row.account === document.account) ??
    ofSource.find(
      (row) =>
        !document.shares_id &&
        isFromChannel(row) &&
        !contradicts(row, document, timezone) &&
        Math.abs((document.inserted_at ?? 0) - row.inserted_at) < MINUTE_MS,
    )
  if (same) return [same]
  const firstId = naturalDocumentId(document)
  return namesakes.filter(
    (row) =>
      (row.id === firstId || (!document.shares_id && couldShareOrigin(row, document))) &&
      !contradicts(asItsFileSaid(row, document), document, timezone),
  )
}

async function match<Row extends Identified>(
  db: Db,
  documents: readonly OrderDocument[],
  timezone: string,
  select: (column: 'custom_id' | 'display_id', keys: string[]) => { execute(): Promise<Row[]> },
): Promise<Match<Row>[]> {
  const numbers = documents.flatMap((document) => (document.custom_id ? [] : outsideId(document)))
  const numbered = await forKeys(numbers, (keys) => select('display_id', keys))
  const named = await forKeys(documents.map(outsideId), (keys) => select('custom_id', keys))
  const held = await forKeys(
    named.map((row) => row.id),
    (ids) => db.selectFrom('channel_orders').select('order_id').where('order_id', 'in', ids),
  )
  const fromChannels = new Set(held.map((row) => row.order_id))
  const byNumber = new Map(numbered.map((row) => [row.display_id, row]))
  const byCustomId = Map.groupBy(named, (row) => row.custom_id)
  return documents.map((document) => {
    // Every shop counts its numbers from the same start, so a number alone could be another shop's order.
    const own = document.custom_id ? undefined : byNumber.get(outsideId(document))
    const namesakes = byCustomId.get(outsideId(document)) ?? []
    const candidates =
      own && isSameSecond(document.inserted_at, own.inserted_at)
        ? [own]
        : candidatesFor(document, namesakes, timezone, (row) => fromChannels.has(row.id))
    const stored = candidates.length === 1 ? candidates[0] : undefined
    return { document, stored, namesakes, candidates, hash: hashOf(document) }
  })
}

export function matchOrders(
  db: Db,
  documents: readonly OrderDocument[],
  timezone: string,
): Promise<Match<Order>[]> {
  return match(db, documents, timezone, (column, keys) =>
    db.selectFrom('orders').selectAll().where(column, 'in', keys),
  )
}

export function matchReturns(
  db: Db,
  documents: readonly OrderDocument[],
  timezone: string,
): Promise<Match<Return>[]> {
  return match(db, documents, timezone, (column, keys) =>
    db.selectFrom('returns').selectAll().where(column, 'in', keys),
  )
}

/** The source and account that the file gives and the stored document lacks. */
export function originToFill({
  document,
  stored,
}: Match<Identified>): Partial<Pick<Order, 'source' | 'account'>> {
  if (!stored || !couldShareOrigin(stored, document)) return {}
  return differences(stored, { source: document.source ?? undefined, account: document.account || undefined })
}

/** Why a document that could be any of several is neither guessed nor added beside them. */
export function ambiguity({ document, candidates }: Match<Identified>): Message | undefined {
  if (candidates.length < 2) return undefined
  const numbers = candidates
    .map((row) => `#${row.display_id}`)
    .sort()
    .join(', ')
  return { message_code: 'imports.errors.whichOrder', params: { id: outsideId(document), numbers } }
}

/** A new document whose id the shop already has may be a duplicate. */
export function namesakeWarning({
  document,
  stored,
  namesakes: [other],
}: Match<Identified>): Message | undefined {
  if (stored || !other) return undefined
  const params = { id: outsideId(document), number: other.display_id, at: other.inserted_at }
  return other.source === null
    ? { message_code: 'imports.warnings.idInUse', params }
    : { message_code: 'imports.warnings.idInUseAt', params: { ...params, source: other.source } }
}
