import { sum } from '@shared/arithmetic'
import { CashbookCan } from '@shared/cashbook'
import { PARTY_NEEDS } from '@shared/debts'
import { fieldRefusal } from '@shared/failure'
import { LOCALES } from '@shared/locales'
import { may } from '@shared/permissions'
import { z } from 'zod'
import { command, query } from '../engine/entries'
import { Day, NoInput } from '../engine/fields'
import { FirstAccount } from '../money/accounts'
import type { Db } from '../tables'
import { requireDebtRights } from './access'
import { postSettlement } from './settlement'
import type { DebtItem } from './tables'

/** Open debts with suppliers that an older file opened with. Their first entry has its document's id. */
function broughtForward(db: Db): Promise<DebtItem[]> {
  return db
    .selectFrom('debt_items as item')
    .innerJoin('debt_entries as opening', 'opening.id', 'item.document_id')
    .selectAll('item')
    .where('item.party_kind', '=', 'supplier')
    .orderBy('item.id')
    .execute()
}

const list = query({
  name: 'debts.broughtForward',
  needs: 'staff',
  reads: ['debt_items'],
  input: NoInput,
  async run(db, _input, { actor }) {
    const mayClear = [...PARTY_NEEDS.supplier, CashbookCan.Create].every((needs) => may(actor, needs))
    return (mayClear ? await broughtForward(db) : []).map(({ since, balance }) => ({ since, balance }))
  },
})

/** They were paid before the cash book began, so no account and no profit changes. */
const markPaid = command({
  name: 'debts.markPaidEarlier',
  kind: 'online',
  needs: CashbookCan.Create,
  input: z.strictObject({ through: Day }),
  async run(tx, { through }, context) {
    requireDebtRights(context.actor, 'supplier')
    const paid = (await broughtForward(tx)).filter(({ since }) => since <= through)
    if (paid.length === 0) throw fieldRefusal('through', 'debts.earlier.none')
    for (const [party_id, debts] of Map.groupBy(paid, (debt) => debt.party_id)) {
      await postSettlement(tx, context, {
        party: { party_kind: 'supplier', party_id },
        account_id: FirstAccount.unassigned,
        allocations: debts.map(({ document_id, balance }) => ({ document_id, amount: balance })),
        deductions: [{ category_id: 'opening_balance', amount: sum(debts, (debt) => debt.balance) }],
        note: LOCALES[context.shop.language].debts.earlier.title,
      })
    }
    return { count: paid.length }
  },
})

export const paidEarlierEntries = [list, markPaid]
