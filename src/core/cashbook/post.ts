import { type StandardCategory, TransactionStatus } from '@shared/cashbook'
import { defined, present, unique } from '@shared/collections'
import type { Day } from '@shared/dates'
import { DocumentKind } from '@shared/document-number'
import { fieldRefusal, refusal } from '@shared/failure'
import { searchText } from '@shared/search'
import type { CommandContext } from '../engine/context'
import { saveRows } from '../engine/rows'
import { requireAccount } from '../money/accounts'
import { type MoneyDraft, postMoney } from '../money/ledger'
import { openDay } from '../money/period'
import type { Db } from '../tables'
import type { Transaction } from './tables'

/** What any transaction may say about itself. Its day is today's unless given. */
export type Particulars = Partial<
  Pick<Transaction, 'id' | 'business_date' | 'party_name' | 'reference' | 'note' | 'source_id'>
>

export type TransactionDraft = Particulars &
  Pick<Transaction, 'kind' | 'account_id' | 'category_id' | 'amount'> &
  Partial<Pick<Transaction, 'status' | 'to_account_id' | 'party_kind' | 'party_id'>>

export async function requireTransaction(db: Db, id: string): Promise<Transaction> {
  const found = await db.selectFrom('transactions').selectAll().where('id', '=', id).executeTakeFirst()
  if (!found) throw refusal('cashbook.errors.notFound')
  return found
}

function revised(fields: Transaction): Transaction {
  const { display_id, party_name, reference, note, revision } = fields
  return {
    ...fields,
    search_text: searchText([display_id, party_name, reference, note]),
    revision: revision + 1,
  }
}

export async function saveTransaction(tx: Db, fields: Transaction): Promise<Transaction> {
  const transaction = revised(fields)
  await saveRows(tx, 'transactions', [transaction])
  return transaction
}

export async function checkAccounts(db: Db, draft: TransactionDraft): Promise<void> {
  await requireAccount(db, draft.account_id)
  if (draft.kind !== 'transfer') return
  await requireAccount(db, draft.to_account_id ?? '', 'to_account_id')
  if (draft.to_account_id === draft.account_id)
    throw fieldRefusal('to_account_id', 'cashbook.errors.sameAccount')
}

function numbered(
  context: CommandContext,
  { id = context.newId('transaction'), kind, account_id, category_id, amount, ...rest }: TransactionDraft,
  business_date: Day,
): Transaction {
  return revised({
    status: TransactionStatus.Effective,
    to_account_id: null,
    party_kind: null,
    party_id: null,
    party_name: '',
    reference: '',
    note: '',
    source_id: null,
    ...defined(rest),
    ...{ id, kind, account_id, category_id, amount, business_date },
    display_id: context.documentNumber(DocumentKind.Transaction, id),
    search_text: '',
    revision: 0,
    created_by: context.actor.id,
    inserted_at: context.now,
  })
}

/** Numbers and stores transactions, and moves no money. */
export async function recordTransactions(
  tx: Db,
  context: CommandContext,
  drafts: readonly TransactionDraft[],
): Promise<Transaction[]> {
  const byAccounts = Map.groupBy(drafts, (draft) =>
    [draft.kind, draft.account_id, draft.to_account_id].join(),
  )
  for (const [first] of byAccounts.values()) await checkAccounts(tx, present(first))
  const dayOf = (draft: TransactionDraft): Day => draft.business_date ?? context.businessDate
  const openDays = new Map<Day, Day>()
  for (const day of unique(drafts.map(dayOf))) openDays.set(day, await openDay(tx, day))
  const transactions = drafts.map((draft) => numbered(context, draft, present(openDays.get(dayOf(draft)))))
  await saveRows(tx, 'transactions', transactions)
  return transactions
}

export async function recordTransaction(
  tx: Db,
  context: CommandContext,
  draft: TransactionDraft,
): Promise<Transaction> {
  const [transaction] = await recordTransactions(tx, context, [draft])
  return present(transaction)
}

/** One of a transaction's own entries. */
export function voucherEntry(
  { id }: Transaction,
  account_id: string,
  category_id: StandardCategory | (string & {}),
  amount: number,
): MoneyDraft {
  return {
    kind: 'voucher',
    method: null,
    document_id: id,
    transaction_id: id,
    account_id,
    category_id,
    amount,
  }
}

/** Enters a transaction that settles no debt in the ledger. */
export async function bookTransaction(tx: Db, context: CommandContext, booked: Transaction): Promise<void> {
  const { kind, account_id, to_account_id, category_id, amount } = booked
  const entries = [voucherEntry(booked, account_id, category_id, kind === 'receipt' ? amount : -amount)]
  if (to_account_id) entries.push(voucherEntry(booked, to_account_id, category_id, amount))
  await postMoney(tx, context, entries, booked.business_date)
}

/** An effective receipt, payment or transfer that settles no debt. One dated in a closed period goes into the open one. */
export async function postTransaction(
  tx: Db,
  context: CommandContext,
  draft: TransactionDraft,
): Promise<Transaction> {
  const transaction = await recordTransaction(tx, context, draft)
  await bookTransaction(tx, context, transaction)
  return transaction
}
