import { sum } from '@shared/arithmetic'
import type { PaymentMethod } from '@shared/payment-methods'
import { type CommandContext, stamp } from '../engine/context'
import { naturalId } from '../engine/ids'
import { insertRows } from '../engine/rows'
import type { Db } from '../tables'
import { openShiftId } from './open-shift'
import { ACCOUNT_TYPES, type AccountType, type MoneyEntry } from './tables'

export type MoneyDraft = Pick<MoneyEntry, 'kind' | 'method' | 'amount' | 'document_id'>

function accountId(type: AccountType): string {
  return naturalId('money_account', type)
}

function accountFor(method: PaymentMethod | null): string {
  if (method === null) return accountId('unassigned')
  return accountId(method === 'cash' ? 'cash' : 'bank')
}

export async function openAccounts(tx: Db): Promise<void> {
  await insertRows(
    tx,
    'money_accounts',
    ACCOUNT_TYPES.map((type) => ({ id: accountId(type), type, balance: 0 })),
  )
}

/** Money without a method was paid elsewhere, and entries that cancel out only move it between documents. */
function methodsChangingHands(drafts: readonly MoneyDraft[]): Set<PaymentMethod | null> {
  const changing = [...Map.groupBy(drafts, (draft) => draft.method)].filter(
    ([method, ofMethod]) => method !== null && sum(ofMethod, (draft) => draft.amount) !== 0,
  )
  return new Set(changing.map(([method]) => method))
}

/** The only way that money moves: appends to the ledger and moves the balances with it. */
export async function postMoney(
  tx: Db,
  context: CommandContext,
  drafts: readonly MoneyDraft[],
): Promise<void> {
  const moving = drafts.filter((draft) => draft.amount !== 0)
  const methods = methodsChangingHands(moving)
  const shiftId = methods.size > 0 ? await openShiftId(tx, context.stationId) : null
  const entries = moving.map((draft) => ({
    ...draft,
    id: context.newId(),
    account_id: accountFor(draft.method),
    shift_id: methods.has(draft.method) ? shiftId : null,
    ...stamp(context),
  }))
  await insertRows(tx, 'money_entries', entries)
  for (const [id, ofAccount] of Map.groupBy(entries, (entry) => entry.account_id)) {
    await tx
      .updateTable('money_accounts')
      .set((row) => ({
        balance: row(
          'balance',
          '+',
          sum(ofAccount, (entry) => entry.amount),
        ),
      }))
      .where('id', '=', id)
      .execute()
  }
}
