import { chunks } from '@shared/collections'
import type { Message } from '@shared/failure'
import { type RawBuilder, sql } from 'kysely'
import { overRefunded } from '../returns/account'
import { ReturnStatus } from '../returns/tables'
import type { Db } from '../tables'

const ORDERS_PER_STEP = 500

/** Each rule selects a `subject` for every record that breaks it. */
export const RETURN_RULES = {
  overReturned: sql`
    select orders.display_id as subject
    from returns
    join return_items as back on back.return_id = returns.id
    join order_items as sold on sold.id = back.order_item_id
    join orders on orders.id = sold.order_id
    where returns.status <> ${sql.lit(ReturnStatus.Canceled)}
    group by orders.display_id, sold.id, sold.quantity_milli
    having sum(back.quantity_milli) > sold.quantity_milli`,
  receivedPieces: sql`
    select display_id as subject
    from returns join return_items as item on item.return_id = returns.id
    where item.received_milli > item.quantity_milli or item.damaged_milli > item.received_milli`,
  exchangeCredit: sql`
    select returns.display_id as subject
    from orders join returns on returns.id = orders.exchange_return_id
    where orders.exchange_return_id is not null
    group by returns.id
    having count(*) > 1 or min(orders.exchange_payment) < 0 or (
      returns.status <> ${sql.lit(ReturnStatus.Canceled)}
      and not exists (select 1 from return_items where return_id = returns.id and missing_milli > 0)
      and sum(orders.exchange_payment) + returns.refunded > returns.total_price - returns.discount + returns.tax - returns.fee
      and sum(orders.exchange_payment) > 0)`,
  returnRefunds: sql`
    select display_id as subject from returns
    where order_id is null
      and refunded <> -(select coalesce(sum(amount), 0) from money_entries where document_id = returns.id)`,
} satisfies Record<string, RawBuilder<unknown>>

/** Orders that gave back more, in refunds and exchange credit, than their buyers paid. */
export async function refundProblems(db: Db): Promise<Message[]> {
  const { rows } = await sql<{ id: string }>`
    select document_id as id from money_entries where amount < 0
    union select order_id from returns where order_id is not null`.execute(db)
  const problems: Message[] = []
  for (const part of chunks(rows, ORDERS_PER_STEP)) {
    const ids = part.map((row) => row.id)
    const orders = await db.selectFrom('orders').selectAll().where('id', 'in', ids).execute()
    for (const order of await overRefunded(db, orders)) {
      problems.push({ message_code: 'returns.check.overRefunded', params: { subject: order.display_id } })
    }
  }
  return problems
}
