import { byId } from '@shared/collections'
import { ownersOf, readCustomers } from '../customers/store'
import { forKeys } from '../engine/rows'
import type { Db } from '../tables'

export interface Linked {
  customer_id: string | null
  customer_name: string
  order_number: string | null
  user_name: string
}

/** Adds the customer whose phone each row has, its order's number and its employee's name. */
export async function withLinks<Row extends { phone: string; order_id: string | null }>(
  db: Db,
  rows: readonly Row[],
  userOf: (row: Row) => string | null,
): Promise<(Row & Linked)[]> {
  const owners = await ownersOf(
    db,
    'phone',
    rows.map(({ phone }) => phone),
  )
  const orders = byId(
    await forKeys(
      rows.flatMap(({ order_id }) => order_id ?? []),
      (ids) => db.selectFrom('orders').select(['id', 'display_id']).where('id', 'in', ids),
    ),
  )
  const users = byId(await db.selectFrom('users').select(['id', 'name']).execute())
  return rows.map((row) => ({
    ...row,
    customer_id: owners.get(row.phone)?.id ?? null,
    customer_name: owners.get(row.phone)?.name ?? '',
    order_number: orders.get(row.order_id ?? '')?.display_id ?? null,
    user_name: users.get(userOf(row) ?? '')?.name ?? '',
  }))
}

/** Never an empty list, which SQL would not take. */
export async function phonesOf(db: Db, customerId: string): Promise<string[]> {
  const [customer] = await readCustomers(db, [customerId])
  return ['', ...(customer?.phones ?? [])]
}
