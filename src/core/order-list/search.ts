import { sum } from '@shared/arithmetic'
import { unique } from '@shared/collections'
import { DocumentKind, documentNumber } from '@shared/document-number'
import { OrderStatus } from '@shared/order-status'
import { isAllDigits, normalizePhone } from '@shared/phone'
import { rankMatches, searchWords } from '@shared/search'
import { sql } from 'kysely'
import type { QueryContext } from '../engine/entries'
import { prepared } from '../engine/prepared'
import { forKeys } from '../engine/rows'
import { trigramQuery } from '../engine/trigrams'
import { sparesPhones } from '../engine/word-search'
import { findByReference } from '../orders/store'
import type { Db } from '../tables'
import { type Bitmap, hasKey, sizeOf } from './bitmap'
import { countByStatus } from './counts'
import { filteredOrders, type OrderFilter } from './filter'
import type { OrderIndexEntry } from './tables'
import { keyList } from './window'

/** A search looks at this many of the newest matches, which keeps it instant in a shop of any size. */
export const SEARCH_LIMIT = 1000
/** Tabs with no more orders than this are read through, which beats skipping other tabs' matches. */
const SMALL_TAB = 20_000
/** So long a code is part of no other. One that starts with 0 may also be a phone. */
const WHOLE_CODE = /^[^0\s]\S{9,}$/
const STATIONS = Array.from({ length: 999 }, (_, index) => index + 1)

const ordersNumbered = prepared((db, numbers: string[]) =>
  db.selectFrom('orders').select('id').where('display_id', 'in', numbers),
)

export type Match = Pick<OrderIndexEntry, 'key' | 'order_id' | 'status' | 'inserted_at' | 'text'>

export interface SearchResult {
  matches: Match[]
  /** There are older matches that were not looked at. */
  isPartial: boolean
}

/** The orders that a whole number or outside id names, or the tracking code of any of their parcels. */
export async function orderIdsByCode(db: Db, code: string): Promise<string[]> {
  const parcels = await db
    .selectFrom('shipments')
    .select('order_id')
    .where('tracking', 'in', [code, code.toUpperCase()])
    .execute()
  const orders = await findByReference(db, code)
  return unique([...orders.map((order) => order.id), ...parcels.map((parcel) => parcel.order_id)])
}

/** Orders that the text names outright are found however old they are. */
async function namedOrderIds(db: Db, text: string): Promise<string[]> {
  const numbers = /^\d{1,7}$/.test(text)
    ? STATIONS.map((station) => documentNumber(DocumentKind.Order, station, Number(text)))
    : []
  const byCounter = await forKeys(numbers, (some) => ordersNumbered(db, some))
  return [...byCounter.map((order) => order.id), ...(await orderIdsByCode(db, text))]
}

async function isSmallTab(db: Db, filter: OrderFilter, context: QueryContext): Promise<boolean> {
  if (filter.statuses.length === 0) return false
  const counts = await countByStatus(db, { statuses: [], search: '' }, context)
  return sum(counts, ({ status, count }) => (filter.statuses.includes(status) ? count : 0)) <= SMALL_TAB
}

async function recentMatches(
  db: Db,
  filter: OrderFilter,
  words: string[],
  context: QueryContext,
  within: Bitmap | undefined,
): Promise<Match[]> {
  const keys = within && sizeOf(within) <= SMALL_TAB ? keyList(within) : undefined
  const anchored = words.map((word) => (word.length === 2 ? ` ${word}` : word))
  const isReadThrough = keys || (await isSmallTab(db, filter, context))
  const trigrams = isReadThrough ? '' : await trigramQuery(db, 'order_index', anchored)
  const conditions = [
    ...(keys ? [sql`entry.key in ${keys}`] : []),
    ...words.map((word) => sql`instr(entry.text, ${word}) > 0`),
    ...sparesPhones('entry.text', words, context),
    ...(filter.from ? [sql`entry.business_date >= ${filter.from}`] : []),
    ...(filter.to ? [sql`entry.business_date <= ${filter.to}`] : []),
    ...(filter.statuses.length > 0 && !keys ? [sql`entry.status in (${sql.join(filter.statuses)})`] : []),
    ...(trigrams ? [sql`order_trigrams match ${trigrams}`] : []),
  ]
  // A cross join keeps the trigram index outermost, so that the limit stops it early.
  const source = trigrams
    ? sql`order_trigrams cross join order_index as entry on entry.key = order_trigrams.rowid`
    : sql`order_index as entry`
  const { rows } = await sql<Match>`
    select entry.key, entry.order_id, entry.status, entry.inserted_at, entry.text
    from ${source}
    where ${sql.join(conditions, sql` and `)}
    order by ${trigrams ? sql`order_trigrams.rowid` : sql`entry.key`} desc
    limit ${SEARCH_LIMIT}`.execute(db)
  return rows
}

/** A number typed with its dial code or in groups is looked for as it is stored. */
function searchPhrase({ search }: OrderFilter, { shop }: QueryContext): string {
  const phone = normalizePhone(search, shop.country_code)
  return /^\+|^0\d+[ .]\d/.test(search) && isAllDigits(phone) ? phone : search.replace(/^#0*(?=\d)/, '')
}

/** The orders that match a filter with a search: best first, then by time. Removed ones are among them. */
export async function searchOrders(
  db: Db,
  filter: OrderFilter,
  context: QueryContext,
  within?: Bitmap,
): Promise<SearchResult> {
  const phrase = searchPhrase(filter, context)
  const words = searchWords(phrase)
  if (words.length === 0) return { matches: [], isPartial: false }
  const named = await forKeys(await namedOrderIds(db, phrase), (ids) =>
    filteredOrders(db, filter, context)
      .innerJoin('order_index', 'order_index.order_id', 'orders.id')
      .select(['order_index.order_id', 'order_index.status', 'order_index.inserted_at', 'order_index.text'])
      .select('order_index.key')
      .where('orders.id', 'in', ids),
  )
  const isWholeCode = named.length > 0 && WHOLE_CODE.test(phrase)
  const recent = isWholeCode ? [] : await recentMatches(db, filter, words, context, within)
  const removed = recent.filter((match) => match.status === OrderStatus.Removed)
  const restorable = await forKeys(
    removed.map((match) => match.order_id),
    (ids) =>
      filteredOrders(db, { ...filter, statuses: [OrderStatus.Removed] }, context)
        .select('id')
        .where('id', 'in', ids),
  )
  const restorableIds = new Set(restorable.map((order) => order.id))
  const visible = recent.filter(
    (match) => match.status !== OrderStatus.Removed || restorableIds.has(match.order_id),
  )
  const passing = [...named, ...visible].filter((match) => !within || hasKey(within, match.key))
  const candidates = [...new Map(passing.map((match) => [match.order_id, match])).values()]
  const isNamed = ({ key }: Match): boolean => named.some((match) => match.key === key)
  candidates.sort((a, b) => (b.inserted_at - a.inserted_at) * (filter.oldest_first ? -1 : 1))
  return {
    // A second parcel's code names its order without being in that order's text.
    matches: unique([
      ...rankMatches(phrase, candidates, (match) => match.text),
      ...candidates.filter(isNamed),
    ]),
    isPartial: recent.length === SEARCH_LIMIT,
  }
}
