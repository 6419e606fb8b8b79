import { byId, unique } from '@shared/collections'
import { isActive } from '@shared/modules'
import type { CommandContext } from '../engine/context'
import { forKeys } from '../engine/rows'
import type { ShopEvent } from '../events'
import { readSettings, type ShopSettings } from '../shop/settings'
import type { Db } from '../tables'
import { entriesWhere, hasRows, opposite, postRewards, type Reward } from './ledger'
import { figuresOf, isRewardedSince, keptOf, type Sale, salesOf } from './sales'
import { settleCommission } from './settle-commission'
import { SPENT, settleSpending } from './spending'

/** By basis, the terms on which an order first earned. */
type Terms = Map<string, string>

/** Posts the difference between what each order should have earned and what the ledger has for it. */
async function settle(
  tx: Db,
  context: CommandContext,
  sales: readonly Sale[],
  rewardsOf: (sale: Sale, earlier: Terms) => Reward[],
): Promise<void> {
  const posted = await entriesWhere(
    tx,
    'point_entries',
    'order_id',
    sales.map(({ order }) => order.id),
  )
  const byOrder = Map.groupBy(posted, (entry) => entry.order_id)
  const due = sales.flatMap((sale) =>
    rewardsOf(sale, new Map(byOrder.get(sale.order.id)?.map(({ basis, terms }) => [basis, terms]))),
  )
  await postRewards(tx, context, 'point_entries', [
    ...due,
    ...posted.filter(({ basis }) => basis !== SPENT).map(opposite),
  ])
}

async function settlePoints(
  tx: Db,
  context: CommandContext,
  sales: Sale[],
  settings: ShopSettings,
): Promise<void> {
  const { spend_per_point, referral_points, points_since } = settings
  const buyerIds = sales.flatMap(({ order }) => order.customer_id ?? [])
  const referrals = byId(
    await forKeys(buyerIds, (ids) => tx.selectFrom('referrals').selectAll().where('id', 'in', ids)),
  )
  const rewarded = await forKeys([...referrals.keys()], (ids) =>
    tx
      .selectFrom('orders')
      .innerJoin('point_entries', 'point_entries.order_id', 'orders.id')
      .select('customer_id')
      .where('customer_id', 'in', ids)
      .where('basis', '=', 'referral')
      .groupBy('customer_id')
      .having((row) => row.fn.sum('amount'), '>', 0),
  )
  const hasRewardedReferrer = new Set(rewarded.map((row) => row.customer_id))

  await settle(tx, context, sales, (sale, earlier) => {
    const { id: order_id, customer_id } = sale.order
    if (!customer_id) return []
    const isEarning = isActive(context.shop, 'points') && isRewardedSince(sale, points_since)
    const rewards: Reward[] = []
    const figures = figuresOf(sale)
    const spend = Number(earlier.get('order') ?? (isEarning ? spend_per_point : 0))
    if (spend > 0) {
      const paid = figures.revenue - (sale.order.points_spent > 0 ? sale.order.prepaid_by_point : 0)
      const amount = keptOf(Math.floor(Math.max(0, paid) / spend), figures)
      rewards.push({ party_id: customer_id, order_id, basis: 'order', terms: String(spend), amount })
    }
    const referrer = referrals.get(customer_id)?.referrer_id
    const isFirst = isEarning && !hasRewardedReferrer.has(customer_id)
    const bonus = Number(earlier.get('referral') ?? (isFirst ? referral_points : 0))
    if (referrer && bonus > 0) {
      hasRewardedReferrer.add(customer_id)
      rewards.push({
        party_id: referrer,
        order_id,
        basis: 'referral',
        terms: String(bonus),
        amount: keptOf(bonus, figures),
      })
    }
    return rewards
  })
}

/** Brings points and commission to what the changed orders now say. A shop that has neither reads no order. */
export async function followRewards(
  tx: Db,
  context: CommandContext,
  events: readonly ShopEvent[],
): Promise<void> {
  const ids = unique([
    ...events.flatMap((event) => (event.type === 'sales.changed' ? event.ids : [])),
    ...events.flatMap((event) => (event.type === 'points.spent' ? event.order_id : [])),
  ])
  if (ids.length === 0) return
  const settings = await readSettings(tx)
  const hasPoints = settings.points_since > 0
  const hasCommission =
    context.holdsConfidential &&
    ((await hasRows(tx, 'commission_formulas')) ||
      (await hasRows(tx, 'commission_entries')) ||
      (await hasRows(tx, 'commission_sales')))
  const sales = hasPoints || hasCommission ? await salesOf(tx, ids) : []
  if (hasPoints) await settleSpending(tx, context, sales, events)
  if (hasPoints) await settlePoints(tx, context, sales, settings)
  if (hasCommission) await settleCommission(tx, context, sales)
}
