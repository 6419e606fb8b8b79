import {
  accountName,
  BANK_OF_TYPE,
  BANK_TYPES,
  CashbookCan,
  holderField,
  MERCHANT_FIELDS,
} from '@shared/cashbook'
import { fieldRefusal } from '@shared/failure'
import { PAYMENT_METHODS, type PaymentMethod } from '@shared/payment-methods'
import { type Actor, Can, may } from '@shared/permissions'
import { codeKey } from '@shared/text'
import { createTranslator } from '@shared/translator'
import { z } from 'zod'
import { command, query } from '../engine/entries'
import { Code, Id, NoInput, text } from '../engine/fields'
import { saveRows } from '../engine/rows'
import { FirstAccount, readMethodAccounts, requireAccount } from '../money/accounts'
import type { MoneyAccount } from '../money/tables'
import type { Shop } from '../shop/tables'
import type { Db } from '../tables'

export interface AccountView extends Omit<MoneyAccount, 'is_closed' | 'balance'> {
  is_closed: boolean
  /** Null for a user who may only choose among accounts. */
  balance: number | null
  /** The ways of paying that post to it. */
  methods: PaymentMethod[]
  /** As its bank exchanges it; null where it is at none. */
  bank_info: Record<string, string> | null
}

/** Cash first and money on its way last, each with the name that it is shown by. */
export async function readAccounts(db: Db, shop: Shop): Promise<MoneyAccount[]> {
  const { t } = createTranslator(shop.language, shop)
  const rank = ({ type }: MoneyAccount): number => Number(type === 'unassigned') - Number(type === 'cash')
  return (await db.selectFrom('money_accounts').selectAll().orderBy('name').orderBy('id').execute())
    .map((account) => ({ ...account, name: accountName(account, t) }))
    .sort((a, b) => rank(a) - rank(b))
}

async function viewAccounts(db: Db, shop: Shop, actor: Actor): Promise<AccountView[]> {
  const accountFor = await readMethodAccounts(db)
  return (await readAccounts(db, shop)).map((account) => {
    const { id, bank_code, number, holder } = account
    return {
      ...account,
      is_closed: account.is_closed === 1,
      balance: may(actor, CashbookCan.View) ? account.balance : null,
      methods: PAYMENT_METHODS.filter((method) => accountFor(method) === id),
      bank_info: bank_code ? { bank_code, number, [holderField(bank_code)]: holder } : null,
    }
  })
}

const list = query({
  name: 'cashbook.accounts',
  needs: {
    anyOf: [
      ...CashbookCan.View.anyOf,
      ...CashbookCan.Create.anyOf,
      Can.ManageDebts,
      Can.CustomerDebts,
      Can.SupplierDebts,
      'for_control_orders',
    ],
  },
  reads: ['money_accounts', 'method_accounts'],
  input: NoInput,
  run: (db, _input, { shop, actor }) => viewAccounts(db, shop, actor),
})

const AccountForm = z.strictObject({
  id: Id.optional(),
  name: text(100).min(1),
  type: z.enum(['cash', 'unassigned', ...BANK_TYPES]),
  bank_code: Code.default(''),
  number: Code.default(''),
  holder: text(100).default(''),
  merchant_code: Code.default(''),
  is_closed: z.boolean().default(false),
})

/** Keeps only the details that the account's type has. */
function detailsOf(
  form: z.output<typeof AccountForm>,
): Pick<MoneyAccount, 'bank_code' | 'number' | 'holder' | 'merchant_code'> {
  const bank = BANK_OF_TYPE[form.type]
  const merchant_code = MERCHANT_FIELDS[form.type] ? form.merchant_code : ''
  if (bank === undefined) return { bank_code: '', number: '', holder: '', merchant_code }
  const number = form.number.replace(/[\s.-]/g, '').toUpperCase()
  if (!/^([\dA-Z]{4,34})?$/.test(number)) throw fieldRefusal('number', 'cashbook.errors.accountNumber')
  return { bank_code: bank || form.bank_code.toUpperCase(), number, holder: form.holder, merchant_code }
}

const save = command({
  name: 'cashbook.saveAccount',
  kind: 'online',
  needs: Can.ManageCashFlow,
  input: AccountForm,
  async run(tx, form, { shop, actor, newId }) {
    const accounts = await viewAccounts(tx, shop, actor)
    const before = accounts.find((account) => account.id === form.id)
    if (form.id && !before) throw fieldRefusal('id', 'cashbook.errors.noAccount')
    const id = before?.id ?? newId()
    const changesNature = before && (before.type === 'cash') !== (form.type === 'cash')
    if (changesNature || (form.type === 'unassigned') !== (id === FirstAccount.unassigned)) {
      throw fieldRefusal('type', 'cashbook.errors.typeFixed')
    }
    const details = detailsOf(form)
    const others = accounts.filter((account) => account !== before)
    if (others.some((other) => codeKey(other.name) === codeKey(form.name))) {
      throw fieldRefusal('name', 'cashbook.errors.nameTaken')
    }
    if (
      details.number &&
      others.some((other) => other.number === details.number && other.bank_code === details.bank_code)
    ) {
      throw fieldRefusal('number', 'cashbook.errors.numberTaken')
    }
    const balance = before?.balance ?? 0
    if (form.is_closed && (balance !== 0 || before?.methods.length || id === FirstAccount.unassigned)) {
      throw fieldRefusal('is_closed', 'cashbook.errors.accountInUse')
    }
    const { name, type } = form
    await saveRows(tx, 'money_accounts', [
      { id, name, type, balance, ...details, is_closed: Number(form.is_closed) },
    ])
    return { id }
  },
})

/** For money from now on. What was posted stays where it is. */
const routeMethod = command({
  name: 'cashbook.routeMethod',
  kind: 'online',
  needs: Can.ManageCashFlow,
  input: z.strictObject({ method: z.enum(PAYMENT_METHODS), account_id: Id }),
  async run(tx, { method, account_id }) {
    const { type } = await requireAccount(tx, account_id)
    if ((type === 'cash') !== (method === 'cash'))
      throw fieldRefusal('account_id', 'cashbook.errors.wrongAccount')
    await saveRows(tx, 'method_accounts', [{ id: method, account_id }])
    return { method }
  },
})

export const accountEntries = [list, save, routeMethod]
