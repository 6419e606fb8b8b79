import { chunks, unique } from '@shared/collections'
import { OrderStatus } from '@shared/order-status'
import { searchText } from '@shared/search'
import { sql } from 'kysely'
import { changedSince, type Follower } from '../engine/changes'
import { forKeys, saveRows } from '../engine/rows'
import type { Db } from '../tables'
import { isParcel } from './account'
import type { ReturnIndexEntry } from './tables'
import { type ReturnRow, viewDocuments, viewParcels } from './views'

const ROWS_PER_STEP = 500

function entryOf(row: ReturnRow): ReturnIndexEntry {
  const numbers = [
    row.display_id,
    row.custom_id,
    row.tracking,
    row.order?.display_id,
    row.exchange?.display_id,
  ]
  return {
    id: row.id,
    kind: row.kind,
    order_id: row.order?.id ?? null,
    at: row.at,
    is_expected: Number(row.expected > 0),
    is_exchange: Number(row.exchange !== null),
    refund_due: row.refund_due,
    text: searchText([...numbers, row.bill_full_name, row.bill_phone_number]),
  }
}

/** Most orders have nothing to do with returns, and one statement passes over them. */
async function changedOrders(tx: Db, version: number): Promise<string[]> {
  const { rows } = await sql<{ row_id: string }>`
    select row_id from row_changes left join orders on orders.id = row_id
    where table_name = 'orders' and version > ${version} and (
      orders.status in (${OrderStatus.Returning}, ${OrderStatus.Returned}, ${OrderStatus.PartlyReturned})
      or orders.exchange_return_id is not null
      or exists (select 1 from return_index where order_id = row_id))`.execute(tx)
  return rows.map((row) => row.row_id)
}

/** An order's documents share its money, so they are indexed together. */
async function reindexOrders(tx: Db, orderIds: string[]): Promise<void> {
  await forKeys(orderIds, (ids) => tx.deleteFrom('return_index').where('order_id', 'in', ids))
  const orders = await forKeys(orderIds, (ids) => tx.selectFrom('orders').selectAll().where('id', 'in', ids))
  const documents = await forKeys(orderIds, (ids) =>
    tx.selectFrom('returns').selectAll().where('order_id', 'in', ids),
  )
  const parcels = orders.filter((order) => isParcel(order.status))
  const rows = [...(await viewParcels(tx, parcels)), ...(await viewDocuments(tx, documents))]
  await saveRows(tx, 'return_index', rows.map(entryOf))
}

/** Indexes the documents that name no order, and gives the orders that the others name or named. */
async function reindexDocuments(tx: Db, returnIds: string[]): Promise<string[]> {
  const before = await forKeys(returnIds, (ids) =>
    tx.deleteFrom('return_index').where('id', 'in', ids).returning('order_id'),
  )
  const documents = await forKeys(returnIds, (ids) =>
    tx.selectFrom('returns').selectAll().where('id', 'in', ids),
  )
  const alone = documents.filter((document) => document.order_id === null)
  await saveRows(tx, 'return_index', (await viewDocuments(tx, alone)).map(entryOf))
  return [...before, ...documents].flatMap((row) => row.order_id ?? [])
}

/** The returns page's tabs and search text. */
export const returnIndex: Follower = {
  name: 'return_index',
  follows: ['orders', 'returns'],
  async catchUp(tx, sinceVersion) {
    const orderIds = await changedOrders(tx, sinceVersion)
    for (const ids of chunks(await changedSince(tx, 'returns', sinceVersion), ROWS_PER_STEP)) {
      orderIds.push(...(await reindexDocuments(tx, ids)))
    }
    const exchanged = await forKeys(orderIds, (ids) =>
      tx
        .selectFrom('orders')
        .innerJoin('returns', 'returns.id', 'orders.exchange_return_id')
        .select('returns.order_id')
        .where('orders.id', 'in', ids),
    )
    const affected = unique([...orderIds, ...exchanged.flatMap((row) => row.order_id ?? [])])
    for (const ids of chunks(affected, ROWS_PER_STEP)) await reindexOrders(tx, ids)
  },
}
