import { OPEN_REMINDERS } from '@shared/calls'
import { DAY_MS } from '@shared/dates'
import type { Db } from '../tables'

const LATEST_MS = 7 * DAY_MS

/** The open reminders whose time has come, each under a key that is new whenever it comes due again. */
export async function dueReminders(
  db: Db,
  now: number,
): Promise<{ record_id: string; key: string; label: string; warehouse_id?: string }[]> {
  const due = await db
    .selectFrom('call_reminders as reminder')
    .leftJoin('orders', 'orders.id', 'order_id')
    .select(['reminder.id', 'name', 'reminder.note', 'due_at', 'warehouse_id'])
    .where('reminder.status', 'in', OPEN_REMINDERS)
    .where((row) => row.between('due_at', now - LATEST_MS, now))
    .orderBy('due_at')
    .execute()
  return due.map(({ id, name, note, due_at, warehouse_id }) => ({
    record_id: id,
    key: `${id} ${due_at}`,
    label: [name, note].filter(Boolean).join(' · '),
    warehouse_id: warehouse_id ?? undefined,
  }))
}
