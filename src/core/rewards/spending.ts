import { scale, sum } from '@shared/arithmetic'
import { chunks, unique } from '@shared/collections'
import { fieldRefusal, type Message, refusal } from '@shared/failure'
import { OrderStatus, phaseOf } from '@shared/order-status'
import type { CommandContext } from '../engine/context'
import type { ShopEvent } from '../events'
import { orderLabel } from '../orders/store'
import type { Db } from '../tables'
import { balanceOf, entriesWhere, opposite, postRewards, type Reward } from './ledger'
import { type Sale, salesOf } from './sales'

export const SPENT = 'spent'
const CHECKED_PER_STEP = 1000

/** The points that an order holds of its buyer's, once a cancellation or returns have given theirs back. */
function pointsHeld({ order, pointsCredit }: Sale): number {
  const { status, points_spent, prepaid_by_point } = order
  const isBack = status === OrderStatus.Returning || status === OrderStatus.Returned
  if (points_spent === 0 || isBack || phaseOf(status) === 'void') return 0
  return points_spent - scale(points_spent, Math.min(pointsCredit, prepaid_by_point), prepaid_by_point)
}

/** What the orders should hold, and the opposite of what the ledger has for them. */
async function outstanding(db: Db, sales: readonly Sale[]): Promise<Reward[]> {
  const ids = sales.map(({ order }) => order.id)
  const posted = (await entriesWhere(db, 'point_entries', 'order_id', ids)).filter(
    ({ basis }) => basis === SPENT,
  )
  const due = sales.flatMap((sale): Reward[] => {
    const { id: order_id, customer_id: party_id } = sale.order
    const amount = 0 - pointsHeld(sale)
    return party_id && amount < 0 ? [{ party_id, order_id, basis: SPENT, terms: 'null', amount }] : []
  })
  return [...due, ...posted.map(opposite)]
}

/** The orders for which someone chose to take points. A redelivery or a cancelled return takes them unasked. */
function chosenIn(events: readonly ShopEvent[]): Record<'paid' | 'reopened', string[]> {
  const moves = events.flatMap((event) => (event.type === 'orders.moved' ? event.changes : []))
  return {
    paid: events.flatMap((event) => (event.type === 'points.spent' ? event.order_id : [])),
    reopened: moves.flatMap(({ order_id, from_status }) =>
      from_status !== null && phaseOf(from_status) === 'void' ? order_id : [],
    ),
  }
}

/** It runs before any points are earned, so a sale never pays with its own. */
export async function settleSpending(
  tx: Db,
  context: CommandContext,
  sales: readonly Sale[],
  events: readonly ShopEvent[],
): Promise<void> {
  const changes = await outstanding(tx, sales)
  await postRewards(tx, context, 'point_entries', changes)

  const { paid, reopened } = chosenIn(events)
  for (const id of unique([...paid, ...reopened])) {
    const order = sales.find((sale) => sale.order.id === id)?.order
    const own = changes.filter(({ order_id, party_id }) => order_id === id && party_id === order?.customer_id)
    if (!order?.customer_id || sum(own, ({ amount }) => amount) >= 0) continue
    const left = await balanceOf(tx, order.customer_id)
    if (left >= 0) continue
    const balance = Math.max(0, left + order.points_spent)
    context.conflict(
      paid.includes(id)
        ? fieldRefusal('points', 'rewards.points.tooFew', { balance })
        : refusal('rewards.paying.spentSince', {
            order: orderLabel(order),
            points: order.points_spent,
            balance,
          }),
    )
  }
}

/** Orders whose entries in the ledger of points are not what they were paid with. */
export async function spendingProblems(db: Db): Promise<Message[]> {
  const paid = await db
    .selectFrom('orders')
    .select('id')
    .where('points_spent', '>', 0)
    .union(
      db
        .selectFrom('point_entries')
        .select((row) => row.ref('order_id').$notNull().as('id'))
        .where('basis', '=', SPENT),
    )
    .execute()
  const problems: Message[] = []
  for (const some of chunks(paid, CHECKED_PER_STEP)) {
    const sales = await salesOf(
      db,
      some.map(({ id }) => id),
    )
    const changesOf = Map.groupBy(await outstanding(db, sales), ({ order_id }) => order_id)
    for (const { order } of sales) {
      const byBuyer = Map.groupBy(changesOf.get(order.id) ?? [], ({ party_id }) => party_id)
      if ([...byBuyer.values()].some((changes) => sum(changes, ({ amount }) => amount) !== 0))
        problems.push({ message_code: 'rewards.paying.check', params: { subject: order.display_id } })
    }
  }
  return problems
}
