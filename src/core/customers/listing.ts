import { successRate } from '@shared/customers/success-rate'
import { Can } from '@shared/permissions'
import { query } from '../engine/entries'
import { page } from '../engine/fields'
import { forKeys } from '../engine/rows'
import type { Db } from '../tables'
import { CustomerListing } from './filter'
import { TALLIES } from './index-facts'
import { keyWindow } from './search'
import type { Customer, Figures } from './tables'

const SHOWN = [
  'id',
  'name',
  'phone',
  'email',
  'full_address',
  'avatar_id',
  'blocked_at',
  'block_reason',
] as const

export interface CustomerRow extends Pick<Customer, (typeof SHOWN)[number]>, Figures {
  success_rate: number | null
}

export const FIGURE_SOURCES = ['customers', 'orders', 'returns', 'carrier_claims'] as const

/** In the order of the keys. */
export async function rowsAt(db: Db, keys: readonly number[]): Promise<(CustomerRow & { key: number })[]> {
  const rows = await forKeys(keys, (some) =>
    db
      .selectFrom('customer_index')
      .innerJoin('customers', 'customers.id', 'customer_index.customer_id')
      .select(['key', ...SHOWN, ...TALLIES, 'last_order_at', 'first_order_at'])
      .where('key', 'in', some),
  )
  const rowOf = new Map(
    rows.map((row) => [
      row.key,
      { ...row, success_rate: successRate(row.delivered_count, row.returned_count) },
    ]),
  )
  return keys.flatMap((key) => rowOf.get(key) ?? [])
}

export const customerPage = query({
  name: 'customers.page',
  needs: Can.ViewCustomers,
  reads: FIGURE_SOURCES,
  input: CustomerListing.extend(page),
  async run(db, input, context) {
    const { keys, ...window } = await keyWindow(db, input, context)
    const rows: CustomerRow[] = await rowsAt(db, keys)
    return { ...window, rows }
  },
})
