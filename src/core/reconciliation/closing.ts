import { fieldRefusal, refusal } from '@shared/failure'
import { LOCALES } from '@shared/locales'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { cancelTransaction } from '../cashbook/cancel'
import { postTransaction } from '../cashbook/post'
import { type CommandContext, stamp } from '../engine/context'
import { command, query } from '../engine/entries'
import { Day, Id, NoInput, SignedAmount, text } from '../engine/fields'
import { insertRows } from '../engine/rows'
import { FirstAccount, requireAccount } from '../money/accounts'
import { assertPeriodOpen } from '../money/period'
import type { Db } from '../tables'
import { payoutDisputes, requireStatement, saveStatement } from './statement-store'
import type { StatementCredit } from './tables'
import { missingFrom } from './unpaid'

export type Credit = Pick<
  StatementCredit,
  'statement_id' | 'account_id' | 'amount' | 'day' | 'note' | 'bank_line_id'
>

/** What a person types of money that came: it must have come to a real account, on a day that is past and open. */
export async function checkReceipt(
  db: Db,
  context: CommandContext,
  { account_id, day }: Pick<Credit, 'account_id' | 'day'>,
): Promise<void> {
  const { type } = await requireAccount(db, account_id)
  if (type === 'unassigned') throw fieldRefusal('account_id', 'cashbook.errors.noAccount')
  if (day > context.businessDate) throw fieldRefusal('day', 'reconciliation.errors.inTheFuture')
  await assertPeriodOpen(db, day, 'day')
}

/**
 * Closes a statement against money that came, or adds to what came for a closed one. Gives the transaction that
 * moved it from the unassigned account, or null for no money at all.
 */
export async function creditStatement(
  tx: Db,
  context: CommandContext,
  credit: Credit,
): Promise<string | null> {
  const statement = await requireStatement(tx, credit.statement_id)
  const { account_id, amount, day, note } = credit
  if (!statement.is_closed) {
    const missing = await missingFrom(tx, context.shop, statement)
    await insertRows(
      tx,
      'cod_missing',
      missing.map((parcel) => ({ ...parcel, id: context.newId('missing'), statement_id: statement.id })),
    )
  }
  await saveStatement(tx, context, { ...statement, is_closed: 1, received: statement.received + amount })
  if (amount === 0) return null
  const { id } = await postTransaction(tx, context, {
    kind: 'transfer',
    category_id: 'transfer',
    account_id: amount > 0 ? FirstAccount.unassigned : account_id,
    to_account_id: amount > 0 ? account_id : FirstAccount.unassigned,
    amount: Math.abs(amount),
    business_date: day,
    party_name: statement.carrier_name,
    reference: statement.name,
    note: note || LOCALES[context.shop.language].reconciliation.notes.credit,
    source_id: statement.id,
  })
  await insertRows(tx, 'cod_credits', [{ id, ...credit, ...stamp(context) }])
  return id
}

const close = command({
  name: 'reconciliation.close',
  kind: 'request',
  readsConfidential: true,
  needs: Can.Reconcile,
  input: z.strictObject({
    statement_id: Id,
    /** What the caller saw as received so far, so that two people never both enter one credit. */
    received: SignedAmount.default(0),
    account_id: Id,
    amount: SignedAmount,
    day: Day.optional(),
    note: text(500).default(''),
  }),
  async run(tx, { received, day, ...typed }, context) {
    const statement = await requireStatement(tx, typed.statement_id)
    if (statement.received !== received) throw refusal('errors.changedMeanwhile')
    const credit = { ...typed, day: day ?? context.businessDate, bank_line_id: null }
    await checkReceipt(tx, context, credit)
    await creditStatement(tx, context, credit)
    return { rest: received + typed.amount - statement.net }
  },
})

/** Takes back a statement's credits, and a rest that was accepted. Its lines stay counted. */
export async function reopenStatement(tx: Db, context: CommandContext, id: string): Promise<void> {
  const statement = await requireStatement(tx, id)
  const credits = await tx
    .selectFrom('cod_credits')
    .selectAll()
    .where('statement_id', '=', id)
    .orderBy('id')
    .execute()
  for (const credit of credits) {
    await assertPeriodOpen(tx, credit.day, 'day')
    await cancelTransaction(tx, context, credit.id)
  }
  for (const { transaction_id } of await payoutDisputes(tx, id)) {
    if (transaction_id) await cancelTransaction(tx, context, transaction_id)
  }
  await tx.deleteFrom('cod_credits').where('statement_id', '=', id).execute()
  await tx.deleteFrom('cod_missing').where('statement_id', '=', id).execute()
  await tx.deleteFrom('cod_disputes').where('statement_id', '=', id).where('kind', '=', 'payout').execute()
  await saveStatement(tx, context, { ...statement, is_closed: 0, received: 0 })
}

const reopen = command({
  name: 'reconciliation.reopen',
  kind: 'request',
  readsConfidential: true,
  needs: Can.Reconcile,
  input: z.strictObject({ statement_id: Id }),
  async run(tx, { statement_id }, context) {
    await reopenStatement(tx, context, statement_id)
    return { id: statement_id }
  },
})

/** Where a carrier's money can come, banks first. Balances are for those who keep the cash book. */
const accounts = query({
  name: 'reconciliation.accounts',
  needs: Can.Reconcile,
  reads: ['money_accounts'],
  input: NoInput,
  async run(db) {
    const open = await db
      .selectFrom('money_accounts')
      .select(['id', 'name', 'type'])
      .where('is_closed', '=', 0)
      .where('type', '!=', 'unassigned')
      .orderBy('name')
      .execute()
    return open.sort((a, b) => Number(a.type === 'cash') - Number(b.type === 'cash'))
  },
})

export const closingEntries = [close, reopen, accounts]
