import { sum } from '@shared/arithmetic'
import { OrderStatus } from '@shared/order-status'
import type { CommandContext } from '../engine/context'
import { forKeys } from '../engine/rows'
import { type MoneyDraft, postMoney } from '../money/ledger'
import type { Db } from '../tables'
import type { Order } from './tables'

/** Money that was collected stays collected when the goods come back: refunding it is another event. */
const KEEPS_COLLECTION: readonly number[] = [
  OrderStatus.Returning,
  OrderStatus.Returned,
  OrderStatus.PartlyReturned,
]

/** The entry that brings an order's collected COD to what its status says. */
export function codCollection(order: Order, alreadyCollected: number): MoneyDraft {
  const collected = order.status === OrderStatus.MoneyCollected && !order.is_history ? order.cod : 0
  return {
    kind: 'cod',
    method: order.received_at_shop ? 'cash' : null,
    amount: KEEPS_COLLECTION.includes(order.status) ? 0 : collected - alreadyCollected,
    document_id: order.id,
  }
}

export async function collectedByOrder(db: Db, orderIds: readonly string[]): Promise<Map<string, number>> {
  const entries = await forKeys(orderIds, (ids) =>
    db
      .selectFrom('money_entries')
      .select(['document_id', 'amount'])
      .where('document_id', 'in', ids)
      .where('kind', '=', 'cod'),
  )
  const grouped = [...Map.groupBy(entries, (entry) => entry.document_id)]
  return new Map(grouped.map(([id, ofOrder]) => [id, sum(ofOrder, (entry) => entry.amount)]))
}

export async function settleCollections(
  tx: Db,
  context: CommandContext,
  orders: readonly Order[],
): Promise<void> {
  const collected = await collectedByOrder(
    tx,
    orders.map((order) => order.id),
  )
  await postMoney(
    tx,
    context,
    orders.map((order) => codCollection(order, collected.get(order.id) ?? 0)),
  )
}
