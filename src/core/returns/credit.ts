import { present } from '@shared/collections'
import { OrderStatus, phaseOf } from '@shared/order-status'
import { amountOwed, codOf } from '@shared/order-totals'
import type { CommandContext } from '../engine/context'
import { editOrder } from '../orders/edits'
import { requireOrder } from '../orders/store'
import type { Order } from '../orders/tables'
import type { Db } from '../tables'
import { accountOf, creditOf } from './account'
import { requireReturn } from './store'

/** What the return can give its exchange, counting what it has given already. */
async function creditAvailable(db: Db, exchange: Order): Promise<number> {
  const { document } = await requireReturn(db, present(exchange.exchange_return_id))
  const { order: origin } = await requireOrder(db, present(document.order_id))
  const { balance } = await accountOf(db, origin)
  return Math.min(creditOf(document) - document.refunded, balance + exchange.exchange_payment)
}

/**
 * Brings the credit on an exchange's new order to what its return is now worth; a cancelled order gives it
 * back. Credit that was paid out, or that paid for goods which are gone, stays: the first order then shows a debt.
 */
export async function settleCredit(
  tx: Db,
  context: CommandContext,
  exchange: Order,
  { isReopened = false } = {},
): Promise<Order> {
  const phase = phaseOf(exchange.status)
  const current = exchange.exchange_payment
  const { held, balance, isCodPaid } = await accountOf(tx, exchange)
  const cameBackUnpaid = exchange.status === OrderStatus.Returned && !isCodPaid
  const isCodFixed = !isReopened && !cameBackUnpaid && (phase === 'out' || phase === 'back')
  const unspent = isCodFixed ? Math.min(held, balance, -amountOwed(exchange)) : held
  const spent = Math.max(0, current - Math.max(0, unspent))
  const available = phase === 'void' ? 0 : await creditAvailable(tx, exchange)
  const exchange_payment = Math.max(spent, isCodFixed ? Math.min(current, available) : available)
  return editOrder(tx, context, exchange, { exchange_payment, cod: codOf({ ...exchange, exchange_payment }) })
}

/** After a return has lost value. */
export async function settleCreditOfReturn(tx: Db, context: CommandContext, returnId: string): Promise<void> {
  const exchanges = await tx
    .selectFrom('orders')
    .selectAll()
    .where('exchange_return_id', '=', returnId)
    .execute()
  for (const exchange of exchanges) await settleCredit(tx, context, exchange)
}
