import { scale } from '@shared/arithmetic'
import { byId, unique } from '@shared/collections'
import { type Bought, meetsRule } from '@shared/customers/level-rules'
import { DELIVERED_STATUSES } from '@shared/customers/success-rate'
import { OrderStatus } from '@shared/order-status'
import { Can } from '@shared/permissions'
import { sql } from 'kysely'
import { z } from 'zod'
import { givenLevelId, readLevels } from '../customers/levels'
import type { CustomerGrade } from '../customers/tables'
import type { CommandContext } from '../engine/context'
import { command, query } from '../engine/entries'
import { Id } from '../engine/fields'
import { forKeys, saveRows } from '../engine/rows'
import type { ShopEvent } from '../events'
import type { FieldChange } from '../orders/edits'
import { ReturnStatus } from '../returns/tables'
import type { Db } from '../tables'
import { hasRows } from './ledger'

const REVIEWED_PER_STEP = 5000
const NOTHING_BOUGHT: Bought = { amount: 0, delivered_count: 0 }
const NET = sql<number>`sum(case when total_price > discount then total_price - discount else 0 end)`

/** The figures of the customers' profiles. They are read from the documents, because a hub has no index of them. */
async function boughtBy(db: Db, customerIds: readonly string[]): Promise<Map<string | null, Bought>> {
  const delivered = await forKeys(customerIds, (ids) =>
    db
      .selectFrom('orders')
      .select(['customer_id', NET.as('amount')])
      .select(sql<number>`count(*) - count(exchange_return_id)`.as('delivered_count'))
      .where('customer_id', 'in', ids)
      // As an expression it keeps SQLite from walking the index of statuses.
      .where(sql`status + 0`, 'in', [...DELIVERED_STATUSES])
      .groupBy('customer_id'),
  )
  const pieces = await forKeys(customerIds, (ids) =>
    db
      .selectFrom('orders')
      .innerJoin('order_items as item', 'item.order_id', 'orders.id')
      .select(['customer_id', 'item.total', 'item.discount', 'returned_milli', 'quantity_milli'])
      .where('customer_id', 'in', ids)
      .where(sql`status + 0`, '=', OrderStatus.PartlyReturned),
  )
  const documents = await forKeys(customerIds, (ids) =>
    db
      .selectFrom('returns')
      .select(['customer_id', NET.as('amount')])
      .where('customer_id', 'in', ids)
      .where('status', '!=', ReturnStatus.Canceled)
      .groupBy('customer_id'),
  )
  const sentBack = pieces.map(({ customer_id, total, discount, returned_milli, quantity_milli }) => ({
    customer_id,
    amount: scale(total, returned_milli, quantity_milli) - scale(discount, returned_milli, quantity_milli),
  }))
  const bought = new Map(delivered.map(({ customer_id, ...figures }) => [customer_id, figures]))
  for (const { customer_id, amount } of [...sentBack, ...documents]) {
    const figures = bought.get(customer_id)
    if (figures) figures.amount -= amount
  }
  return bought
}

/** Puts each customer on the highest level whose rule they meet, but never below one that staff gave. Returns those who moved. */
async function regrade(tx: Db, customerIds: readonly string[]): Promise<string[]> {
  const ladder = await readLevels(tx)
  const bought = await boughtBy(tx, customerIds)
  const grades = byId(
    await forKeys(customerIds, (ids) => tx.selectFrom('customer_grades').selectAll().where('id', 'in', ids)),
  )
  const moved: CustomerGrade[] = []
  const fallen: string[] = []
  for (const id of customerIds) {
    const grade = grades.get(id)
    const given = givenLevelId(grade)
    const figures = bought.get(id) ?? NOTHING_BOUGHT
    const level = ladder.findLast(({ id, rule }) => id === given || (rule && meetsRule(rule, figures)))
    if (level?.id === grade?.level_id) continue
    const isReached = level?.id !== given
    if (level)
      moved.push({
        id,
        level_id: level.id,
        is_reached: Number(isReached),
        given_level_id: isReached ? given : null,
      })
    else fallen.push(id)
  }
  await saveRows(tx, 'customer_grades', moved)
  await forKeys(fallen, (ids) => tx.deleteFrom('customer_grades').where('id', 'in', ids))
  return [...moved.map(({ id }) => id), ...fallen]
}

