import { formatDay, type Day as ShopDay } from '@shared/dates'
import { fieldRefusal } from '@shared/failure'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { type CommandContext, stamp } from '../engine/context'
import { command, query } from '../engine/entries'
import { Day, NoInput, text } from '../engine/fields'
import { insertRows } from '../engine/rows'
import { closedThrough } from '../money/period'
import type { Db } from '../tables'

async function lock(
  tx: Db,
  context: CommandContext,
  closed_through: ShopDay | null,
  note: string,
): Promise<void> {
  const earlier = await tx.selectFrom('period_locks').select('id').execute()
  await insertRows(tx, 'period_locks', [
    { id: context.newId(), position: earlier.length + 1, closed_through, note, ...stamp(context) },
  ])
}

const status = query({
  name: 'periods.status',
  needs: 'staff',
  reads: ['period_locks'],
  input: NoInput,
  async run(db) {
    const history = await db
      .selectFrom('period_locks as change')
      .leftJoin('users', 'users.id', 'change.user_id')
      .select(['change.id', 'closed_through', 'note', 'at', 'users.name as user_name'])
      .orderBy('position', 'desc')
      .execute()
    return { closed_through: history[0]?.closed_through ?? null, history }
  },
})

/** Locks every day up to one that is over. */
const close = command({
  name: 'periods.close',
  kind: 'online',
  needs: [Can.ManageCashFlow, 'view_finance_report'],
  input: z.strictObject({ through: Day, note: text(500).default('') }),
  async run(tx, { through, note }, context) {
    if (through >= context.businessDate) throw fieldRefusal('through', 'cashbook.errors.dayNotOver')
    const closed = await closedThrough(tx)
    if (closed !== null && through <= closed) {
      throw fieldRefusal('through', 'cashbook.errors.alreadyClosed', { day: formatDay(closed) })
    }
    await lock(tx, context, through, note)
    return { closed_through: through }
  },
})

const reopen = command({
  name: 'periods.reopen',
  kind: 'online',
  needs: 'admin',
  input: z.strictObject({
    /** The last day that stays closed; null opens them all. */
    through: Day.nullable(),
    note: text(500).min(1),
  }),
  async run(tx, { through, note }, context) {
    const closed = await closedThrough(tx)
    if (closed === null || (through !== null && through >= closed)) {
      throw fieldRefusal('through', 'cashbook.errors.nothingToReopen')
    }
    await lock(tx, context, through, note)
    return { closed_through: through }
  },
})

export const periodEntries = [status, close, reopen]
