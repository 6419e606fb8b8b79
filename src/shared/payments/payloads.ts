import { QRPay, VietQRService } from 'vietnam-qr-pay'

export interface VietQrTransfer {
  bankBin: string
  number: string
  isCard?: boolean
  /** In đồng. Without it the payer types the amount. */
  amount?: number
  billNumber?: string
  note?: string
}

export function vietQrPayload(transfer: VietQrTransfer): string {
  const code = QRPay.initVietQR({
    bankBin: transfer.bankBin,
    bankNumber: transfer.number,
    service: transfer.isCard ? VietQRService.BY_CARD_NUMBER : VietQRService.BY_ACCOUNT_NUMBER,
    amount: transfer.amount?.toString(),
    purpose: transfer.note,
  })
  code.additionalData.billNumber = transfer.billNumber
  return code.build()
}

const PROMPTPAY_APPLICATION = 'A000000677010111'
const TAX_ID_DIGITS = 13
const WALLET_ID_DIGITS = 15

/** A phone number, a national or tax id, or a wallet id. */
export function isPromptPayId(id: string): boolean {
  return /^(0\d{9}|\d{13}|\d{15})$/.test(id)
}

function field(id: string, value: string): string {
  return id + String(value.length).padStart(2, '0') + value
}

function promptPayTarget(id: string): string {
  if (id.length === WALLET_ID_DIGITS) return field('03', id)
  return id.length === TAX_ID_DIGITS ? field('02', id) : field('01', `0066${id.slice(1)}`)
}

/** `amount` is in baht. PromptPay carries no note. */
export function promptPayPayload(id: string, amount?: number): string {
  const content = [
    field('00', '01'),
    field('01', amount ? '12' : '11'),
    field('29', field('00', PROMPTPAY_APPLICATION) + promptPayTarget(id)),
    field('58', 'TH'),
    field('53', '764'),
    amount ? field('54', amount.toFixed(2)) : '',
    '6304',
  ].join('')
  return content + QRPay.genCRCCode(content)
}
