import { byId, unique } from '@shared/collections'
import { Can } from '@shared/permissions'
import { isAllDigits, normalizePhone } from '@shared/phone'
import { searchWords } from '@shared/search'
import { type RawBuilder, sql } from 'kysely'
import { z } from 'zod'
import { query } from '../engine/entries'
import { page, text } from '../engine/fields'
import { forKeys } from '../engine/rows'
import type { Session } from '../engine/session'
import { sparesPhones } from '../engine/word-search'
import { findByReference } from '../orders/store'
import { isParcel } from './account'
import { isAwaited } from './store'
import { viewDocuments, viewParcels } from './views'

const Tab = z.enum(['all', 'expected', 'refund', 'parcels', 'documents', 'exchanges'])
export type ReturnTab = z.output<typeof Tab>

const IN_TAB: Record<ReturnTab, RawBuilder<boolean>> = {
  all: sql`true`,
  expected: sql`is_expected = 1`,
  refund: sql`refund_due > 0`,
  parcels: sql`kind = 'parcel'`,
  documents: sql`kind = 'document'`,
  exchanges: sql`is_exchange = 1`,
}

function matching(search: string, reader: Session): RawBuilder<boolean> {
  const phone = normalizePhone(search, reader.shop.country_code)
  const words = searchWords(search.startsWith('+') && isAllDigits(phone) ? phone : search.replace(/^#/, ''))
  const conditions = [
    IN_TAB.all,
    ...words.map((word) => sql`instr(text, ${word}) > 0`),
    ...sparesPhones('text', words, reader),
  ]
  return sql`${sql.join(conditions, sql` and `)}`
}

/** A window of refused parcels and return documents, newest first, with the count on each tab. */
export const returnsPage = query({
  name: 'returns.page',
  needs: Can.ManageOrders,
  reads: ['orders', 'returns'],
  input: z.strictObject({ tab: Tab.default('all'), search: text(200).default(''), ...page }),
  async run(db, { tab, search, offset, limit }, reader) {
    const matches = db.selectFrom('return_index').where(matching(search, reader))
    const { refund_due, ...counts } = (await matches
      .select(Tab.options.map((name) => sql<number>`count(*) filter (where ${IN_TAB[name]})`.as(name)))
      .select(sql<number>`coalesce(sum(refund_due), 0)`.as('refund_due'))
      .executeTakeFirstOrThrow()) as Record<ReturnTab | 'refund_due', number>
    const entries = await matches
      .select(['id', 'kind'])
      .where(IN_TAB[tab])
      .orderBy('at', 'desc')
      .orderBy('id', 'desc')
      .offset(offset)
      .limit(limit)
      .execute()
    const idsOf = (kind: string): string[] =>
      entries.filter((entry) => entry.kind === kind).map((entry) => entry.id)
    const orders = await forKeys(idsOf('parcel'), (ids) =>
      db.selectFrom('orders').selectAll().where('id', 'in', ids),
    )
    const documents = await forKeys(idsOf('document'), (ids) =>
      db.selectFrom('returns').selectAll().where('id', 'in', ids),
    )
    const rows = byId([...(await viewParcels(db, orders)), ...(await viewDocuments(db, documents))])
    return {
      rows: entries.flatMap((entry) => rows.get(entry.id) ?? []),
      total: counts[tab],
      counts,
      refund_due,
    }
  },
})

/**
 * What a scanned number, outside id or waybill names: a return document, or an order. The label of an order,
 * or of its exchange, leads to the document whose goods are still expected.
 */
export const findReturn = query({
  name: 'returns.find',
  needs: Can.ManageOrders,
  lane: 'scans',
  reads: ['orders', 'returns'],
  input: z.strictObject({ code: text(200).min(1) }),
  async run(db, { code }) {
    const spellings = unique([code, code.toUpperCase(), code.toLowerCase()])
    const named = await db
      .selectFrom('returns')
      .select('id')
      .where((row) => row.or([row('display_id', '=', code), row('custom_id', 'in', spellings)]))
      .execute()
    const ids = named.map((document) => document.id)
    for (const order of await findByReference(db, code)) {
      const documents = await db
        .selectFrom('returns')
        .select(['id', 'status'])
        .where((row) =>
          row.or([row('order_id', '=', order.id), row('id', '=', order.exchange_return_id ?? '')]),
        )
        .execute()
      const [awaited, ...others] = isParcel(order.status) ? [] : documents.filter(isAwaited)
      ids.push(awaited && others.length === 0 ? awaited.id : order.id)
    }
    return { ids: unique(ids) }
  },
})
