import { sum } from '@shared/arithmetic'
import { defined } from '@shared/collections'
import { MessageCode, Refusal, refusal } from '@shared/failure'
import { OrderStatus } from '@shared/order-status'
import { codOf } from '@shared/order-totals'
import { PAYMENT_METHODS } from '@shared/payment-methods'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { command } from '../engine/entries'
import { Code, Id, Note, SignedAmount, says } from '../engine/fields'
import { postMoney } from '../money/ledger'
import type { Db } from '../tables'
import { collectedByOrder } from './collection'
import { requireOrder, updateOrder } from './store'

/** Money from the buyer before delivery, or, if negative, money given back. */
export const addPayment = command({
  name: 'orders.addPayment',
  kind: 'fact',
  needs: Can.ManageOrders,
  public: true,
  input: z.strictObject({
    order_id: Id,
    method: z.enum(PAYMENT_METHODS),
    amount: SignedAmount.refine((amount) => amount !== 0, says('errors.notZero')),
  }),
  async run(tx, { order_id, method, amount }, context) {
    const { order } = await requireOrder(tx, order_id)
    const collected = (await collectedByOrder(tx, [order_id])).get(order_id) ?? 0
    const isSettled = order.status === OrderStatus.MoneyCollected || collected > 0
    if (amount > 0 && isSettled) throw refusal('orders.errors.alreadyCollected')
    const received = order.prepaid + collected + (await refundedAfterCollection(tx, order_id))
    if (-amount > received)
      throw new Refusal({ message_code: MessageCode.RefundOverPaid, message: String(received) })
    await postMoney(tx, context, [
      { kind: isSettled ? 'refund' : 'payment', method, amount, document_id: order_id },
    ])
    // Once the COD is in, it is a record of what was collected, and a refund no longer changes it.
    const prepaid = isSettled ? order.prepaid : order.prepaid + amount
    const { cod } = await updateOrder(tx, order, { prepaid, cod: codOf({ ...order, prepaid }) })
    return { prepaid, cod }
  },
})

async function refundedAfterCollection(db: Db, orderId: string): Promise<number> {
  const refunds = await db
    .selectFrom('money_entries')
    .select('amount')
    .where('document_id', '=', orderId)
    .where('kind', '=', 'refund')
    .execute()
  return sum(refunds, (entry) => entry.amount)
}

/** Changes what affects neither stock nor money. */
export const annotate = command({
  name: 'orders.annotate',
  kind: 'request',
  needs: Can.ManageOrders,
  input: z.strictObject({
    order_id: Id,
    revision: z.int().optional(),
    carrier_name: Code.optional(),
    tracking: Code.optional(),
    note: Note.optional(),
    note_print: Note.optional(),
  }),
  async run(tx, { order_id, revision, tracking, ...fields }) {
    const { order } = await requireOrder(tx, order_id)
    if (revision !== undefined && revision !== order.revision) throw refusal('errors.changedMeanwhile')
    await updateOrder(tx, order, { ...defined(fields), tracking: (tracking ?? order.tracking) || null })
    return { id: order.id }
  },
})
