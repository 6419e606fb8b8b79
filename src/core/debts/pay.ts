import { sum } from '@shared/arithmetic'
import { CashbookCan } from '@shared/cashbook'
import { allocateOldestFirst, type OpenDebt } from '@shared/debts'
import { fieldRefusal } from '@shared/failure'
import { z } from 'zod'
import { assertBookableDay } from '../cashbook/access'
import { requireCategory } from '../cashbook/categories'
import { command } from '../engine/entries'
import { Amount, Code, Day, Id, SignedAmount, text } from '../engine/fields'
import { party, requireParty } from './access'
import { openDebtsOf } from './ledger'
import { type Allocation, postSettlement } from './settlement'

const MAX_ALLOCATIONS = 5000

function refuseBeyondDebts(debts: readonly OpenDebt[], allocations: readonly Allocation[]): void {
  const left = new Map(debts.map((debt) => [debt.document_id, debt.balance]))
  for (const { document_id, amount } of allocations) {
    const balance = left.get(document_id) ?? 0
    if (amount * Math.sign(balance) < 0 || Math.abs(amount) > Math.abs(balance)) {
      throw fieldRefusal('allocations', 'debts.errors.moreThanOwed')
    }
    left.set(document_id, balance - amount)
  }
}

/** Money from or to a party, for some or all of its debts. What no debt takes stays as an advance. */
export const pay = command({
  name: 'debts.pay',
  kind: 'request',
  readsConfidential: true,
  needs: CashbookCan.Create,
  input: z.strictObject({
    ...party,
    kind: z.enum(['receipt', 'payment']),
    account_id: Id,
    amount: Amount,
    /** Settled without money: a fee that the party kept, a discount, or a debt that is let go. */
    waived: Amount.default(0),
    category_id: Code.default(''),
    /** Signed as the debts are. The default is the oldest first. */
    allocations: z
      .array(z.strictObject({ document_id: Code, amount: SignedAmount }))
      .max(MAX_ALLOCATIONS)
      .optional(),
    business_date: Day.optional(),
    reference: Code.default(''),
    note: text(1000).default(''),
  }),
  async run(tx, input, context) {
    const {
      kind,
      account_id,
      amount,
      waived,
      category_id,
      reference,
      note,
      business_date = context.businessDate,
    } = input
    const named = await requireParty(tx, context, input)
    await assertBookableDay(tx, context, business_date)
    if (waived > 0) await requireCategory(tx, context.shop, category_id, kind === 'receipt' ? 'out' : 'in')
    const debts = await openDebtsOf(tx, named)
    const sign = kind === 'receipt' ? 1 : -1
    const settled = sign * (amount + waived)
    const allocations = input.allocations ?? allocateOldestFirst(debts, settled, named.party_kind)
    if (settled === 0 && allocations.every((one) => one.amount === 0))
      throw fieldRefusal('amount', 'errors.notZero')
    refuseBeyondDebts(debts, allocations)
    const advance = settled - sum(allocations, (one) => one.amount)
    if (advance * sign < 0) throw fieldRefusal('amount', 'debts.errors.overAllocated')
    if (advance !== 0 && waived > 0) throw fieldRefusal('waived', 'debts.errors.moreThanOwed')
    const deductions = waived > 0 ? [{ category_id, amount: sign * waived }] : []
    const { id, display_id } = await postSettlement(tx, context, {
      ...{ party: named, account_id, allocations, deductions, advance },
      ...{ business_date, reference, note },
    })
    return { id, display_id, advance: Math.abs(advance) }
  },
})
