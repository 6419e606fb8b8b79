import { defined } from '@shared/collections'
import { DebtType } from '@shared/debts'
import { DocumentKind } from '@shared/document-number'
import type { CommandContext } from '../engine/context'
import { saveRows } from '../engine/rows'
import type { Db } from '../tables'
import { type DebtDocument, settleDebts } from './ledger'
import type { ManualDebt } from './tables'

type Stated = 'party_kind' | 'party_id' | 'type' | 'amount' | 'origin'

export function newManualDebt(
  context: CommandContext,
  { party_kind, party_id, type, amount, origin, ...rest }: Pick<ManualDebt, Stated> & Partial<ManualDebt>,
): ManualDebt {
  const id = rest.id ?? context.newId('debt')
  return {
    id,
    display_id: context.documentNumber(DocumentKind.Transaction, id),
    ...{ party_kind, party_id, type, amount, origin },
    category_id: null,
    business_date: context.businessDate,
    due_on: null,
    reference: '',
    note: '',
    is_canceled: 0,
    revision: 0,
    created_by: context.actor.id,
    inserted_at: context.now,
    ...defined(rest),
  }
}

export function manualDebt(debt: ManualDebt): DebtDocument {
  const { id, display_id, party_kind, party_id, business_date } = debt
  const amount = debt.type === DebtType.Receivable ? debt.amount : -debt.amount
  const owed = debt.is_canceled ? [] : [{ party_kind, party_id, amount }]
  return { kind: 'manual', id, number: display_id, owed, since: business_date }
}

/** Stores debts, and posts what changed on their own days. */
export async function writeManualDebts(
  tx: Db,
  context: CommandContext,
  debts: readonly ManualDebt[],
): Promise<void> {
  await saveRows(
    tx,
    'manual_debts',
    debts.map((debt) => ({ ...debt, revision: debt.revision + 1 })),
  )
  for (const [day, ofDay] of Map.groupBy(debts, (debt) => debt.business_date)) {
    await settleDebts(tx, context, ofDay.map(manualDebt), day)
  }
}

export function findManualDebt(db: Db, id: string): Promise<ManualDebt | undefined> {
  return db.selectFrom('manual_debts').selectAll().where('id', '=', id).executeTakeFirst()
}
