import {
  OPEN_REMINDERS,
  REMINDER_KINDS,
  REMINDER_OUTCOMES,
  ReminderStatus,
  STATUS_AFTER,
} from '@shared/calls'
import { defined, unique } from '@shared/collections'
import { fieldRefusal, refusal } from '@shared/failure'
import { isKnownSource } from '@shared/order-sources'
import { Can, may } from '@shared/permissions'
import { CanThere } from '@shared/warehouse-permissions'
import { z } from 'zod'
import { requireThere } from '../access/require-there'
import { requirePermission } from '../engine/admit'
import type { CommandContext } from '../engine/context'
import { command } from '../engine/entries'
import { Code, Id, text } from '../engine/fields'
import { forKeys, saveRows } from '../engine/rows'
import { requireOrder } from '../orders/store'
import { typedPhone } from '../shop/typed-phone'
import { findActor } from '../staff/store'
import type { Db } from '../tables'
import { Instant, logOwnCall } from './record-store'
import { nextCallAt, noteSteps, remindToCall, searchTextOf } from './reminder-store'
import type { Reminder } from './tables'

const Ids = z.array(Id).min(1).max(1000)

const Details = z
  .strictObject({
    name: text(250),
    phone: Code,
    source: z.int().refine(isKnownSource).nullable(),
    assignee_id: Id.nullable(),
    note: text(1000),
    due_at: Instant,
  })
  .partial()

/** One about an order is for those who may see that order. */
async function requireReminders(
  db: Db,
  { actor }: CommandContext,
  ids: readonly string[],
): Promise<Reminder[]> {
  const reminders = await forKeys(ids, (some) =>
    db.selectFrom('call_reminders').selectAll().where('id', 'in', some).orderBy('id'),
  )
  if (reminders.length < unique(ids).length) throw refusal('errors.changedMeanwhile')
  const orders = await forKeys(
    actor.warehouses ? reminders.flatMap(({ order_id }) => order_id ?? []) : [],
    (some) => db.selectFrom('orders').select('warehouse_id').where('id', 'in', some),
  )
  for (const { warehouse_id } of orders) await requireThere(db, actor, warehouse_id, CanThere.ViewOrders)
  return reminders
}

/** As with orders, anyone may take or give up their own, and giving work to another or taking theirs is a right. */
async function admitAssignee(
  db: Db,
  { actor }: CommandContext,
  from: string | null,
  to: string | null,
): Promise<void> {
  if (from === to) return
  if ([from, to].some((id) => id !== null && id !== actor.id)) requirePermission(actor, Can.AssignOrders)
  if (to === null) return
  const assignee = await findActor(db, to)
  if (!assignee || !may(assignee, Can.ManageOrders))
    throw fieldRefusal('assignee_id', 'orders.errors.cannotTakeOrders')
}

const create = command({
  name: 'reminders.create',
  kind: 'request',
  needs: Can.ManageOrders,
  input: Details.extend({
    kind: z.enum(REMINDER_KINDS),
    order_id: Id.optional(),
    customer_id: Id.optional(),
  }),
  async run(tx, input, context) {
    if (input.order_id) await requireOrder(tx, input.order_id)
    await admitAssignee(tx, context, null, input.assignee_id ?? null)
    const phone = typedPhone(input.phone ?? '', context.shop, 'phone')
    const made = await remindToCall(tx, context, { ...input, phone })
    if (!made) throw fieldRefusal('phone', 'calls.errors.needsPhone')
    if (!made.is_new) throw fieldRefusal('note', 'calls.errors.alreadyOpen')
    return { id: made.id }
  },
})

const update = command({
  name: 'reminders.update',
  kind: 'request',
  needs: Can.ManageOrders,
  input: Details.extend({ id: Id }),
  async run(tx, { id, ...details }, context) {
    for (const before of await requireReminders(tx, context, [id])) {
      const after = { ...before, ...defined(details) }
      if (after.phone !== before.phone) after.phone = typedPhone(after.phone, context.shop, 'phone')
      if (!after.phone) throw fieldRefusal('phone', 'calls.errors.needsPhone')
      await admitAssignee(tx, context, before.assignee_id, after.assignee_id)
      await saveRows(tx, 'call_reminders', [{ ...after, search_text: searchTextOf(after) }])
    }
    return { id }
  },
})

/** One that is not settled comes due again after the shop's delay, or when the buyer asked. */
const recordCall = command({
  name: 'reminders.recordCall',
  kind: 'fact',
  needs: Can.ManageOrders,
  input: z.strictObject({
    id: Id,
    outcome: z.enum(REMINDER_OUTCOMES),
    note: text(1000).default(''),
    due_at: Instant.optional(),
  }),
  async run(tx, { id, outcome, note, due_at }, context) {
    for (const before of await requireReminders(tx, context, [id])) {
      const isOpen = OPEN_REMINDERS.includes(before.status)
      // A call from a station that had not heard of it is noted, and reopens nothing.
      if (!isOpen) context.conflict(refusal('calls.errors.closed'))
      const status = isOpen ? STATUS_AFTER[outcome] : before.status
      const goesOn = status === ReminderStatus.Processing
      const after = {
        ...before,
        status,
        attempts: before.attempts + 1,
        assignee_id: before.assignee_id ?? context.actor.id,
        due_at: goesOn ? (due_at ?? (await nextCallAt(tx, context.now))) : before.due_at,
      }
      await saveRows(tx, 'call_reminders', [after])
      await noteSteps(tx, context, [id], { status, outcome, note })
      const type =
        (outcome === 'no_answer' && 'missed') || (outcome === 'wrong_number' ? 'failed' : 'answered')
      await logOwnCall(tx, context, { phone: before.phone, order_id: before.order_id, type, note })
    }
    return { id }
  },
})

/** For removing, bringing back or correcting. One that is opened again is due at once. */
const setStatus = command({
  name: 'reminders.setStatus',
  kind: 'request',
  needs: Can.ManageOrders,
  input: z.strictObject({ ids: Ids, to_status: z.enum(ReminderStatus) }),
  async run(tx, { ids, to_status: status }, context) {
    const moving = (await requireReminders(tx, context, ids)).filter((one) => one.status !== status)
    const isReopened = (one: Reminder): boolean =>
      OPEN_REMINDERS.includes(status) && !OPEN_REMINDERS.includes(one.status)
    await saveRows(
      tx,
      'call_reminders',
      moving.map((one) => ({ ...one, status, due_at: isReopened(one) ? context.now : one.due_at })),
    )
    await noteSteps(
      tx,
      context,
      moving.map(({ id }) => id),
      { status },
    )
    return { moved: moving.length }
  },
})

const assign = command({
  name: 'reminders.assign',
  kind: 'request',
  needs: Can.ManageOrders,
  input: z.strictObject({ ids: Ids, assignee_id: Id.nullable() }),
  async run(tx, { ids, assignee_id }, context) {
    const moving = (await requireReminders(tx, context, ids)).filter((one) => one.assignee_id !== assignee_id)
    for (const from of unique(moving.map((one) => one.assignee_id)))
      await admitAssignee(tx, context, from, assignee_id)
    await saveRows(
      tx,
      'call_reminders',
      moving.map((one) => ({ ...one, assignee_id })),
    )
    return { moved: moving.length }
  },
})

export const reminderCommands = [create, update, recordCall, setStatus, assign] as const
