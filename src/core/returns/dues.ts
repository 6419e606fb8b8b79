import { byId, present } from '@shared/collections'
import { phaseOf } from '@shared/order-status'
import { amountOwed } from '@shared/order-totals'
import { forKeys } from '../engine/rows'
import type { Order } from '../orders/tables'
import type { Db } from '../tables'
import { accountsOf, creditOf, isParcel, isSettledElsewhere, type OrderAccount, refundDueOn } from './account'
import type { Return } from './tables'

/** What is still to be refunded for one return document. */
export interface Dues {
  origin: Order | undefined
  exchange: Order | undefined
  /** The part that the first order holds. */
  onOrigin: number
  /** The part that a cheaper exchange left over. */
  onExchange: number
}

/** A refund made on the order, naming no document, counts for its oldest ones. */
function shareOut(origin: Order, account: OrderAccount): [id: string, due: number][] {
  let left = refundDueOn(origin, account)
  return account.documents.toReversed().map((document) => {
    const passedOn =
      account.exchanges.find((order) => order.exchange_return_id === document.id)?.exchange_payment ?? 0
    const due = Math.min(left, Math.max(0, creditOf(document) - document.refunded - passedOn))
    left -= due
    return [document.id, due]
  })
}

/** An exchange whose parcel came back is listed by itself, with all that is due on it. */
function leftOver(exchange: Order, account: OrderAccount): number {
  if (isParcel(exchange.status)) return 0
  const overpaid = phaseOf(exchange.status) === 'void' ? 0 : -amountOwed(exchange)
  return Math.max(0, Math.min(overpaid, account.balance))
}

export async function duesOf(db: Db, documents: readonly Return[]): Promise<Map<string, Dues>> {
  const origins = await forKeys(
    documents.flatMap((document) => document.order_id ?? []),
    (ids) => db.selectFrom('orders').selectAll().where('id', 'in', ids),
  )
  const accounts = await accountsOf(db, origins)
  const exchanges = [...accounts.values()].flatMap((account) => account.exchanges)
  const exchangeAccounts = await accountsOf(db, exchanges)
  const shares = new Map(origins.flatMap((origin) => shareOut(origin, present(accounts.get(origin.id)))))
  const originOf = byId(origins)
  const exchangeOf = new Map(exchanges.map((order) => [order.exchange_return_id, order]))
  return new Map(
    documents.map((document) => {
      const exchange = exchangeOf.get(document.id)
      const ownDue = isSettledElsewhere(document) ? 0 : Math.max(0, creditOf(document) - document.refunded)
      const dues = {
        origin: originOf.get(document.order_id ?? ''),
        exchange,
        onOrigin: shares.get(document.id) ?? ownDue,
        onExchange: exchange ? leftOver(exchange, present(exchangeAccounts.get(exchange.id))) : 0,
      }
      return [document.id, dues]
    }),
  )
}
