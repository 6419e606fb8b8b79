import { sum } from '@shared/arithmetic'
import { TransactionStatus } from '@shared/cashbook'
import { present } from '@shared/collections'
import { businessDate, formatDay, type Day as ShopDay } from '@shared/dates'
import {
  carrierParty,
  customerParty,
  DebtType,
  marketplaceParty,
  PARTY_KINDS,
  type Party,
  type PartyKind,
} from '@shared/debts'
import { type Message, Refusal, refusal } from '@shared/failure'
import { OPENING_NEEDS } from '@shared/import-kinds/opening-balances'
import { LOCALES } from '@shared/locales'
import { isMarketplace, OrderSource } from '@shared/order-sources'
import { isAllDigits } from '@shared/phone'
import { codeKey, fold } from '@shared/text'
import { z } from 'zod'
import { matchCarrierNames } from '../carriers/match-name'
import { readAccounts } from '../cashbook/accounts'
import { cancelTransaction } from '../cashbook/cancel'
import { postTransaction } from '../cashbook/post'
import { identifyCustomers } from '../customers/identify'
import type { CommandContext } from '../engine/context'
import { command, type QueryContext, query } from '../engine/entries'
import { Code, Day, Name, SignedAmount, text } from '../engine/fields'
import { naturalId } from '../engine/ids'
import { insertRows } from '../engine/rows'
import { type Outcome, rejection } from '../imports/documents'
import { closedThrough } from '../money/period'
import { blankSupplier, supplierNamed } from '../suppliers/store'
import type { Db } from '../tables'
import { requireDebtRights } from './access'
import { findManualDebt, newManualDebt, writeManualDebts } from './manual'
import { otherParty } from './parties'
import { paidOn } from './typed'

export const OPENING_TYPES = ['cash', 'bank', ...PARTY_KINDS] as const

/** An amount is what an account holds, what a supplier is owed, or what anyone else owes. Negative is the other way. */
export const OpeningBalance = z.strictObject({
  type: z.enum(OPENING_TYPES),
  name: Name,
  phone: Code.default(''),
  amount: SignedAmount,
  reference: Code.default(''),
  since: z.int().optional(),
  note: text(1000).default(''),
})
type Balance = z.output<typeof OpeningBalance>

const Batch = z.strictObject({ documents: z.array(OpeningBalance).max(5000), day: Day.optional() })

/** Two rows with the same key are the same balance. */
export function openingKey({ type, name, phone, reference = '' }: z.input<typeof OpeningBalance>): string {
  return [type, type === 'customer' ? phone : codeKey(name), codeKey(reference)].join('|')
}

interface Plan {
  /** Its day, and the days of what it replaces: all of them must be open. */
  days: ShopDay[]
  isNew: boolean
  /** Absent where nothing changes. */
  write?(context: CommandContext): Promise<unknown>
  warning?: Message
}

async function planAccount(
  db: Db,
  { shop }: QueryContext,
  { type, name, amount, note }: Balance,
  day: ShopDay,
): Promise<Plan> {
  const account = (await readAccounts(db, shop)).find((one) => codeKey(one.name) === codeKey(name))
  if (account && (account.is_closed || (account.type === 'cash') !== (type === 'cash'))) {
    throw refusal('debts.opening.otherAccount', { name })
  }
  const earlier = await db
    .selectFrom('transactions')
    .selectAll()
    .where('status', '=', TransactionStatus.Effective)
    .where('category_id', '=', 'opening_balance')
    .where('account_id', '=', account?.id ?? '')
    .orderBy('id')
    .execute()
  const held = sum(earlier, (one) => (one.kind === 'receipt' ? one.amount : -one.amount))
  async function write(context: CommandContext): Promise<void> {
    const account_id = account?.id ?? context.newId()
    if (!account)
      await insertRows(db, 'money_accounts', [
        { id: account_id, name, type: type === 'cash' ? type : 'bank', balance: 0 },
      ])
    for (const { id } of earlier) await cancelTransaction(db, context, id)
    if (amount === 0) return
    const kind = amount > 0 ? 'receipt' : 'payment'
    await postTransaction(db, context, {
      kind,
      account_id,
      category_id: 'opening_balance',
      amount: Math.abs(amount),
      business_date: day,
      note,
    })
  }
  const days = [day, ...earlier.map((one) => one.business_date)]
  return { days, isNew: earlier.length === 0, write: account && held === amount ? undefined : write }
}

