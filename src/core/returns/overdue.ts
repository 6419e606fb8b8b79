import { sum } from '@shared/arithmetic'
import { present } from '@shared/collections'
import { DAY_MS } from '@shared/dates'
import { OrderStatus } from '@shared/order-status'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { query } from '../engine/entries'
import { page, text } from '../engine/fields'
import { carrierKey } from '../handover/rules'
import type { Order } from '../orders/tables'
import type { Db } from '../tables'

export const OverdueFilter = z.strictObject({
  days: z.int().min(0).max(3650).default(7),
  /** A `partner_id`, or the folded name of a carrier that has none. */
  carrier: z.union([z.int(), text(250)]).optional(),
})

const COLUMNS = [
  'orders.id',
  'orders.display_id',
  'orders.custom_id',
  'orders.tracking',
  'orders.partner_id',
  'orders.carrier_name',
  'bill_full_name',
  'total_price',
  'discount',
] as const

export interface OverdueParcel
  extends Pick<
    Order,
    | 'id'
    | 'display_id'
    | 'custom_id'
    | 'tracking'
    | 'partner_id'
    | 'carrier_name'
    | 'bill_full_name'
    | 'total_price'
    | 'discount'
  > {
  /** When it turned back. */
  since: number
  days: number
  /** The amount of its open claim. */
  claimed: number | null
}

/** Parcels that have been returning for more than some days, oldest first, then those that are claimed for. */
export async function overdueParcels(
  db: Db,
  { days, carrier }: z.output<typeof OverdueFilter>,
  now: number,
): Promise<OverdueParcel[]> {
  const returning = await db
    .selectFrom('orders')
    .select([...COLUMNS, 'status_changed_at as since'])
    .where('status', '=', OrderStatus.Returning)
    .where('is_history', '=', 0)
    .where('status_changed_at', '<', now - days * DAY_MS)
    .orderBy('status_changed_at')
    .orderBy('display_id')
    .execute()
  const claimed = await db
    .selectFrom('carrier_claims as claim')
    .innerJoin('orders', 'orders.id', 'claim.order_id')
    .select([...COLUMNS, 'claim.amount as claimed'])
    .select((row) =>
      row
        .selectFrom('order_status_history as change')
        .select((change) => change.fn.max<number | null>('change.at').as('at'))
        .whereRef('change.order_id', '=', 'orders.id')
        .where('to_status', '=', OrderStatus.Returning)
        .as('turned_at'),
    )
    .where('claim.status', '=', 'open')
    .orderBy('claim.at', 'desc')
    .execute()
  return [
    ...returning.map((parcel) => ({ ...parcel, claimed: null })),
    ...claimed.flatMap(({ turned_at, ...parcel }) =>
      turned_at === null ? [] : { ...parcel, since: turned_at },
    ),
  ]
    .filter((parcel) => carrier === undefined || carrierKey(parcel) === carrier)
    .map((parcel) => ({ ...parcel, days: Math.floor((now - parcel.since) / DAY_MS) }))
}

export const overdueReturns = query({
  name: 'returns.overdue',
  needs: Can.ManageOrders,
  reads: ['orders', 'carrier_claims'],
  input: OverdueFilter.extend(page),
  async run(db, { days, carrier, offset, limit }, { now }) {
    const all = await overdueParcels(db, { days }, now)
    const chosen = all.filter((parcel) => carrier === undefined || carrierKey(parcel) === carrier)
    const unclaimed = (parcels: readonly OverdueParcel[]): OverdueParcel[] =>
      parcels.filter((parcel) => parcel.claimed === null)
    return {
      rows: chosen.slice(offset, offset + limit),
      total: chosen.length,
      unclaimed: unclaimed(chosen).length,
      value: sum(unclaimed(chosen), (parcel) => parcel.total_price - parcel.discount),
      claimed: sum(chosen, (parcel) => parcel.claimed ?? 0),
      carriers: [...Map.groupBy(all, carrierKey)].map(([key, parcels]) => ({
        key,
        name: present(parcels[0]).carrier_name,
        count: unclaimed(parcels).length,
      })),
    }
  },
})
