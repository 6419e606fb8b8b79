import { byId, chunks } from '@shared/collections'
import { splitNumber } from '@shared/document-number'
import { searchText } from '@shared/search'
import { changedSince, type Follower } from '../engine/changes'
import { forKeys, insertRows } from '../engine/rows'
import type { Db } from '../tables'
import type { OrderIndexEntry } from './tables'

const ORDERS_PER_STEP = 500

/** A space before each field lets a trigram find the start of a word of only two letters. */
function trigramText(text: string): string {
  return ` ${text.replaceAll('\n', ' ')} `
}

async function shiftCounts(tx: Db, gone: OrderIndexEntry[], added: OrderIndexEntry[]): Promise<void> {
  const shifts = [...gone.map((entry) => ({ entry, by: -1 })), ...added.map((entry) => ({ entry, by: 1 }))]
  for (const group of Map.groupBy(shifts, ({ entry }) => `${entry.business_date} ${entry.status}`).values()) {
    const count = group.reduce((total, shift) => total + shift.by, 0)
    if (count === 0 || !group[0]) continue
    const { business_date, status } = group[0].entry
    await tx
      .insertInto('order_counts')
      .values({ business_date, status, count })
      .onConflict((conflict) =>
        conflict
          .columns(['business_date', 'status'])
          .doUpdateSet((row) => ({ count: row('order_counts.count', '+', count) })),
      )
      .execute()
  }
}

async function reindex(tx: Db, orderIds: string[]): Promise<void> {
  const before = await tx.deleteFrom('order_index').where('order_id', 'in', orderIds).returningAll().execute()
  const beforeOf = new Map(before.map((entry) => [entry.order_id, entry]))
  const { highest } = await tx
    .selectFrom('order_index')
    .select((row) => row.fn.max('key').as('highest'))
    .executeTakeFirstOrThrow()
  let lastKey = Math.max(highest ?? 0, ...before.map((entry) => entry.key))
  const orders = await tx
    .selectFrom('orders')
    .select(['id', 'status', 'business_date', 'inserted_at'])
    .select(['display_id', 'custom_id', 'tracking', 'bill_full_name', 'bill_phone_number'])
    .where('id', 'in', orderIds)
    .orderBy('inserted_at')
    .execute()
  const after = orders.map(({ id, status, business_date, inserted_at, ...fields }) => ({
    key: beforeOf.get(id)?.key ?? ++lastKey,
    order_id: id,
    status,
    business_date,
    inserted_at,
    text: searchText([splitNumber(fields.display_id).counter, ...Object.values(fields)]),
    facets: null,
  }))
  await insertRows(tx, 'order_index', after)
  await shiftCounts(tx, before, after)

  const textAfter = byId(after.map((entry) => ({ id: entry.order_id, text: entry.text })))
  const stale = before.filter((entry) => textAfter.get(entry.order_id)?.text !== entry.text)
  const fresh = after.filter((entry) => beforeOf.get(entry.order_id)?.text !== entry.text)
  await forKeys(
    stale.map((entry) => entry.key),
    (keys) => tx.deleteFrom('order_trigrams').where('rowid', 'in', keys),
  )
  await insertRows(
    tx,
    'order_trigrams',
    fresh.map((entry) => ({ rowid: entry.key, text: trigramText(entry.text) })),
  )
}

/** The order list's search text and the counts on its tabs. */
export const orderIndex: Follower = {
  name: 'order_index',
  follows: ['orders'],
  async catchUp(tx, sinceVersion) {
    for (const ids of chunks(await changedSince(tx, 'orders', sinceVersion), ORDERS_PER_STEP))
      await reindex(tx, ids)
  },
}
