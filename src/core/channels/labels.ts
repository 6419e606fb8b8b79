import { logActivity } from '../connections/activity'
import type { CommandContext } from '../engine/context'
import type { ShopEvent } from '../events'
import type { Db } from '../tables'

/** A fetched label is drawn later, on a desktop, so its connection's log hears only then that it was of no use. */
export async function noteUnreadableLabel(
  tx: Db,
  context: CommandContext,
  { order_id, tracking, outcome }: Extract<ShopEvent, { type: 'waybills.drawn' }>,
): Promise<void> {
  if (outcome !== 'unreadable' || !context.isAuthority) return
  const held = await tx
    .selectFrom('channel_orders')
    .select('connection_id')
    .where('order_id', '=', order_id)
    .where('has_label', '=', 1)
    .executeTakeFirst()
  if (!held) return
  await logActivity(tx, {
    id: context.newId(),
    connection_id: held.connection_id,
    at: context.now,
    label: 'channels.actions.fetchLabel',
    subject: tracking,
    job_id: null,
    count: null,
    problem: 'malformed',
    detail: '',
    failure: JSON.stringify({ success: false, message_code: 'bookings.problems.unreadableLabel' }),
    calls: '[]',
  })
}
