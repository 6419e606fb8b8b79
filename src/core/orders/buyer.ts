import { SystemTag } from '@shared/order-tags'
import { identifyCustomers } from '../customers/identify'
import { isBlocked } from '../customers/standing'
import type { CommandContext } from '../engine/context'
import type { Db } from '../tables'
import { tagDuplicates } from './duplicates'
import type { Order } from './tables'
import { addSystemTag } from './tags'

export async function customerOf(
  tx: Db,
  context: CommandContext,
  order: Partial<Order>,
): Promise<string | null> {
  const { bill_full_name: name = '', bill_phone_number: phone = '', bill_email: email, full_address } = order
  const [customerId = null] = await identifyCustomers(tx, context, [{ name, phone, email, full_address }])
  return customerId
}

/** Tags an order whose buyer is blocked, or has another under way. */
export async function tagByBuyer(tx: Db, order: Order, now: number): Promise<void> {
  if (!order.customer_id) return
  await tagDuplicates(tx, [order], now)
  if (await isBlocked(tx, order.customer_id)) await addSystemTag(tx, [order.id], SystemTag.BlockedCustomer)
}
