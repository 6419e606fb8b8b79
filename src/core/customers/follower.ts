import { chunks } from '@shared/collections'
import { CompiledQuery } from 'kysely'
import type { Follower } from '../engine/changes'
import { indexCustomers } from './index-customers'
import { indexDocuments } from './index-facts'
import { FIGURE_SOURCES } from './listing'

const ROWS_PER_STEP = 2000

const CHANGES_SQL = `
  select table_name, row_id from row_changes
  where table_name in ('customers', 'orders', 'returns', 'carrier_claims') and version > ?
  order by table_name, version`

/** The customer list's search text, figures and likely duplicates. */
export const customerIndex: Follower = {
  name: 'customer_index',
  follows: FIGURE_SOURCES,
  async catchUp(tx, sinceVersion) {
    const { rows } = await tx.executeQuery<{ table_name: string; row_id: string }>(
      CompiledQuery.raw(CHANGES_SQL, [sinceVersion]),
    )
    const steps = (table: string): string[][] =>
      chunks(
        rows.filter((row) => row.table_name === table).map((row) => row.row_id),
        ROWS_PER_STEP,
      )
    for (const ids of steps('customers')) await indexCustomers(tx, ids)
    for (const ids of steps('orders')) await indexDocuments(tx, 'orders', ids)
    for (const ids of steps('returns')) await indexDocuments(tx, 'returns', ids)
    for (const ids of steps('carrier_claims')) {
      const claims = await tx.selectFrom('carrier_claims').select('order_id').where('id', 'in', ids).execute()
      await indexDocuments(
        tx,
        'orders',
        claims.map((claim) => claim.order_id),
      )
    }
  },
}
