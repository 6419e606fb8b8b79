import { defined } from '@shared/collections'
import { businessDate, startOfDay } from '@shared/dates'
import { fieldRefusal, refusal } from '@shared/failure'
import { isKnownSource } from '@shared/order-sources'
import { Can } from '@shared/permissions'
import { CanThere } from '@shared/warehouse-permissions'
import { z } from 'zod'
import { requireThere } from '../access/require-there'
import type { CommandContext } from '../engine/context'
import { command } from '../engine/entries'
import { Day, Id, text } from '../engine/fields'
import { orderLabel, requireOrder } from '../orders/store'
import type { Db } from '../tables'
import {
  BLANK_EVALUATION,
  type EvaluationFacts,
  findEvaluation,
  Rating,
  saveEvaluation,
  Words,
} from './store'
import type { Evaluation } from './tables'

async function requireEvaluation(db: Db, { actor }: CommandContext, id: string): Promise<Evaluation> {
  const evaluation = await findEvaluation(db, id)
  if (!evaluation) throw refusal('errors.changedMeanwhile')
  if (actor.warehouses && evaluation.order_id) {
    const { order } = await requireOrder(db, evaluation.order_id)
    await requireThere(db, actor, order.warehouse_id, CanThere.ViewOrders)
  }
  return evaluation
}

/** What an evaluation takes from its order, and from the line that it rates. */
async function ofOrder(
  db: Db,
  orderId: string,
  variationId: string | null | undefined,
): Promise<Partial<EvaluationFacts>> {
  const { order, items } = await requireOrder(db, orderId)
  const linked = {
    order_id: order.id,
    order_code: orderLabel(order),
    buyer_name: order.bill_full_name,
    source: order.source,
  }
  if (variationId === undefined) return linked
  const item = items.find(({ variation_id }) => variation_id === variationId)
  if (variationId && !item) throw fieldRefusal('variation_id', 'evaluations.errors.notInOrder')
  return { ...linked, variation_id: variationId, product_name: item?.name ?? '' }
}

/** What is left out stays as it is, or in a new one comes from its order. */
const save = command({
  name: 'evaluations.save',
  kind: 'request',
  needs: Can.ManageOrders,
  input: z.strictObject({
    id: Id.optional(),
    order_id: Id.optional(),
    /** One of the order's; null rates the whole order. */
    variation_id: Id.nullable().optional(),
    rating: Rating,
    comment: Words.optional(),
    buyer_name: text(250).optional(),
    source: z.int().refine(isKnownSource).nullable().optional(),
    day: Day.optional(),
  }),
  async run(tx, { id, order_id, variation_id, day, ...said }, context) {
    const { timezone } = context.shop
    if (day && day > context.businessDate) throw fieldRefusal('day', 'calls.errors.inTheFuture')
    const before = id
      ? await requireEvaluation(tx, context, id)
      : { ...BLANK_EVALUATION, id: context.newId('evaluation'), rated_at: context.now }
    const linked = order_id ? await ofOrder(tx, order_id, variation_id) : {}
    const rated_at =
      day && day !== businessDate(before.rated_at, timezone) ? startOfDay(day, timezone) : before.rated_at
    await saveEvaluation(tx, context, {
      ...before,
      ...linked,
      ...defined(said),
      rating: said.rating,
      rated_at,
    })
    return { id: before.id }
  },
})

/** An empty reply takes the last one back. */
const answer = command({
  name: 'evaluations.reply',
  kind: 'request',
  needs: Can.ManageOrders,
  input: z.strictObject({ id: Id, reply: Words }),
  async run(tx, { id, reply }, context) {
    const by = reply
      ? { replied_by: context.actor.id, replied_at: context.now }
      : { replied_by: null, replied_at: null }
    await saveEvaluation(tx, context, { ...(await requireEvaluation(tx, context, id)), reply, ...by })
    return { id }
  },
})

/** A removed one counts in no average, and importing it again does not bring it back. */
const setRemoved = command({
  name: 'evaluations.setRemoved',
  kind: 'request',
  needs: Can.ManageOrders,
  input: z.strictObject({ id: Id, is_removed: z.boolean() }),
  async run(tx, { id, is_removed }, context) {
    await saveEvaluation(tx, context, {
      ...(await requireEvaluation(tx, context, id)),
      is_removed: Number(is_removed),
    })
    return { id }
  },
})

export const evaluationCommands = [save, answer, setRemoved] as const
