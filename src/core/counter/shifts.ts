import { fieldRefusal, refusal } from '@shared/failure'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { type CommandContext, stamp } from '../engine/context'
import { command } from '../engine/entries'
import { Amount, Id, text } from '../engine/fields'
import { insertRows } from '../engine/rows'
import { postMoney } from '../money/ledger'
import { openShiftId } from '../money/open-shift'
import { queueCounterJob } from '../printing/counter-jobs'
import type { Db } from '../tables'
import { cashOnUnfinishedSales } from './carts'
import { reportShift } from './shift-report'
import type { DrawerEvent } from './tables'

const Reason = text(250)
/** Beyond this share of what the drawer should hold, a count is more likely mistyped than right. */
const LARGE_DIFFERENCE = 0.1

/** The float is cash that the shop already has, so it moves no money. */
const openShift = command({
  name: 'counter.openShift',
  kind: 'fact',
  needs: Can.ManageOrders,
  input: z.strictObject({ opening_float: Amount }),
  async run(tx, { opening_float }, { actor, now, newId, stationId, conflict }) {
    const open = await openShiftId(tx, stationId)
    if (open) {
      conflict(refusal('counter.errors.shiftOpen'))
      return { id: open }
    }
    const id = newId()
    await insertRows(tx, 'counter_shifts', [
      { id, station_id: stationId, opened_by: actor.id, opened_at: now, opening_float, note: '' },
    ])
    return { id }
  },
})

async function openDrawerFor(
  tx: Db,
  context: CommandContext,
  event: Pick<DrawerEvent, 'shift_id' | 'kind' | 'amount' | 'reason'>,
): Promise<{ id: string; opens_drawer: boolean }> {
  const id = context.newId()
  await insertRows(tx, 'drawer_events', [{ id, ...event, ...stamp(context) }])
  return { id, opens_drawer: await queueCounterJob(tx, context, { opensDrawer: true }) }
}

const moveCash = command({
  name: 'counter.moveCash',
  kind: 'fact',
  needs: Can.ManageOrders,
  input: z.strictObject({
    kind: z.enum(['cash_in', 'cash_out']),
    amount: Amount.positive(),
    reason: Reason.min(1),
  }),
  async run(tx, { kind, reason, ...input }, context) {
    const shift_id = await openShiftId(tx, context.stationId)
    if (!shift_id) context.conflict(refusal('counter.errors.noShift'))
    const amount = kind === 'cash_in' ? input.amount : -input.amount
    if (shift_id && kind === 'cash_out') {
      const { expected } = await reportShift(tx, shift_id)
      if (input.amount > expected)
        context.conflict(fieldRefusal('amount', 'counter.errors.moreThanInDrawer', { expected }))
    }
    const event = await openDrawerFor(tx, context, { shift_id, kind, amount, reason })
    await postMoney(tx, context, [{ kind, method: 'cash', amount, document_id: event.id }])
    return event
  },
})

const noSale = command({
  name: 'counter.noSale',
  kind: 'fact',
  needs: Can.ManageOrders,
  input: z.strictObject({ reason: Reason.default('') }),
  async run(tx, { reason }, context) {
    return openDrawerFor(tx, context, {
      shift_id: await openShiftId(tx, context.stationId),
      kind: 'no_sale',
      amount: 0,
      reason,
    })
  },
})

const closeShift = command({
  name: 'counter.closeShift',
  kind: 'fact',
  needs: Can.ManageOrders,
  input: z.strictObject({ shift_id: Id, counted: Amount, note: Reason.default('') }),
  async run(tx, { shift_id, counted, note }, context) {
    if (shift_id !== (await openShiftId(tx, context.stationId))) {
      context.conflict(refusal('counter.errors.noShift'))
      return { expected: counted, counted, difference: 0 }
    }
    // Unfinished sales are this station's own, and only as they stood then.
    const amount = context.isFirstRun ? await cashOnUnfinishedSales(tx) : 0
    if (amount > 0) throw refusal('counter.errors.unfinishedCash', { amount })
    const { expected } = await reportShift(tx, shift_id)
    const difference = counted - expected
    if (!note && Math.abs(difference) > expected * LARGE_DIFFERENCE)
      context.conflict(
        fieldRefusal('note', 'counter.errors.explainDifference', { amount: Math.abs(difference) }),
      )
    await postMoney(tx, context, [
      { kind: 'cash_difference', method: 'cash', amount: difference, document_id: shift_id },
    ])
    await tx
      .updateTable('counter_shifts')
      .set({ closed_by: context.actor.id, closed_at: context.now, expected, counted, note })
      .where('id', '=', shift_id)
      .execute()
    return { expected, counted, difference }
  },
})

export const shiftEntries = [openShift, moveCash, noSale, closeShift]
