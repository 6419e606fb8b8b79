import { NO_PARTS } from '@shared/combos'
import { addDays, type Day } from '@shared/dates'
import { OrderStatus } from '@shared/order-status'
import { fromMilli } from '@shared/quantity'
import { canDeduct, remainingSessions } from '@shared/service-packages'
import { type SelectQueryBuilder, sql } from 'kysely'
import { ReturnStatus } from '../returns/tables'
import type { Db, Tables } from '../tables'

/** One line of an order that sold a package. */
export interface SoldPackage {
  /** Of the line. */
  id: string
  order_id: string
  order_number: string
  status: number
  business_date: Day
  customer_id: string | null
  bill_full_name: string
  bill_phone_number: string
  name: string
  variation_name: string
  /** The sessions bought, less those that were given back. */
  quantity: number
  used: number
  remaining: number
  can_deduct: boolean
  /** Its last day, if it has one. */
  expires_on: Day | null
}

type SoldRow = Omit<SoldPackage, 'quantity' | 'remaining' | 'can_deduct' | 'expires_on'> & {
  held_milli: number
  valid_days: number
  inserted_at: number
}

export type SoldPackages = SelectQueryBuilder<Tables & { sold: SoldRow }, 'sold', object>

const GONE = [OrderStatus.Canceled, OrderStatus.Removed, OrderStatus.Returning, OrderStatus.Returned]

const USED = sql<number>`cast(coalesce((select sum(change) from service_sessions
  where order_id = line.order_id and order_item_id = line.id), 0) as bigint)`

const HELD = sql<number>`line.quantity_milli - line.returned_milli - cast(coalesce((select sum(back.quantity_milli)
  from returns join return_items as back on back.return_id = returns.id
  where returns.order_id = line.order_id and back.order_item_id = line.id
    and returns.status <> ${sql.lit(ReturnStatus.Canceled)}), 0) as bigint)`

/** The packages of orders that stand, as a table named `sold`. */
export function soldPackages(db: Db): SoldPackages {
  const lines = db
    .selectFrom('order_items as line')
    .innerJoin('service_packages as package', 'package.id', 'line.variation_id')
    .innerJoin('variations', 'variations.id', 'line.variation_id')
    .innerJoin('orders', 'orders.id', 'line.order_id')
    .select([
      'line.id',
      'line.order_id',
      'line.name',
      'variations.name as variation_name',
      'package.valid_days',
    ])
    .select([
      'orders.display_id as order_number',
      'orders.status',
      'orders.business_date',
      'orders.inserted_at',
    ])
    .select(['orders.customer_id', 'orders.bill_full_name', 'orders.bill_phone_number'])
    .select([USED.as('used'), HELD.as('held_milli')])
    // Written out, so that the index of services' lines is used.
    .where('line.parts', '=', sql.lit(NO_PARTS))
    .where('orders.status', 'not in', GONE)
  return db.selectFrom(lines.as('sold')) as unknown as SoldPackages
}

/** Newest first. */
export async function readSold(chosen: SoldPackages): Promise<SoldPackage[]> {
  const rows = await chosen.selectAll().orderBy('inserted_at', 'desc').orderBy('id').execute()
  return rows.map(({ held_milli, valid_days, inserted_at: _at, ...row }) => {
    const sold = { ...row, quantity: fromMilli(held_milli) }
    return {
      ...sold,
      remaining: remainingSessions(sold),
      can_deduct: canDeduct(sold),
      expires_on: valid_days > 0 ? addDays(row.business_date, valid_days - 1) : null,
    }
  })
}
