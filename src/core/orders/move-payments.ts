import { sum } from '@shared/arithmetic'
import type { CommandContext } from '../engine/context'
import { type MoneyDraft, postMoney } from '../money/ledger'
import type { Db } from '../tables'

export type Payment = Pick<MoneyDraft, 'method' | 'amount'>

/**
 * Takes an amount off an order's payments in the ledger, the latest method first, and returns it by method.
 * The caller puts it on another order, so no account's balance changes.
 */
export async function withdrawPayments(
  tx: Db,
  context: CommandContext,
  orderId: string,
  amount: number,
): Promise<Payment[]> {
  const entries = await tx
    .selectFrom('money_entries')
    .select(['method', 'amount'])
    .where('document_id', '=', orderId)
    .where('kind', '=', 'payment')
    .orderBy('id', 'desc')
    .execute()
  const taken: Payment[] = []
  for (const [method, ofMethod] of Map.groupBy(entries, (entry) => entry.method)) {
    const wanted = amount - sum(taken, (payment) => payment.amount)
    const part = Math.min(
      wanted,
      sum(ofMethod, (entry) => entry.amount),
    )
    if (part > 0) taken.push({ method, amount: part })
  }
  await postMoney(
    tx,
    context,
    taken.map(({ method, amount: part }) => ({
      kind: 'payment',
      method,
      amount: -part,
      document_id: orderId,
    })),
  )
  return taken
}
