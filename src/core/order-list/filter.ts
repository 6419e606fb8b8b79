import { addDays, startOfDay } from '@shared/dates'
import { NOBODY, type Range, RISKS } from '@shared/order-filters'
import { NO_SOURCE } from '@shared/order-sources'
import { OrderStatus } from '@shared/order-status'
import { RESTORE_WINDOW_MS } from '@shared/order-transitions'
import type { SelectQueryBuilder } from 'kysely'
import { z } from 'zod'
import type { QueryContext } from '../engine/entries'
import { Count, Day, Id, text } from '../engine/fields'
import type { Db, Tables } from '../tables'

function choices<Choice extends z.ZodType>(choice: Choice): z.ZodOptional<z.ZodArray<Choice>> {
  return z.array(choice).max(500).optional()
}

/** At least `min`, at most `max`, or between the two. */
function range(bound: z.ZodType<number, number>): z.ZodOptional<z.ZodType<Range, Range>> {
  return z.strictObject({ min: bound.optional(), max: bound.optional() }).optional()
}

const Person = z.union([Id, z.literal(NOBODY)])
const Origin = z.strictObject({ source: z.int(), account: text(100).optional() })

/** What narrows the list besides its tab, days and search. An empty list of choices lets every order pass. */
export const Criteria = z.strictObject({
  /** A root stands for all of its orders, and a node also for the nodes below it. */
  sources: z
    .strictObject({
      chosen: z.array(z.union([z.literal(NO_SOURCE), Origin])).max(500),
      exclude: z.boolean().default(false),
    })
    .optional(),
  /** Partner ids, `NO_CARRIER`, or `name:` before a name that a file gave. */
  carriers: choices(text(300)),
  shipment_states: choices(text(50)),
  tags: z.strictObject({ ids: z.array(text(50)).max(100), match: z.enum(['any', 'all', 'none']) }).optional(),
  assignees: choices(Person),
  marketers: choices(Person),
  creators: choices(Id),
  warehouses: choices(Id),
  attributes: z
    .strictObject({
      chosen: z.array(z.strictObject({ name: text(250), value: text(250) })).max(20),
      match: z.enum(['any', 'all']),
      /** Has a piece with this many attributes; 0 for one with none. */
      count: z.int().min(0).max(100).optional(),
    })
    .optional(),
  pieces: range(Count),
  /** The buyer's, in percent. A buyer without finished orders has none. */
  success_rate: range(z.int().min(0).max(100)),
  /** Of the orders that wait to be confirmed: those with no risk, with any, or with one. */
  review: z.enum(['clean', 'risky', ...RISKS]).optional(),
})

export type Criteria = z.output<typeof Criteria>

export const OrderFilter = Criteria.extend({
  /** With none named, every order that is not removed. */
  statuses: z.array(z.int()).max(50).default([]),
  search: text(200).default(''),
  from: Day.optional(),
  to: Day.optional(),
  oldest_first: z.boolean().optional(),
})

export type OrderFilter = z.output<typeof OrderFilter>

export function hasCriteria(filter: OrderFilter): boolean {
  return Criteria.keyof().options.some((name) => filter[name] !== undefined)
}

export function inTab({ statuses }: OrderFilter, status: number): boolean {
  return statuses.length > 0 ? statuses.includes(status) : status !== OrderStatus.Removed
}

export type OrderSelection = SelectQueryBuilder<Tables, 'orders', object>

/** The orders that pass a filter's statuses and days. Its search and criteria are applied apart, through the index. */
export function filteredOrders(db: Db, filter: OrderFilter, { shop, now }: QueryContext): OrderSelection {
  let orders: OrderSelection = db.selectFrom('orders')
  if (filter.from) orders = orders.where('orders.inserted_at', '>=', startOfDay(filter.from, shop.timezone))
  if (filter.to)
    orders = orders.where('orders.inserted_at', '<', startOfDay(addDays(filter.to, 1), shop.timezone))
  if (filter.statuses.length === 0) return orders.where('orders.status', '!=', OrderStatus.Removed)
  orders = orders.where('orders.status', 'in', filter.statuses)
  if (!filter.statuses.includes(OrderStatus.Removed)) return orders
  return orders.where((row) =>
    row.or([
      row('orders.status', '!=', OrderStatus.Removed),
      row('orders.status_changed_at', '>=', now - RESTORE_WINDOW_MS),
    ]),
  )
}
