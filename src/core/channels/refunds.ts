import { sum } from '@shared/arithmetic'
import { present } from '@shared/collections'
import type { CommandContext } from '../engine/context'
import { forKeys } from '../engine/rows'
import { postMoney } from '../money/ledger'
import { accountsOf, isSettledElsewhere } from '../returns/account'
import type { Db } from '../tables'

/**
 * Brings each order's refunds up to what its store has paid back, and gives the ids of those that changed. What staff
 * have recorded counts towards it. `prepaid` stays, so that a refund never adds to what the carrier collects.
 */
export async function settleRefunds(
  tx: Db,
  context: CommandContext,
  refunded: ReadonlyMap<string, number>,
): Promise<string[]> {
  const found = await forKeys([...refunded.keys()], (ids) =>
    tx.selectFrom('orders').selectAll().where('id', 'in', ids),
  )
  const orders = found.filter((order) => !isSettledElsewhere(order))
  if (orders.length === 0) return []
  const accounts = await accountsOf(tx, orders)
  const entries = await forKeys([...accounts.keys()], (ids) =>
    tx
      .selectFrom('money_entries')
      .select(['document_id', 'kind', 'method', 'amount'])
      .where('document_id', 'in', ids)
      .where('amount', '<', 0),
  )
  const paidBack = Map.groupBy(
    entries.filter(({ kind, method }) => kind === 'refund' || (kind === 'payment' && method !== null)),
    (entry) => entry.document_id,
  )
  const drafts = orders.flatMap(({ id }) => {
    const missing = present(refunded.get(id)) + sum(paidBack.get(id) ?? [], (entry) => entry.amount)
    const amount = Math.min(missing, present(accounts.get(id)).held)
    return amount > 0 ? { kind: 'refund' as const, method: null, amount: -amount, document_id: id } : []
  })
  await postMoney(tx, context, drafts)
  return drafts.map((draft) => draft.document_id)
}
