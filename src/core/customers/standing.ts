import { sum } from '@shared/arithmetic'
import { DELIVERED_STATUSES, REFUSED_STATUSES, successRate } from '@shared/customers/success-rate'
import { phaseOf } from '@shared/order-status'
import { sql } from 'kysely'
import { forKeys } from '../engine/rows'
import type { Db } from '../tables'

/** How far a buyer can be trusted with a parcel. */
export interface Standing {
  /** Neither cancelled nor removed. */
  order_count: number
  delivered: number
  /** Parcels that were refused. */
  returned: number
  success_rate: number | null
  blocked: boolean
  block_reason: string
}

/** An order whose parcel the carrier lost or damaged is returned through no fault of the buyer's. */
export function wasLostSql(orderId: string): string {
  return `exists (select 1 from carrier_claims as claim where claim.order_id = ${orderId} and claim.status = 'open')`
}

export async function isBlocked(db: Db, customerId: string | null | undefined): Promise<boolean> {
  if (!customerId) return false
  const customer = await db
    .selectFrom('customers')
    .select('blocked_at')
    .where('id', '=', customerId)
    .executeTakeFirst()
  return customer !== undefined && customer.blocked_at !== null
}

/** By customer id. It reads the orders themselves, so handlers may call it too. */
export async function standingOf(
  db: Db,
  customerIds: readonly (string | null)[],
): Promise<Map<string, Standing>> {
  const ids = customerIds.filter((id) => id !== null)
  const customers = await forKeys(ids, (some) =>
    db.selectFrom('customers').select(['id', 'blocked_at', 'block_reason']).where('id', 'in', some),
  )
  const counts = await forKeys(ids, (some) =>
    db
      .selectFrom('orders')
      .select((row) => ['customer_id', 'status', row.fn.countAll<number>().as('count')])
      .where('customer_id', 'in', some)
      .select(sql.raw<number>(`sum(case when ${wasLostSql('orders.id')} then 1 else 0 end)`).as('lost'))
      .select((row) => row.fn.count<number>('exchange_return_id').as('exchanges'))
      .groupBy(['customer_id', 'status']),
  )
  const countsOf = Map.groupBy(counts, (row) => row.customer_id)
  return new Map(
    customers.map(({ id, blocked_at, block_reason }) => {
      const count = (counted: (status: number) => boolean): number =>
        sum(countsOf.get(id) ?? [], (row) => (counted(row.status) ? row.count : 0))
      // An exchange belongs to a sale that was counted already.
      const delivered = sum(countsOf.get(id) ?? [], (row) =>
        DELIVERED_STATUSES.includes(row.status) ? row.count - row.exchanges : 0,
      )
      const returned = sum(countsOf.get(id) ?? [], (row) =>
        REFUSED_STATUSES.includes(row.status) ? row.count - row.lost : 0,
      )
      const standing = {
        order_count: count((status) => phaseOf(status) !== 'void'),
        delivered,
        returned,
        success_rate: successRate(delivered, returned),
        blocked: blocked_at !== null,
        block_reason,
      }
      return [id, standing]
    }),
  )
}

export type ListedStanding = Pick<Standing, 'delivered' | 'returned' | 'success_rate' | 'blocked'>

/** The same from the customer list's index, for screens that show many buyers. */
export async function listedStandingOf(
  db: Db,
  customerIds: readonly (string | null)[],
): Promise<Map<string, ListedStanding>> {
  const entries = await forKeys(
    customerIds.filter((id) => id !== null),
    (ids) =>
      db
        .selectFrom('customer_index')
        .select(['customer_id', 'is_blocked', 'delivered_count', 'returned_count'])
        .where('customer_id', 'in', ids),
  )
  return new Map(
    entries.map(({ customer_id, is_blocked, delivered_count: delivered, returned_count: returned }) => [
      customer_id,
      { delivered, returned, success_rate: successRate(delivered, returned), blocked: is_blocked === 1 },
    ]),
  )
}
