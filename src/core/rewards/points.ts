import { fieldRefusal } from '@shared/failure'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { requireCustomer } from '../customers/store'
import { command, query } from '../engine/entries'
import { Id, page, says, text } from '../engine/fields'
import { PointSettings, readSettings, saveSettings } from '../shop/settings'
import type { Db } from '../tables'
import { postRewards } from './ledger'

const MOST_POINTS = 1e9

async function tally(db: Db, customerId: string): Promise<{ balance: number; total: number }> {
  const { balance, total } = await db
    .selectFrom('point_entries')
    .select((row) => [
      row.fn.sum<number | null>('amount').as('balance'),
      row.fn.countAll<number>().as('total'),
    ])
    .where('party_id', '=', customerId)
    .executeTakeFirstOrThrow()
  return { balance: balance ?? 0, total }
}

const ledger = query({
  name: 'points.ledger',
  needs: Can.ViewCustomers,
  reads: ['point_entries'],
  input: z.strictObject({ customer_id: Id, ...page }),
  async run(db, { customer_id, offset, limit }) {
    const rows = await db
      .selectFrom('point_entries as entry')
      .leftJoin('orders', 'orders.id', 'order_id')
      .select(['entry.id', 'at', 'basis', 'amount as points', 'entry.note', 'display_id'])
      .where('party_id', '=', customer_id)
      .orderBy('at', 'desc')
      .orderBy('entry.id', 'desc')
      .limit(limit)
      .offset(offset)
      .execute()
    return { ...(await tally(db, customer_id)), rows }
  },
})

/** For a gift that is paid in points, or a correction. The authority decides, so the same points are not spent twice. */
const adjust = command({
  name: 'points.adjust',
  kind: 'online',
  needs: Can.UpdateCustomers,
  input: z.strictObject({
    customer_id: Id,
    points: z.int().min(-MOST_POINTS).max(MOST_POINTS).refine(Boolean, says('errors.required')),
    note: text(250).min(1),
  }),
  async run(tx, { customer_id, points, note }, context) {
    await requireCustomer(tx, customer_id)
    const { balance } = await tally(tx, customer_id)
    if (points < 0 && balance + points < 0) throw fieldRefusal('points', 'rewards.points.tooFew', { balance })
    const reward = { party_id: customer_id, order_id: null, basis: 'manual', terms: 'null', amount: points }
    await postRewards(tx, context, 'point_entries', [reward], note)
    return { balance: balance + points }
  },
})

const configure = command({
  name: 'points.configure',
  kind: 'online',
  needs: Can.ManageSettings,
  input: PointSettings.partial(),
  async run(tx, input, { now }) {
    const { spend_per_point, referral_points } = await readSettings(tx)
    const begins = !spend_per_point && !referral_points && (input.spend_per_point || input.referral_points)
    await saveSettings(tx, { ...input, points_since: begins ? now : undefined })
  },
})

export const pointEntries = [ledger, adjust, configure] as const
