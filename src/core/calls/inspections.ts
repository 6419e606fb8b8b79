import { passesInspectorCheck } from '@shared/call-inspection'
import { INSPECTION_VERDICTS } from '@shared/calls'
import { fieldRefusal, refusal } from '@shared/failure'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { requirePermission } from '../engine/admit'
import { type CommandContext, stamp } from '../engine/context'
import { command, query } from '../engine/entries'
import { Id, page, text } from '../engine/fields'
import { saveRows } from '../engine/rows'
import { orderLabel, requireOrder } from '../orders/store'
import { CallSettings, NoticeSettings, readSettings, saveSettings } from '../shop/settings'
import { refuseUnknownUsers } from '../staff/store'
import type { Db } from '../tables'
import type { CallTables } from './tables'

function inspectionOf(db: Db, orderId: string): Promise<CallTables['order_inspections'] | undefined> {
  return db.selectFrom('order_inspections').selectAll().where('id', '=', orderId).executeTakeFirst()
}

async function requireInspectorCheck(
  db: Db,
  { actor }: CommandContext,
  orderId: string,
  inspectorId?: string,
): Promise<void> {
  const { order } = await requireOrder(db, orderId)
  if (!passesInspectorCheck(actor, inspectorId, (await readSettings(db)).call_inspection_configs))
    throw refusal('calls.inspection.taken', { order: orderLabel(order) })
}

const configure = command({
  name: 'calls.configure',
  kind: 'online',
  needs: Can.ManageSettings,
  input: CallSettings.extend(NoticeSettings.pick({ telesales_config: true }).shape).partial(),
  async run(tx, input) {
    await refuseUnknownUsers(tx, input.call_inspection_configs?.staff_users ?? [])
    await saveSettings(tx, input)
  },
})

/** Another inspector starts without the last one's verdict. */
const setInspector = command({
  name: 'inspections.setInspector',
  kind: 'request',
  needs: Can.ManageOrders,
  input: z.strictObject({ order_id: Id, inspector_id: Id.nullable() }),
  async run(tx, { order_id: id, inspector_id }, context) {
    const before = await inspectionOf(tx, id)
    if (inspector_id === (before?.inspector_id ?? null)) return { id }
    await requireInspectorCheck(tx, context, id, before?.inspector_id)
    if (inspector_id === null) await tx.deleteFrom('order_inspections').where('id', '=', id).execute()
    else {
      const { staff_users } = (await readSettings(tx)).call_inspection_configs
      if (!staff_users.includes(inspector_id))
        throw fieldRefusal('inspector_id', 'calls.inspection.notAnInspector')
      await saveRows(tx, 'order_inspections', [
        { id, inspector_id, verdict: null, note: '', ...stamp(context) },
      ])
    }
    return { id }
  },
})

/** The verdict is the order's own inspector's, or that of someone who manages the settings. */
const judge = command({
  name: 'inspections.judge',
  kind: 'request',
  needs: Can.ManageOrders,
  input: z.strictObject({ order_id: Id, verdict: z.enum(INSPECTION_VERDICTS), note: text(1000).default('') }),
  async run(tx, { order_id: id, verdict, note }, context) {
    const inspection = await inspectionOf(tx, id)
    if (!inspection) throw refusal('calls.inspection.noInspector')
    if (inspection.inspector_id !== context.actor.id) requirePermission(context.actor, Can.ManageSettings)
    if (verdict === 'failed' && !note) throw fieldRefusal('note', 'calls.inspection.needsReason')
    await saveRows(tx, 'order_inspections', [{ ...inspection, verdict, note, ...stamp(context) }])
    return { id }
  },
})

const list = query({
  name: 'inspections.page',
  needs: Can.ManageOrders,
  reads: ['order_inspections'],
  input: z.strictObject({
    order_id: Id.optional(),
    inspector_id: Id.optional(),
    /** Null for those that have none yet. */
    verdict: z.enum(INSPECTION_VERDICTS).nullable().optional(),
    ...page,
  }),
  async run(db, { order_id, inspector_id, verdict, offset, limit }) {
    let found = db.selectFrom('order_inspections as inspection')
    if (order_id) found = found.where('inspection.id', '=', order_id)
    if (inspector_id) found = found.where('inspector_id', '=', inspector_id)
    if (verdict !== undefined) found = found.where('verdict', verdict ? '=' : 'is', verdict)
    const { total } = await found
      .select(({ fn }) => fn.countAll<number>().as('total'))
      .executeTakeFirstOrThrow()
    const rows = await found
      .innerJoin('orders', 'orders.id', 'inspection.id')
      .innerJoin('users as inspector', 'inspector.id', 'inspector_id')
      .leftJoin('users as assignee', 'assignee.id', 'assignee_id')
      .select([
        'inspection.id',
        'inspector_id',
        'verdict',
        'inspection.note',
        'at',
        'display_id',
        'bill_full_name',
      ])
      .select(['inspector.name as inspector_name', 'assignee.name as assignee_name'])
      .orderBy('at', 'desc')
      .orderBy('inspection.id')
      .limit(limit)
      .offset(offset)
      .execute()
    return { total, rows }
  },
})

export const inspectionEntries = [configure, setInspector, judge, list] as const