/** Customers and suppliers that the shop does not know are created, when the balance is written. */
async function partyFinder(
  db: Db,
  { shop }: QueryContext,
  kind: PartyKind,
  { name, phone }: Balance,
): Promise<(context: CommandContext) => Promise<Party>> {
  if (kind === 'other') return () => otherParty(db, name)
  if (kind === 'customer') {
    if (!isAllDigits(phone)) throw refusal('debts.opening.needsPhone')
    return async (context) =>
      customerParty(present((await identifyCustomers(db, context, [{ name, phone }]))[0]))
  }
  if (kind === 'supplier') {
    return async (context) => {
      const known = await supplierNamed(db, name)
      const supplier = known ?? blankSupplier(context.newId(), name)
      if (!known) await insertRows(db, 'suppliers', [supplier])
      return { party_kind: kind, party_id: supplier.id }
    }
  }
  if (kind === 'carrier') {
    const partner_id = (await matchCarrierNames(db, shop, [name])).get(name) ?? null
    return async () => carrierParty({ partner_id, carrier_name: name })
  }
  const marketplaces = Object.values(OrderSource).filter(isMarketplace)
  const source = marketplaces.find((one) =>
    fold(name).startsWith(present(fold(LOCALES.en.sources[one]).split(' ')[0])),
  )
  if (source === undefined) throw refusal('debts.opening.unknownParty', { name })
  return async () => marketplaceParty(source)
}

async function planDebt(
  db: Db,
  context: QueryContext,
  kind: PartyKind,
  said: Balance,
  day: ShopDay,
): Promise<Plan> {
  requireDebtRights(context.actor, kind)
  const findParty = await partyFinder(db, context, kind, said)
  const id = naturalId('opening_debt', openingKey(said))
  const before = await findManualDebt(db, id)
  const since = said.since === undefined ? day : businessDate(said.since, context.shop.timezone)
  const business_date = before?.business_date ?? since
  const unchanged = { days: [business_date], isNew: !before }
  if (before?.is_canceled) return { ...unchanged, warning: { message_code: 'debts.opening.wasCanceled' } }
  const type = said.amount > 0 === (kind === 'supplier') ? DebtType.Payable : DebtType.Receivable
  const fields = { type, amount: Math.abs(said.amount), reference: said.reference, note: said.note }
  if (
    before
      ? before.type === type && before.amount === fields.amount && before.note === said.note
      : said.amount === 0
  )
    return unchanged
  const paid = before ? await paidOn(db, id) : 0
  if (paid > 0 && (type !== before?.type || fields.amount < paid))
    throw refusal('debts.errors.partlyPaid', { paid })
  async function write(writing: CommandContext): Promise<void> {
    const debt = before
      ? { ...before, ...fields }
      : newManualDebt(writing, {
          id,
          ...(await findParty(writing)),
          ...fields,
          business_date,
          origin: 'opening',
        })
    await writeManualDebts(db, writing, [debt])
  }
  return { ...unchanged, write }
}

async function outcomes(
  db: Db,
  context: QueryContext,
  batch: z.output<typeof Batch>,
  writing?: CommandContext,
): Promise<Outcome[]> {
  const today = businessDate(context.now, context.shop.timezone)
  const closed = (await closedThrough(db)) ?? ''
  const day = batch.day ?? today

  async function planOf(said: Balance): Promise<Plan | Message> {
    try {
      const { type } = said
      const plan = await (type === 'cash' || type === 'bank'
        ? planAccount(db, context, said, day)
        : planDebt(db, context, type, said, day))
      if (plan.write && plan.days.some((one) => one > today))
        return { message_code: 'cashbook.errors.future' }
      const isClosed = plan.write && plan.days.some((one) => one <= closed)
      return isClosed
        ? { message_code: 'cashbook.errors.periodClosed', params: { day: formatDay(closed) } }
        : plan
    } catch (error) {
      if (!(error instanceof Refusal) || !error.failure.message_code) throw error
      return { message_code: error.failure.message_code, params: error.failure.params }
    }
  }

  const all: Outcome[] = []
  for (const said of batch.documents) {
    const plan = await planOf(said)
    if ('message_code' in plan) {
      all.push(rejection(plan))
      continue
    }
    if (writing) await plan.write?.(writing)
    const change = plan.isNew ? 'created' : 'updated'
    all.push({
      verdict: plan.write ? change : 'unchanged',
      messages: plan.warning ? [plan.warning] : [],
      writes: plan.write !== undefined,
    })
  }
  return all
}

const preview = query({
  name: 'openingBalances.preview',
  needs: OPENING_NEEDS,
  reads: [],
  lane: 'files',
  input: Batch,
  run: (db, batch, context) => outcomes(db, context, batch),
})

export const recordOpeningBalances = command({
  name: 'openingBalances.record',
  kind: 'request',
  readsConfidential: true,
  needs: OPENING_NEEDS,
  input: Batch,
  run: (tx, batch, context) => outcomes(tx, context, batch, context),
})

export const openingEntries = [preview, recordOpeningBalances]
