import { unique } from '@shared/collections'
import { carrierParty, customerParty, DebtType } from '@shared/debts'
import { refusal } from '@shared/failure'
import { LOCALES } from '@shared/locales'
import { OrderStatus } from '@shared/order-status'
import { MAX_BULK_ORDERS } from '@shared/order-transitions'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { postTransaction } from '../cashbook/post'
import { newManualDebt, writeManualDebts } from '../debts/manual'
import { postSettlement } from '../debts/settlement'
import type { CommandContext } from '../engine/context'
import { command, query } from '../engine/entries'
import { Id, page, text } from '../engine/fields'
import { forKeys, saveRows } from '../engine/rows'
import { FirstAccount } from '../money/accounts'
import { moveOrders } from '../orders/move'
import { orderLabel, requireOrder } from '../orders/store'
import type { Order } from '../orders/tables'
import type { Db } from '../tables'
import { settled } from './dispute-store'
import { withOrderFacts } from './order-facts'
import { requireParcel } from './parcels'
import { requireStatement } from './statement-store'
import type { Dispute } from './tables'

const Way = z.enum(['accepted', 'charged'])
type Way = z.output<typeof Way>

/** Money that never reached the bank leaves the unassigned account, as what the transfer cost. */
async function acceptPayout(
  tx: Db,
  context: CommandContext,
  dispute: Dispute,
  note: string,
): Promise<string> {
  const statement = await requireStatement(tx, dispute.statement_id)
  const { id } = await postTransaction(tx, context, {
    ...(dispute.amount < 0
      ? { kind: 'payment', category_id: 'bank_fee' }
      : { kind: 'receipt', category_id: 'other_income' }),
    account_id: FirstAccount.unassigned,
    amount: Math.abs(dispute.amount),
    party_name: statement.carrier_name,
    reference: statement.name,
    note,
    source_id: statement.id,
  })
  return id
}

/** The buyer owes what the shop lacks, and is owed what it got in excess. */
async function chargeBuyer(
  tx: Db,
  context: CommandContext,
  order: Order,
  dispute: Dispute,
  note: string,
): Promise<void> {
  const debt = newManualDebt(context, {
    ...customerParty(order.customer_id),
    type: dispute.amount < 0 ? DebtType.Receivable : DebtType.Payable,
    amount: Math.abs(dispute.amount),
    origin: 'typed',
    // The sale already counts in profit. A fee does as an expense, which this makes good.
    category_id: dispute.kind === 'overcharged' ? 'other_income' : null,
    reference: orderLabel(order),
    note,
  })
  await writeManualDebts(tx, context, [debt])
}

/** Clears the carrier's debt for an order, though no money moves. */
async function releaseCarrier(
  tx: Db,
  context: CommandContext,
  order: Order,
  { dispute, way, note }: { dispute: Dispute; way: Way; note: string },
): Promise<string> {
  const accepted = dispute.amount < 0 ? 'write_off' : 'other_income'
  const { id } = await postSettlement(tx, context, {
    party: carrierParty(order),
    account_id: FirstAccount.unassigned,
    allocations: [{ document_id: order.id, amount: -dispute.amount }],
    deductions: [{ category_id: way === 'charged' ? 'debt' : accepted, amount: -dispute.amount }],
    reference: orderLabel(order),
    note,
    source_id: dispute.statement_id,
  })
  const found = await requireOrder(tx, order.id)
  if (found.order.status === OrderStatus.Delivered)
    await moveOrders(tx, context, [{ ...found, to: OrderStatus.MoneyCollected }])
  return id
}

async function settleOne(
  tx: Db,
  context: CommandContext,
  dispute: Dispute,
  way: Way,
  typed: string,
): Promise<Dispute> {
  const done = { ...settled(context, dispute, way), note: typed }
  const note = typed || LOCALES[context.shop.language].reconciliation.disputes.kinds[dispute.kind]
  if (dispute.order_id === null) {
    if (way === 'charged') throw refusal('reconciliation.errors.noBuyer')
    return { ...done, transaction_id: await acceptPayout(tx, context, dispute, note) }
  }
  const { order, carriage } = await requireParcel(tx, dispute.order_id)
  carriage[`${dispute.kind === 'overcharged' ? 'fee' : 'cod'}_${way}`] += dispute.amount
  await saveRows(tx, 'order_carriage', [carriage])
  if (way === 'charged') await chargeBuyer(tx, context, order, dispute, note)
  if (dispute.kind === 'overcharged') return done
  return { ...done, transaction_id: await releaseCarrier(tx, context, order, { dispute, way, note }) }
}

const settle = command({
  name: 'reconciliation.settleDisputes',
  kind: 'request',
  readsConfidential: true,
  needs: Can.Reconcile,
  input: z.strictObject({
    ids: z.array(Id).min(1).max(MAX_BULK_ORDERS),
    way: Way,
    note: text(500).default(''),
  }),
  async run(tx, { ids, way, note }, context) {
    const disputes = await forKeys(ids, (some) =>
      tx
        .selectFrom('cod_disputes')
        .selectAll()
        .where('id', 'in', some)
        .where('settled_on', 'is', null)
        .orderBy('id'),
    )
    if (disputes.length < unique(ids).length) throw refusal('reconciliation.errors.alreadySettled')
    const done: Dispute[] = []
    for (const dispute of disputes) done.push(await settleOne(tx, context, dispute, way, note))
    await saveRows(tx, 'cod_disputes', done)
    return { settled: done.length }
  },
})

const list = query({
  name: 'reconciliation.disputes',
  needs: Can.Reconcile,
  reads: ['cod_disputes', 'orders'],
  input: z.strictObject({ is_open: z.boolean().default(true), statement_id: Id.optional(), ...page }),
  async run(db, { is_open, statement_id, offset, limit }) {
    const chosen = db
      .selectFrom('cod_disputes as dispute')
      .where('dispute.status', is_open ? '=' : '!=', 'open')
      .$if(statement_id !== undefined, (all) => all.where('statement_id', '=', statement_id ?? ''))
    const { total, amount } = await chosen
      .select(({ fn }) => [fn.countAll<number>().as('total'), fn.sum<number | null>('amount').as('amount')])
      .executeTakeFirstOrThrow()
    const rows = await chosen
      .innerJoin('cod_statements as statement', 'statement.id', 'dispute.statement_id')
      .selectAll('dispute')
      .select(['statement.name as statement_name', 'statement.partner_id', 'statement.carrier_name'])
      .orderBy('dispute.id', is_open ? 'asc' : 'desc')
      .offset(offset)
      .limit(limit)
      .execute()
    return { rows: await withOrderFacts(db, rows), total, amount: amount ?? 0 }
  },
})

export const disputeEntries = [settle, list]
