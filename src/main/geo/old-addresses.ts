import { forKeys } from '@core/engine/rows'
import type { Order } from '@core/orders/tables'
import type { Db } from '@core/tables'
import { VIETNAM } from '@shared/address'
import { isMarketplace } from '@shared/order-sources'
import { OPEN_STATUSES, OrderStatus, rankOf } from '@shared/order-status'
import { type Description, describeAddress } from './addresses'

const COLUMNS = [
  'id',
  'revision',
  'display_id',
  'bill_full_name',
  'status',
  'assignee_id',
  'full_address',
] as const

export interface OldAddress extends Pick<Order, (typeof COLUMNS)[number]> {
  suggestions: Description['suggestions']
  /** It has one successor, and no printed label that the change would void. */
  is_certain: boolean
}

/** Those of the open orders that have a new address to take. A marketplace keeps its own record of an address. */
export async function oldAddressesOf(db: Db, orderIds: readonly string[]): Promise<OldAddress[]> {
  const orders = await forKeys(orderIds, (ids) =>
    db
      .selectFrom('orders')
      .select([...COLUMNS, 'shipping_address', 'source'])
      .where('id', 'in', ids)
      .where('received_at_shop', '=', 0),
  )
  const open: readonly number[] = OPEN_STATUSES
  const found: OldAddress[] = []
  for (const { shipping_address, source, ...order } of orders) {
    if (!open.includes(order.status) || isMarketplace(source)) continue
    const fields = {
      full_address: order.full_address,
      shipping_address: JSON.parse(shipping_address ?? 'null'),
    }
    const { suggestions } = await describeAddress(fields, VIETNAM)
    const is_certain = suggestions.length === 1 && rankOf(order.status) < rankOf(OrderStatus.Printed)
    if (suggestions.length > 0) found.push({ ...order, suggestions, is_certain })
  }
  return found.sort((a, b) => a.display_id.localeCompare(b.display_id))
}
