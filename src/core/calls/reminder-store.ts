import { delayMs, OPEN_REMINDERS, type ReminderKind, ReminderStatus } from '@shared/calls'
import { searchText } from '@shared/search'
import { type CommandContext, stamp } from '../engine/context'
import { insertRows } from '../engine/rows'
import { readSettings } from '../shop/settings'
import type { Db } from '../tables'
import type { CallTables, Reminder } from './tables'

/** It names an order, a customer, or just a phone. What is left out is taken from the order or the customer. */
export interface ReminderDraft {
  kind?: ReminderKind
  order_id?: string | null
  customer_id?: string | null
  name?: string
  /** Normalised. */
  phone?: string
  assignee_id?: string | null
  source?: number | null
  note?: string
  /** The default is the shop's telesales delay from now. */
  due_at?: number
}

export function searchTextOf({ name, phone, note }: Pick<Reminder, 'name' | 'phone' | 'note'>): string {
  return searchText([name, phone, note])
}

export async function nextCallAt(db: Db, now: number): Promise<number> {
  return now + delayMs((await readSettings(db)).telesales_config)
}

export function noteSteps(
  tx: Db,
  context: CommandContext,
  reminderIds: readonly string[],
  {
    status,
    outcome = null,
    note = '',
  }: { status: ReminderStatus } & Partial<Pick<CallTables['reminder_steps'], 'outcome' | 'note'>>,
): Promise<void> {
  const steps = reminderIds.map((reminder_id) => ({
    id: context.newId(),
    reminder_id,
    status,
    outcome,
    note,
    ...stamp(context),
  }))
  return insertRows(tx, 'reminder_steps', steps)
}

type Whom = Pick<Reminder, 'name' | 'phone'> & Partial<Pick<Reminder, 'assignee_id' | 'source'>>

async function whomOf(db: Db, { order_id, customer_id }: ReminderDraft): Promise<Whom | undefined> {
  if (order_id)
    return db
      .selectFrom('orders')
      .select(['bill_full_name as name', 'bill_phone_number as phone', 'assignee_id', 'source'])
      .where('id', '=', order_id)
      .executeTakeFirst()
  if (!customer_id) return { name: '', phone: '' }
  const customer = await db
    .selectFrom('customers')
    .selectAll()
    .where('id', '=', customer_id)
    .executeTakeFirst()
  return customer && { name: customer.name, phone: customer.phone ?? '' }
}

/**
 * Makes a reminder, unless the same one is still open: its id is then given back. It refuses nothing, so that a rule
 * never stops the sale that set it off, and gives undefined where there is no such record or no phone to ring.
 */
export async function remindToCall(
  tx: Db,
  context: CommandContext,
  draft: ReminderDraft,
): Promise<{ id: string; is_new: boolean } | undefined> {
  const whom = await whomOf(tx, draft)
  const phone = draft.phone || whom?.phone
  if (!whom || !phone) return undefined
  const { kind = 'reminder', order_id = null, note = '' } = draft
  const open = await tx
    .selectFrom('call_reminders')
    .selectAll()
    .where('phone', '=', phone)
    .where('status', 'in', OPEN_REMINDERS)
    .orderBy('id')
    .execute()
  const same = open.find((one) => one.kind === kind && one.order_id === order_id && one.note === note)
  if (same) return { id: same.id, is_new: false }
  const said = { name: draft.name || whom.name, phone, note }
  const id = context.newId('reminder')
  const status = ReminderStatus.Unprocessed
  await insertRows(tx, 'call_reminders', [
    {
      ...said,
      id,
      kind,
      status,
      order_id,
      assignee_id: draft.assignee_id === undefined ? (whom.assignee_id ?? null) : draft.assignee_id,
      source: draft.source ?? whom.source ?? null,
      due_at: draft.due_at ?? (await nextCallAt(tx, context.now)),
      attempts: 0,
      inserted_at: context.now,
      search_text: searchTextOf(said),
    },
  ])
  await noteSteps(tx, context, [id], { status })
  return { id, is_new: true }
}
