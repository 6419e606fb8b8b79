import type { PaymentSetup } from '@shared/payments/payment-code'
import { readSettings } from '../shop/settings'
import type { Db } from '../tables'

/** All that a payment code is made from, beside its order. */
export async function readPaymentSetup(db: Db): Promise<PaymentSetup> {
  const accounts = await db.selectFrom('payment_accounts').selectAll().orderBy('id').execute()
  const links = await db.selectFrom('payment_account_by_source').selectAll().orderBy('id').execute()
  return {
    payment_note: (await readSettings(db)).payment_note,
    accounts: accounts.map((account) => ({
      ...account,
      is_default: account.is_default === 1,
      sources: links.filter((link) => link.account_id === account.id).map((link) => Number(link.id)),
    })),
  }
}
