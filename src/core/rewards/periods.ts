import { sum } from '@shared/arithmetic'
import { present, unique } from '@shared/collections'
import {
  type CommissionFormula,
  commissionOn,
  formulaFrom,
  periodAround,
  type Sold,
} from '@shared/commission'
import type { DayRange } from '@shared/dates'
import { type CommandContext, stamp } from '../engine/context'
import { forKeys, insertRows } from '../engine/rows'
import type { Db } from '../tables'
import { postRewards, type Reward } from './ledger'
import type { PeriodSale } from './tables'

export type Share = Pick<PeriodSale, 'basis' | 'order_id' | 'terms' | 'revenue' | 'quantity_milli'>

/** An employee's sales in one period of a formula, the terms on which they pay, and what they have paid. */
export interface Period extends Sold {
  terms: string
  paid: number
}

const NO_ORDER = ''

export function periodBasis(formulaId: string, { from, to }: Required<DayRange>, userId: string): string {
  return [formulaId, from, to, userId].join(' ')
}

export function isPeriodBasis(basis: string): boolean {
  return basis.includes(' ')
}

export function partsOf(basis: string): Required<DayRange> & { formulaId: string; userId: string } {
  const [formulaId = '', from = '', to = '', userId = ''] = basis.split(' ')
  return { formulaId, from, to, userId }
}

export function oppositeShare(share: Share): Share {
  return { ...share, revenue: 0 - share.revenue, quantity_milli: 0 - share.quantity_milli }
}

function statingTerms(basis: string, terms: string): Share {
  return { basis, terms, order_id: NO_ORDER, revenue: 0, quantity_milli: 0 }
}

function appendShares(tx: Db, context: CommandContext, shares: readonly Share[]): Promise<void> {
  const rows = shares.map(({ basis, order_id, terms, revenue, quantity_milli }) => ({
    ...{ id: context.newId(), basis, party_id: partsOf(basis).userId, order_id, terms },
    ...{ revenue, quantity_milli, ...stamp(context) },
  }))
  return insertRows(tx, 'commission_sales', rows)
}

/** By basis, those that have been opened. */
export async function readPeriods(db: Db, bases: readonly string[]): Promise<Map<string, Period>> {
  const stated = await forKeys(bases, (some) =>
    db
      .selectFrom('commission_sales')
      .select(['basis', 'terms'])
      .where('basis', 'in', some)
      .where('order_id', '=', NO_ORDER)
      .orderBy('id'),
  )
  const sold = await forKeys(bases, (some) =>
    db
      .selectFrom('commission_sales')
      .select(({ fn }) => [
        'basis',
        fn.sum<number>('revenue').as('revenue'),
        fn.sum<number>('quantity_milli').as('quantity_milli'),
      ])
      .where('basis', 'in', some)
      .groupBy('basis'),
  )
  const paid = await forKeys(bases, (some) =>
    db
      .selectFrom('commission_entries')
      .select(({ fn }) => ['basis', fn.sum<number>('amount').as('amount')])
      .where('basis', 'in', some)
      .groupBy('basis'),
  )
  const latestTerms = new Map(stated.map(({ basis, terms }) => [basis, terms]))
  const paidOn = new Map(paid.map(({ basis, amount }) => [basis, amount]))
  return new Map(
    sold.map(({ basis, ...figures }) => [
      basis,
      { ...figures, terms: present(latestTerms.get(basis)), paid: paidOn.get(basis) ?? 0 },
    ]),
  )
}

/** The entry that brings what a period has paid to what its sales now earn. */
function catchUp(basis: string, period: Period, order_id: string | null): Reward {
  const amount = commissionOn(formulaFrom(period.terms), period) - period.paid
  period.paid += amount
  return { party_id: partsOf(basis).userId, order_id, basis, terms: period.terms, amount }
}

function netShares(shares: readonly Share[]): Share[] {
  return [...Map.groupBy(shares, ({ basis, order_id }) => `${basis} ${order_id}`).values()]
    .map((alike) => ({
      ...present(alike[0]),
      revenue: sum(alike, (share) => share.revenue),
      quantity_milli: sum(alike, (share) => share.quantity_milli),
    }))
    .filter((share) => share.revenue !== 0 || share.quantity_milli !== 0)
}

/** Adds orders' shares to their periods. Each order is credited with the difference that it makes, in turn. */
export async function postShares(tx: Db, context: CommandContext, shares: readonly Share[]): Promise<void> {
  const changes = netShares(shares)
  const periods = await readPeriods(
    tx,
    changes.map(({ basis }) => basis),
  )
  const opened: Share[] = []
  const rewards = changes.map(({ basis, order_id, terms, revenue, quantity_milli }) => {
    if (!periods.has(basis)) opened.push(statingTerms(basis, terms))
    const period = periods.get(basis) ?? { terms, revenue: 0, quantity_milli: 0, paid: 0 }
    periods.set(basis, period)
    period.revenue += revenue
    period.quantity_milli += quantity_milli
    return catchUp(basis, period, order_id)
  })
  await appendShares(tx, context, [...opened, ...changes])
  await postRewards(tx, context, 'commission_entries', rewards)
}

async function settlePeriods(tx: Db, context: CommandContext, bases: string[], note = ''): Promise<void> {
  const rewards = [...(await readPeriods(tx, bases))].map(([basis, period]) => catchUp(basis, period, null))
  await postRewards(
    tx,
    context,
    'commission_entries',
    rewards.sort((a, b) => (a.basis < b.basis ? -1 : 1)),
    note,
  )
}

/** A period that is under way pays by its formula's new levels, on what it has counted so far. */
export async function reviseRunningPeriods(
  tx: Db,
  context: CommandContext,
  formulaId: string,
  formula: CommissionFormula,
): Promise<void> {
  const days = periodAround(formula, context.businessDate)
  if (!days) return
  const users = await tx.selectFrom('users').select('id').orderBy('id').execute()
  const possible = users.map(({ id }) => periodBasis(formulaId, days, id))
  const running = await readPeriods(tx, possible)
  const bases = possible.filter((basis) => running.has(basis))
  await appendShares(
    tx,
    context,
    bases.map((basis) => statingTerms(basis, JSON.stringify(formula))),
  )
  await settlePeriods(tx, context, bases)
}

/** For undoing an import, once its commission is reversed: later orders may have been paid at a level that it reached. */
export async function reverseShares(
  tx: Db,
  context: CommandContext,
  ids: string[],
  note: string,
): Promise<void> {
  const shares = await forKeys(ids, (some) =>
    tx.selectFrom('commission_sales').selectAll().where('id', 'in', some).orderBy('id'),
  )
  await appendShares(tx, context, netShares(shares.map(oppositeShare)))
  await settlePeriods(tx, context, unique(shares.map(({ basis }) => basis)), note)
}
