import { sum } from '@shared/arithmetic'
import type { Values } from '@shared/automations/conditions'
import type { Trigger } from '@shared/automations/rule'
import { addDays, businessDate, type Day, formatDay, startOfDay } from '@shared/dates'
import { countsAsSale, OPEN_STATUSES, OrderStatus, phaseOf } from '@shared/order-status'
import { fromMilli } from '@shared/quantity'
import type { Shop } from '../../shop/tables'
import type { Db } from '../../tables'
import { fieldsOf, type SubjectSource } from './subject'

const BEST_SELLERS = 3
const ORDER_MONEY = ['payment', 'cod', 'refund']

/** The day that a rule with a set time is about, when it runs at this instant. */
export function dayAt(trigger: Trigger, instant: number, { timezone }: Shop): Day {
  const today = businessDate(instant, timezone)
  return trigger.type === 'time' && trigger.day === 'yesterday' ? addDays(today, -1) : today
}

/** A status change's id starts with its time, so the key finds a day's changes without an index of their own. */
function firstIdAt(instant: number): string {
  const time = instant.toString(16).padStart(12, '0')
  return `${time.slice(0, 8)}-${time.slice(8)}`
}

async function placedBetween(db: Db, from: number, to: number): Promise<Values> {
  const placed = db
    .selectFrom('orders')
    .where('inserted_at', '>=', from)
    .where('inserted_at', '<', to)
    .where('is_history', '=', 0)
  const orders = await placed.select(['status', 'total_price', 'discount']).execute()
  const sold = orders.filter(({ status }) => countsAsSale(status))
  const lines = await placed
    .innerJoin('order_items as item', 'item.order_id', 'orders.id')
    .select(['status', 'item.name', 'item.quantity_milli'])
    .execute()
  const byName = Map.groupBy(
    lines.filter(({ status }) => countsAsSale(status)),
    (line) => line.name,
  )
  const best = [...byName]
    .map(([name, same]) => ({ name, quantity: fromMilli(sum(same, (line) => line.quantity_milli)) }))
    .toSorted((one, other) => other.quantity - one.quantity || (one.name < other.name ? -1 : 1))
    .slice(0, BEST_SELLERS)
  return {
    placed_count: orders.filter(({ status }) => phaseOf(status) !== 'void').length,
    sold_count: sold.length,
    sales: sum(sold, (order) => order.total_price - order.discount),
    canceled_count: orders.filter(({ status }) => status === OrderStatus.Canceled).length,
    best_sellers: best.map(({ name, quantity }) => `${name} x${quantity}`).join(', '),
  }
}

async function movedBetween(db: Db, from: number, to: number): Promise<Values> {
  const moves = await db
    .selectFrom('order_status_history as step')
    .innerJoin('orders', 'orders.id', 'step.order_id')
    .select(['order_id', 'to_status'])
    .distinct()
    .where('step.id', '>=', firstIdAt(from))
    .where('step.id', '<', firstIdAt(to))
    .where('is_history', '=', 0)
    .where('received_at_shop', '=', 0)
    .execute()
  const count = (status: number): number => moves.filter((move) => move.to_status === status).length
  return {
    shipped_count: count(OrderStatus.Shipped),
    arrived_count: count(OrderStatus.Delivered),
    returning_count: count(OrderStatus.Returning),
  }
}

async function waitingNow(db: Db): Promise<Values> {
  const open = await db
    .selectFrom('orders')
    .select((row) => ['status', row.fn.countAll<number>().as('count')])
    .where('status', 'in', OPEN_STATUSES)
    .where('is_history', '=', 0)
    .groupBy('status')
    .execute()
  return {
    to_confirm_count: sum(open, ({ status, count }) => (countsAsSale(status) ? 0 : count)),
    to_ship_count: sum(open, ({ status, count }) => (countsAsSale(status) ? count : 0)),
  }
}

async function figuresOf(db: Db, day: Day, { timezone }: Shop): Promise<Values> {
  const [from, to] = [startOfDay(day, timezone), startOfDay(addDays(day, 1), timezone)]
  const money = await db
    .selectFrom('money_days')
    .select(['money_in', 'money_out'])
    .where('business_date', '=', day)
    .where('topic', 'in', ORDER_MONEY)
    .execute()
  return {
    day,
    ...(await placedBetween(db, from, to)),
    ...(await movedBetween(db, from, to)),
    ...(await waitingNow(db)),
    collected: sum(money, (row) => row.money_in - row.money_out),
  }
}

/** In the order of a summary's lines. */
export const DAY_FIGURES = {
  placed_count: 'number',
  sold_count: 'number',
  sales: 'money',
  canceled_count: 'number',
  collected: 'money',
  shipped_count: 'number',
  arrived_count: 'number',
  returning_count: 'number',
  to_confirm_count: 'number',
  to_ship_count: 'number',
  best_sellers: 'text',
} as const

export const daySource: SubjectSource = {
  fields: async (_db, { translator }) => fieldsOf(translator, { ...DAY_FIGURES, day: 'day' }),
  async read(db, days, { shop }) {
    const subjects = []
    for (const id of days)
      subjects.push({ id, label: formatDay(id, shop.format_date), values: await figuresOf(db, id, shop) })
    return subjects
  },
  samples: async (_db, { trigger, now, shop }) => [dayAt(trigger, now, shop)],
}
