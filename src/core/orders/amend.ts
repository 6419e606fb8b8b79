import { defined } from '@shared/collections'
import { refusal } from '@shared/failure'
import { PAYMENT_METHODS } from '@shared/payment-methods'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { command } from '../engine/entries'
import { Code, Id, Note, SignedAmount, says } from '../engine/fields'
import { refundOrder, takePayment } from '../returns/payments'
import { editOrder } from './edits'
import { refuseLocked } from './lock'
import { requireOrder } from './store'

/** Money from the buyer before delivery, or, if negative, money given back. */
export const addPayment = command({
  name: 'orders.addPayment',
  kind: 'fact',
  isBinding: true,
  needs: Can.ManageOrders,
  public: true,
  input: z.strictObject({
    order_id: Id,
    method: z.enum(PAYMENT_METHODS),
    amount: SignedAmount.refine((amount) => amount !== 0, says('errors.notZero')),
  }),
  async run(tx, { order_id, method, amount }, context) {
    const { order } = await requireOrder(tx, order_id)
    const { prepaid, cod } =
      amount < 0
        ? await refundOrder(tx, context, order, { method, amount: -amount })
        : await takePayment(tx, context, order, { method, amount })
    return { prepaid, cod }
  },
})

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
  async run(tx, { order_id, revision, tracking, ...fields }, context) {
    const { order } = await requireOrder(tx, order_id)
    if (revision !== undefined && revision !== order.revision) throw refusal('errors.changedMeanwhile')
    await refuseLocked(tx, order)
    await editOrder(tx, context, order, {
      ...defined(fields),
      tracking: (tracking ?? order.tracking) || null,
    })
    return { id: order.id }
  },
})
