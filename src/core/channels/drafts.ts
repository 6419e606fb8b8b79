import { OrderStatus, phaseOf } from '@shared/order-status'
import type { CommandContext } from '../engine/context'
import type { Outcome } from '../imports/documents'
import { matchOrders } from '../imports/identity'
import { IMPORTED } from '../imports/reconcile'
import { editOrder } from '../orders/edits'
import { moveOrders } from '../orders/move'
import { isDraft, settleOrderStock } from '../orders/stock'
import { orderLabel, requireOrder } from '../orders/store'
import type { Order } from '../orders/tables'
import type { Db } from '../tables'
import type { OutsideOrder } from './outside-order'

export const UNCHANGED: Outcome = { verdict: 'unchanged', messages: [], writes: false }
const UPDATED: Outcome = { verdict: 'updated', messages: [], writes: true }

/** A draft that is now meant reserves its goods. */
export async function meanDraft(tx: Db, context: CommandContext, id: string): Promise<void> {
  const { order, items } = await requireOrder(tx, id)
  const meant = await editOrder(tx, context, order, { draft_kind: null }, [IMPORTED])
  await settleOrderStock(tx, context, [{ order: meant, items }])
}

/**
 * A draft or cart that is over is removed. One that staff have begun on takes the id of the order that it became
 * instead, so that the same goods are not sent twice.
 */
export async function closeDraft(
  tx: Db,
  context: CommandContext,
  stored: Order | undefined,
  { document, became }: OutsideOrder,
): Promise<Outcome> {
  if (!stored || phaseOf(stored.status) === 'void') return UNCHANGED
  if (isDraft(stored)) {
    await moveOrders(tx, context, [{ ...(await requireOrder(tx, stored.id)), to: OrderStatus.Removed }])
    return UPDATED
  }
  const successor = became ? { ...document, custom_id: became, inserted_at: undefined } : undefined
  const [match] = successor ? await matchOrders(tx, [successor], context.shop.timezone) : []
  if (match && !match.stored) {
    await editOrder(tx, context, stored, { custom_id: became, draft_kind: null }, [IMPORTED])
    return UPDATED
  }
  const params = { order: orderLabel(stored) }
  return { ...UNCHANGED, messages: [{ message_code: 'channels.warnings.draftOrderedToo', params }] }
}
