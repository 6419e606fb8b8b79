import { unique } from '@shared/collections'
import { fieldRefusal, refusal } from '@shared/failure'
import { isKnownSource } from '@shared/order-sources'
import { type AccountKind, accountKindFor, vietQrBanks } from '@shared/payments/accounts'
import { isPromptPayId } from '@shared/payments/payloads'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { command, query } from '../engine/entries'
import { Code, Id, NoInput, text } from '../engine/fields'
import { saveRows } from '../engine/rows'
import { openAccountOfCode, routeToDefaultCode } from '../money/code-accounts'
import { readPaymentSetup } from '../money/payment-setup'
import type { Db } from '../tables'

const setup = query({
  name: 'payments.setup',
  needs: 'staff',
  reads: ['payment_accounts', 'payment_account_by_source', 'shop_settings'],
  input: NoInput,
  run: readPaymentSetup,
})

function checkedNumber(kind: AccountKind, typed: string): string {
  const number = typed.replace(/[\s.-]/g, '').toUpperCase()
  if (kind === 'promptpay') {
    const id = number.replace(/^\+?66(?=\d{9}$)/, '0')
    if (!isPromptPayId(id)) throw fieldRefusal('number', 'counter.errors.promptPayId')
    return id
  }
  if (!/^[\dA-Z]{4,19}$/.test(number)) throw fieldRefusal('number', 'counter.errors.accountNumber')
  return number
}

/** While there is any account, exactly one is the default. */
async function keepOneDefault(tx: Db, chosenId?: string): Promise<void> {
  const accounts = await tx.selectFrom('payment_accounts').selectAll().orderBy('id').execute()
  const defaultId = chosenId ?? (accounts.find((account) => account.is_default) ?? accounts[0])?.id
  const flagged = accounts.map((account) => ({ ...account, is_default: Number(account.id === defaultId) }))
  await saveRows(tx, 'payment_accounts', flagged)
}

const saveAccount = command({
  name: 'payments.saveAccount',
  kind: 'online',
  needs: Can.ManageSettings,
  input: z.strictObject({
    id: Id.optional(),
    bank_bin: Code.default(''),
    number: Code,
    holder: text(100).min(1),
    make_default: z.boolean().default(false),
    /** Each is taken from whichever account had it. */
    sources: z.array(z.int().refine(isKnownSource)).max(100).default([]),
  }),
  async run(tx, input, context) {
    const { shop, newId } = context
    const kind = accountKindFor(shop.currency)
    if (!kind) throw refusal('counter.payments.noScheme')
    const bank_bin = kind === 'vietqr' ? input.bank_bin : ''
    if (kind === 'vietqr' && !vietQrBanks().some((bank) => bank.bin === bank_bin)) {
      throw fieldRefusal('bank_bin', 'counter.errors.chooseBank')
    }
    const number = checkedNumber(kind, input.number)
    const accounts = await tx.selectFrom('payment_accounts').selectAll().execute()
    const existing = accounts.find((account) => account.id === input.id)
    if (input.id && !existing) throw refusal('errors.changedMeanwhile')
    if (
      accounts.some((other) => other !== existing && other.bank_bin === bank_bin && other.number === number)
    ) {
      throw fieldRefusal('number', 'counter.errors.accountExists')
    }
    const id = existing?.id ?? newId()
    const isDefault = input.make_default || accounts.length === 0 || existing?.is_default === 1
    const account = { id, kind, bank_bin, number, holder: input.holder, is_default: Number(isDefault) }
    await saveRows(tx, 'payment_accounts', [account])
    await keepOneDefault(tx, isDefault ? id : undefined)
    await openAccountOfCode(tx, context, account, existing?.number)
    if (isDefault && (!existing?.is_default || existing.number !== number)) await routeToDefaultCode(tx)
    await tx.deleteFrom('payment_account_by_source').where('account_id', '=', id).execute()
    const links = unique(input.sources).map((source) => ({ id: String(source), account_id: id }))
    await saveRows(tx, 'payment_account_by_source', links)
    return { id }
  },
})

const removeAccount = command({
  name: 'payments.removeAccount',
  kind: 'online',
  needs: Can.ManageSettings,
  input: z.strictObject({ id: Id }),
  async run(tx, { id }) {
    await tx.deleteFrom('payment_account_by_source').where('account_id', '=', id).execute()
    const removed = await tx
      .deleteFrom('payment_accounts')
      .where('id', '=', id)
      .returning('is_default')
      .executeTakeFirst()
    await keepOneDefault(tx)
    if (removed?.is_default) await routeToDefaultCode(tx)
    return { id }
  },
})

export const paymentAccountEntries = [setup, saveAccount, removeAccount]