/** Whose orders these were until this command gave them to someone else. */
async function formerBuyers(db: Db, orderIds: readonly string[], now: number): Promise<string[]> {
  const edits = await forKeys(orderIds, (ids) =>
    db.selectFrom('order_edits').select('changes').where('order_id', 'in', ids).where('at', '=', now),
  )
  return edits
    .flatMap(({ changes }): FieldChange[] => JSON.parse(changes))
    .flatMap(({ field, from }) => (field === 'customer_id' && from ? String(from) : []))
}

function documentsIn(event: ShopEvent): string[] {
  if (event.type === 'sales.changed') return event.ids
  // History moves no money, and so is told of in this way alone.
  if (event.type !== 'orders.moved') return []
  return event.changes.flatMap(({ order_id, to_status }) =>
    DELIVERED_STATUSES.includes(to_status) ? order_id : [],
  )
}

export async function followLevels(
  tx: Db,
  { now, emit }: CommandContext,
  events: readonly ShopEvent[],
): Promise<void> {
  const documentIds = events.flatMap(documentsIn)
  const customerIds = events.flatMap((event) => (event.type === 'customers.merged' ? event.survivor_id : []))
  if (documentIds.length + customerIds.length === 0 || !(await hasRows(tx, 'level_rules'))) return
  for (const table of ['orders', 'returns'] as const) {
    const rows = await forKeys(documentIds, (ids) =>
      tx.selectFrom(table).select('customer_id').where('id', 'in', ids),
    )
    customerIds.push(...rows.flatMap(({ customer_id }) => customer_id ?? []))
  }
  const editedIds = events.flatMap((event) => (event.type === 'orders.edited' ? event.ids : []))
  const ids = await regrade(tx, unique([...customerIds, ...(await formerBuyers(tx, editedIds, now))]).sort())
  if (ids.length > 0) emit({ type: 'customers.levelled', ids })
}

/** Applies the rules to the customers after `after`, a short step at a time. `next` is null after the last. */
const review = command({
  name: 'customers.reviewLevels',
  kind: 'online',
  needs: Can.ManageSettings,
  input: z.strictObject({ after: Id.optional() }),
  async run(tx, { after = '' }) {
    const step = tx
      .selectFrom('customers')
      .select('id')
      .where('id', '>', after)
      .orderBy('id')
      .limit(REVIEWED_PER_STEP)
    const ids = (await step.execute()).map(({ id }) => id)
    const next = ids.length < REVIEWED_PER_STEP ? null : (ids.at(-1) ?? null)
    return { reviewed: ids.length, moved: (await regrade(tx, ids)).length, next }
  },
})

/** How a customer came by their level, and what the next one with a rule still takes. */
const progress = query({
  name: 'customers.levelProgress',
  needs: Can.ViewCustomers,
  reads: ['customer_grades', 'customer_levels', 'level_rules', 'orders', 'returns'],
  input: z.strictObject({ customer_id: Id }),
  async run(db, { customer_id }) {
    const grade = await db
      .selectFrom('customer_grades')
      .selectAll()
      .where('id', '=', customer_id)
      .executeTakeFirst()
    const ladder = await readLevels(db)
    const above = ladder.slice(ladder.findIndex(({ id }) => id === grade?.level_id) + 1)
    const { name = '', rule } = above.find((level) => level.rule) ?? {}
    const { amount, delivered_count } = (await boughtBy(db, [customer_id])).get(customer_id) ?? NOTHING_BOUGHT
    const lacking = rule && {
      ...rule,
      least_amount: Math.max(0, rule.least_amount - amount),
      least_orders: Math.max(0, rule.least_orders - delivered_count),
    }
    const isMet = rule ? meetsRule(rule, { amount, delivered_count }) : false
    return { is_reached: grade?.is_reached === 1, next: lacking ? { name, lacking, is_met: isMet } : null }
  },
})

export const levelRuleEntries = [review, progress] as const
