import { type MoneyFormat, toMajorUnits } from '../money'
import { isMarketplace } from '../order-sources'
import { OrderStatus, phaseOf } from '../order-status'
import { type PaymentAccount, providerName } from './accounts'
import { promptPayPayload, vietQrPayload } from './payloads'
import { type NoteSubject, transferNote } from './transfer-note'

export interface PaymentSetup {
  accounts: PaymentAccount[]
  payment_note: string
}

export interface Payable extends NoteSubject {
  source: number | null
}

/** A QR code's content, with what a buyer needs to make the same transfer by hand. */
export interface PaymentCode {
  payload: string
  provider: string
  number: string
  holder: string
  amount: number
  /** Empty where the scheme carries none. */
  note: string
}

/** Null if there is nothing to pay, or no account to pay into. */
export function paymentCode(
  { accounts, payment_note }: PaymentSetup,
  shop: MoneyFormat & { id: string },
  order: Payable,
  amount: number,
): PaymentCode | null {
  const account =
    accounts.find(({ sources }) => sources.some((source) => source === order.source)) ??
    // A marketplace collects from its buyers itself.
    accounts.find(({ is_default }) => is_default && !isMarketplace(order.source))
  if (!account || amount <= 0) return null
  const { number, holder } = account
  const details = { provider: providerName(account), number, holder, amount }
  const units = toMajorUnits(amount, shop)
  if (account.kind === 'promptpay') return { ...details, note: '', payload: promptPayPayload(number, units) }
  const note = transferNote(payment_note, shop.id, order)
  const payload = vietQrPayload({ bankBin: account.bank_bin, number, amount: Math.ceil(units), note })
  return { ...details, note, payload }
}

export interface Owing {
  status: number
  cod: number
  received_at_shop: boolean
  is_history: boolean
}

/** What the buyer can still pay the shop. Once a carrier has delivered, it is the carrier who owes. */
export function amountToTransfer({ status, cod, received_at_shop, is_history }: Owing): number {
  const isOnItsWay = status === OrderStatus.AwaitingPickup || status === OrderStatus.Shipped
  const isTakenUnpaid = status === OrderStatus.Delivered && received_at_shop
  return !is_history && (phaseOf(status) === 'open' || isOnItsWay || isTakenUnpaid) ? cod : 0
}
