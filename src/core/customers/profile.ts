import { present, unique } from '@shared/collections'
import { OrderStatus } from '@shared/order-status'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { query } from '../engine/entries'
import { Id, IsWhole, page } from '../engine/fields'
import type { Db } from '../tables'
import { MOST_ALIKE } from './filter'
import type { Likeness } from './index-customers'
import { levelOf } from './levels'
import { type CustomerRow, FIGURE_SOURCES, rowsAt } from './listing'
import { readCustomers } from './store'
import { usedAddresses } from './summary'

async function likelyDuplicates(db: Db, key: number): Promise<(CustomerRow & { likenesses: Likeness[] })[]> {
  const traits = db.selectFrom('customer_traits').select(['trait', 'customer_key'])
  const likenessesOf = new Map<number, Likeness[]>()
  for (const { trait } of await traits.where('customer_key', '=', key).execute()) {
    const sharers = await traits
      .where('trait', '=', trait)
      .limit(MOST_ALIKE + 1)
      .execute()
    if (sharers.length > MOST_ALIKE) continue
    const likeness = trait.slice(0, trait.indexOf(':')) as Likeness
    for (const { customer_key } of sharers.filter((sharer) => sharer.customer_key !== key)) {
      likenessesOf.set(customer_key, unique([...(likenessesOf.get(customer_key) ?? []), likeness]))
    }
  }
  const rows = await rowsAt(db, [...likenessesOf.keys()])
  return rows.map((row) => ({ ...row, likenesses: likenessesOf.get(row.key) ?? [] }))
}

/** Null for a customer who was merged into another or deleted. */
export const profile = query({
  name: 'customers.profile',
  needs: Can.ViewCustomers,
  reads: [...FIGURE_SOURCES, 'customer_notes', 'customer_grades'],
  input: z.strictObject({ id: Id }),
  async run(db, { id }) {
    const [customer] = await readCustomers(db, [id])
    const entry = await db
      .selectFrom('customer_index')
      .select('key')
      .where('customer_id', '=', id)
      .executeTakeFirst()
    if (!customer || !entry) return null
    const notes = await db
      .selectFrom('customer_notes')
      .select(['id', 'note', 'user_id', 'at'])
      .where('customer_id', '=', id)
      .orderBy('at', 'desc')
      .execute()
    return {
      ...present((await rowsAt(db, [entry.key]))[0]),
      ...customer,
      notes,
      level_id: await levelOf(db, id),
      used_addresses: await usedAddresses(db, customer),
      duplicates: await likelyDuplicates(db, entry.key),
    }
  },
})

export interface PastDocument {
  id: string
  is_return: boolean
  display_id: string
  status: number
  source: number | null
  inserted_at: number
  /** Its goods, after discounts. */
  amount: number
}

/** One more than the limit, which tells whether there are more. */
async function latest(
  db: Db,
  table: 'orders' | 'returns',
  id: string,
  limit: number,
): Promise<PastDocument[]> {
  const documents = await db
    .selectFrom(table)
    .select(['id', 'display_id', 'status', 'source', 'inserted_at', 'total_price', 'discount'])
    .where('customer_id', '=', id)
    .where('status', '!=', OrderStatus.Removed)
    .orderBy('inserted_at', 'desc')
    .limit(limit + 1)
    .execute()
  return documents.map(({ total_price, discount, ...document }) => ({
    ...document,
    is_return: table === 'returns',
    amount: Math.max(0, total_price - discount),
  }))
}

/** As many as a sheet holds. */
const MOST_EXPORTED = 1_048_575

/** A customer's orders and returns, newest first. */
export const history = query({
  name: 'customers.history',
  needs: Can.ViewCustomers,
  reads: ['orders', 'returns'],
  input: z.strictObject({ id: Id, limit: page.limit, is_whole: IsWhole }),
  async run(db, { id, is_whole, ...input }) {
    const limit = is_whole ? MOST_EXPORTED : input.limit
    const documents = [
      ...(await latest(db, 'returns', id, limit)),
      ...(await latest(db, 'orders', id, limit)),
    ]
    documents.sort((a, b) => b.inserted_at - a.inserted_at)
    return { documents: documents.slice(0, limit), has_more: documents.length > limit }
  },
})
