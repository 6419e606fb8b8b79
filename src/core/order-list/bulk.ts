import { unique } from '@shared/collections'
import { type Failure, Refusal, refusal } from '@shared/failure'
import { ORDERS_PER_BULK_STEP, UNCONFIRMED_STATUSES } from '@shared/order-filters'
import { OrderStatus } from '@shared/order-status'
import { Can } from '@shared/permissions'
import { sql } from 'kysely'
import { z } from 'zod'
import { requirePermission } from '../engine/admit'
import type { CommandContext } from '../engine/context'
import { command } from '../engine/entries'
import { Id, text } from '../engine/fields'
import type { ShopEvent } from '../events'
import { requireTaker } from '../orders/assignee'
import { changeStatus, KnownStatus } from '../orders/change-status'
import { editOrder } from '../orders/edits'
import { orderLabel } from '../orders/store'
import type { Order } from '../orders/tables'
import { chooseTags, tagIdsByOrder } from '../orders/tags'
import type { Db } from '../tables'
import { orderTakers, rotationStaff, takeTurn } from './rotation'

const TagIds = z.array(text(50)).max(100).default([])

const BulkAction = z.discriminatedUnion('type', [
  /** Unlike a move to "confirmed", it never takes back an order that has gone further. */
  z.strictObject({ type: z.literal('confirm') }),
  z.strictObject({ type: z.literal('move'), to: KnownStatus }),
  z.strictObject({ type: z.literal('assign'), user_id: Id.nullable() }),
  z.strictObject({
    type: z.literal('rotate'),
    user_ids: z.array(Id).max(1000).optional(),
    keep_assigned: z.boolean().default(true),
  }),
  z.strictObject({ type: z.literal('tag'), add: TagIds, remove: TagIds }),
])

export type BulkAction = z.input<typeof BulkAction>

export interface BulkResult {
  order_id: string
  /** Absent for an order that does not exist. */
  order?: Pick<Order, 'display_id' | 'bill_full_name' | 'status' | 'assignee_id'>
  outcome: 'done' | 'unchanged' | 'refused'
  failure?: Failure
}

type Step = (order: Order, context: CommandContext) => Promise<unknown>

const CONFIRMABLE = [
  ...UNCONFIRMED_STATUSES,
  OrderStatus.Restocking,
  OrderStatus.Ordered,
  OrderStatus.Confirmed,
]

/** Checks what holds for all of the orders, and returns what is done to each. */
async function stepOf(tx: Db, action: z.output<typeof BulkAction>, whole: CommandContext): Promise<Step> {
  switch (action.type) {
    case 'confirm':
      return async (order, context) => {
        if (!CONFIRMABLE.includes(order.status)) {
          throw refusal('orderList.errors.notAwaiting', { order: orderLabel(order), status: order.status })
        }
        await changeStatus.run(tx, { order_ids: [order.id], to: OrderStatus.Confirmed }, context)
      }
    case 'move':
      return (order, context) => changeStatus.run(tx, { order_ids: [order.id], to: action.to }, context)
    case 'assign':
      if (action.user_id && action.user_id !== whole.actor.id)
        requirePermission(whole.actor, Can.AssignOrders)
      if (action.user_id && !(await orderTakers(tx)).includes(action.user_id)) {
        throw refusal('orderList.errors.takesNoOrders')
      }
      return async (order, context) => {
        const isAnothers = order.assignee_id !== null && order.assignee_id !== context.actor.id
        if (isAnothers) requirePermission(context.actor, Can.AssignOrders)
        if (action.user_id) await requireTaker(tx, action.user_id, order.warehouse_id)
        await editOrder(tx, context, order, { assignee_id: action.user_id })
      }
    case 'rotate': {
      requirePermission(whole.actor, Can.AssignOrders)
      const staff = await rotationStaff(tx, whole, action.user_ids)
      return async (order, context) => {
        if (action.keep_assigned && order.assignee_id) return
        await editOrder(tx, context, order, { assignee_id: await takeTurn(tx, staff, order.warehouse_id) })
      }
    }
    case 'tag':
      return async (order, context) => {
        const had = (await tagIdsByOrder(tx, [order.id])).get(order.id) ?? []
        const chosen = [...had.filter((id) => !action.remove.includes(id)), ...action.add]
        await editOrder(tx, context, order, {}, await chooseTags(tx, context, order.id, chosen))
      }
  }
}

/** Runs work so that a refusal takes back its rows and its events, and nothing else of the command. */
async function attempt(
  tx: Db,
  context: CommandContext,
  work: (context: CommandContext) => Promise<unknown>,
): Promise<Failure | undefined> {
  const events: ShopEvent[] = []
  let failure: Failure | undefined
  await sql`savepoint one_order`.execute(tx)
  try {
    await work({ ...context, emit: (event) => events.push(event) })
    for (const event of events) context.emit(event)
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    await sql`rollback to savepoint one_order`.execute(tx)
    failure = error.failure
  }
  await sql`release savepoint one_order`.execute(tx)
  return failure
}

async function applyTo(tx: Db, context: CommandContext, order_id: string, step: Step): Promise<BulkResult> {
  const stored = tx.selectFrom('orders').where('id', '=', order_id)
  const before = await stored.selectAll().executeTakeFirst()
  if (!before) {
    const { failure } = refusal('orders.errors.notFound', { order: order_id })
    return { order_id, outcome: 'refused', failure }
  }
  const failure = await attempt(tx, context, (own) => step(before, own))
  const { revision, ...order } = await stored
    .select(['revision', 'display_id', 'bill_full_name', 'status', 'assignee_id'])
    .executeTakeFirstOrThrow()
  if (failure) return { order_id, order, outcome: 'refused', failure }
  return { order_id, order, outcome: revision === before.revision ? 'unchanged' : 'done' }
}

/** Does one thing to each order in turn. An order that is refused never holds up the others. */
export const bulk = command({
  name: 'orders.bulk',
  kind: 'request',
  needs: Can.ManageOrders,
  input: z.strictObject({ order_ids: z.array(Id).min(1).max(ORDERS_PER_BULK_STEP), action: BulkAction }),
  async run(tx, { order_ids, action }, context) {
    const step = await stepOf(tx, action, context)
    const results: BulkResult[] = []
    for (const id of unique(order_ids)) results.push(await applyTo(tx, context, id, step))
    return results
  },
})
