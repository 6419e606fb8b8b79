import { sum } from '@shared/arithmetic'
import { present } from '@shared/collections'
import type { Day } from '@shared/dates'
import type { PaymentMethod } from '@shared/payment-methods'
import { sql } from 'kysely'
import { type CommandContext, stamp } from '../engine/context'
import { insertRows } from '../engine/rows'
import type { Db } from '../tables'
import { readMethodAccounts } from './accounts'
import { accountsOfSources, PAID_BY_CODE } from './code-accounts'
import { openShiftId } from './open-shift'
import { openDay } from './period'
import type { EntryKind, MoneyEntry } from './tables'

/** Without an account, it goes to its method's, or to the one whose payment code its order shows. */
export type MoneyDraft = Pick<MoneyEntry, 'kind' | 'method' | 'amount' | 'document_id'> &
  Partial<Pick<MoneyEntry, 'account_id' | 'transaction_id' | 'category_id'>>

const OF_BUYERS: readonly EntryKind[] = ['payment', 'cod', 'refund']

/** Money without a method was paid elsewhere, and entries that cancel out only move it between documents. */
function methodsChangingHands(drafts: readonly MoneyDraft[]): Set<PaymentMethod | null> {
  const changing = [...Map.groupBy(drafts, (draft) => draft.method)].filter(
    ([method, ofMethod]) => method !== null && sum(ofMethod, (draft) => draft.amount) !== 0,
  )
  return new Set(changing.map(([method]) => method))
}

function isPaidByCode({ kind, method }: MoneyDraft): boolean {
  return kind === 'payment' && method !== null && PAID_BY_CODE.includes(method)
}

function topicOf(entry: MoneyEntry): string {
  return entry.category_id ?? entry.kind
}

async function addToDay(tx: Db, id: string, entries: readonly MoneyEntry[]): Promise<void> {
  const first = present(entries[0])
  const ins = entries.filter((entry) => entry.amount > 0)
  const moneyIn = sum(ins, (entry) => entry.amount)
  await sql`
    insert into money_days (id, account_id, business_date, topic, in_count, out_count, money_in, money_out)
    values (${id}, ${first.account_id}, ${first.business_date}, ${topicOf(first)}, ${ins.length},
      ${entries.length - ins.length}, ${moneyIn}, ${moneyIn - sum(entries, (entry) => entry.amount)})
    on conflict (id) do update set
      in_count = money_days.in_count + excluded.in_count, out_count = money_days.out_count + excluded.out_count,
      money_in = money_days.money_in + excluded.money_in, money_out = money_days.money_out + excluded.money_out
  `.execute(tx)
}

async function moveBalances(tx: Db, entries: readonly MoneyEntry[]): Promise<void> {
  for (const [id, ofAccount] of Map.groupBy(entries, (entry) => entry.account_id)) {
    const amount = sum(ofAccount, (entry) => entry.amount)
    await sql`update money_accounts set balance = balance + ${amount} where id = ${id}`.execute(tx)
  }
  const days = Map.groupBy(entries, (entry) => `${entry.business_date}|${entry.account_id}|${topicOf(entry)}`)
  for (const [id, ofDay] of days) await addToDay(tx, id, ofDay)
}

/** The only way that money moves: appends to the ledger, never in a closed period, and moves the balances with it. */
export async function postMoney(
  tx: Db,
  context: CommandContext,
  drafts: readonly MoneyDraft[],
  day: Day = context.businessDate,
): Promise<void> {
  const moving = drafts.filter((draft) => draft.amount !== 0)
  if (moving.length === 0) return
  const methods = methodsChangingHands(moving)
  const shiftId = methods.size > 0 ? await openShiftId(tx, context.stationId) : null
  const accountFor = await readMethodAccounts(tx)
  const stamped = { ...stamp(context), business_date: await openDay(tx, day) }
  const ofSource = await accountsOfSources(
    tx,
    moving.filter(isPaidByCode).map((draft) => draft.document_id),
  )
  const entries = moving.map((draft): MoneyEntry => {
    const { kind, method, amount, document_id } = draft
    const usual = (isPaidByCode(draft) && ofSource.get(document_id)) || accountFor(method)
    const account_id = draft.account_id ?? usual
    return {
      id: context.newId(),
      account_id,
      kind,
      method,
      amount,
      document_id,
      shift_id: methods.has(method) && account_id === usual ? shiftId : null,
      transaction_id: draft.transaction_id ?? null,
      category_id: draft.category_id ?? null,
      ...stamped,
    }
  })
  await insertRows(tx, 'money_entries', entries)
  await moveBalances(tx, entries)
  const ids = entries.filter((entry) => OF_BUYERS.includes(entry.kind)).map((entry) => entry.document_id)
  if (ids.length > 0) context.emit({ type: 'money.moved', ids, day: stamped.business_date })
  const paid = entries.filter((entry) => OF_BUYERS.includes(entry.kind) && entry.amount > 0)
  if (paid.length > 0) context.emit({ type: 'orders.paid', ids: paid.map((entry) => entry.document_id) })
}
