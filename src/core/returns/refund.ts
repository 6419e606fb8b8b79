import { present } from '@shared/collections'
import { fieldRefusal } from '@shared/failure'
import { PAYMENT_METHODS } from '@shared/payment-methods'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { command } from '../engine/entries'
import { Amount, Id, says } from '../engine/fields'
import { postMoney } from '../money/ledger'
import { duesOf } from './dues'
import { postUnowed, refundOrder } from './payments'
import { requireReturn } from './store'

/** Pays out what is due for a return document, before or after its goods come. It moves no stock. */
export const refund = command({
  name: 'returns.refund',
  kind: 'fact',
  isBinding: true,
  needs: Can.ManageOrders,
  input: z.strictObject({
    return_id: Id,
    method: z.enum(PAYMENT_METHODS),
    amount: Amount.refine((amount) => amount !== 0, says('errors.notZero')),
  }),
  async run(tx, { return_id, method, amount: asked }, context) {
    const { document } = await requireReturn(tx, return_id)
    const { origin, exchange, onOrigin, onExchange } = present((await duesOf(tx, [document])).get(return_id))
    const due = onOrigin + onExchange
    const amount = Math.min(asked, Math.max(0, due))
    if (asked > due) {
      context.conflict(fieldRefusal('amount', 'returns.errors.moreThanDue', { due }))
      await postUnowed(tx, context, method, asked - amount)
    }

    const fromExchange = Math.min(amount, onExchange)
    if (exchange && fromExchange > 0)
      await refundOrder(tx, context, exchange, { method, amount: fromExchange })
    const rest = amount - fromExchange
    if (rest > 0) {
      if (origin) await refundOrder(tx, context, origin, { method, amount: rest, isForGoods: true })
      else await postMoney(tx, context, [{ kind: 'refund', method, amount: -rest, document_id: return_id }])
      await tx
        .updateTable('returns')
        .set({ refunded: document.refunded + rest })
        .where('id', '=', return_id)
        .execute()
    }
    return { refund_due: due - amount }
  },
})
