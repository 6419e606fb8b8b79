import { Can, type Needs } from './permissions'
import type { Translate } from './translator'

export const InvoiceStatus = {
  NotIssued: 0,
  /** Approved, and with its provider, which has yet to number it. */
  Waiting: 1,
  Issued: 2,
  Cancelled: 3,
  Replacement: 4,
  Replaced: 5,
  Adjustment: 6,
  Adjusted: 7,
} as const
export type InvoiceStatus = (typeof InvoiceStatus)[keyof typeof InvoiceStatus]

export const INVOICE_KINDS = ['original', 'replacement', 'adjustment'] as const
export type InvoiceKind = (typeof INVOICE_KINDS)[number]

/** What each kind becomes when it gets its number. */
export const STATUS_WHEN_ISSUED = {
  original: InvoiceStatus.Issued,
  replacement: InvoiceStatus.Replacement,
  adjustment: InvoiceStatus.Adjustment,
} as const satisfies Record<InvoiceKind, InvoiceStatus>

/** Those that count. */
export const STATUSES_IN_FORCE: readonly InvoiceStatus[] = [
  ...Object.values(STATUS_WHEN_ISSUED),
  InvoiceStatus.Adjusted,
]

export function isInForce({ status }: { status: InvoiceStatus }): boolean {
  return STATUSES_IN_FORCE.includes(status)
}

export function isUnnumbered({ status }: { status: InvoiceStatus }): boolean {
  return status === InvoiceStatus.NotIssued || status === InvoiceStatus.Waiting
}

export function isVoid({ status }: { status: InvoiceStatus }): boolean {
  return status === InvoiceStatus.Cancelled || status === InvoiceStatus.Replaced
}

/** Sampan numbers these itself. They are sales invoices, not tax invoices. */
export const OWN_PROVIDER = 'sampan'
export const INVOICE_PROVIDERS = [OWN_PROVIDER, 'viettel', 'fast', 'misa', 'other'] as const
export type InvoiceProvider = (typeof INVOICE_PROVIDERS)[number]

export const SignatureType = { Hsm: 0, UsbToken: 1 } as const
export type SignatureType = (typeof SignatureType)[keyof typeof SignatureType]

/**
 * `signing`: the provider has it as a draft for the USB token. `unsure`: it may have been issued, so a person must
 * look. `byHand`: a person has taken it over.
 */
export type SendingState = 'sending' | 'signing' | 'unsure' | 'refused' | 'issued' | 'byHand'

export const DUE_MOMENTS = ['pickup', 'delivery'] as const

export interface InvoiceBuyer {
  buyer_name: string
  buyer_company: string
  buyer_tax_code: string
  buyer_address: string
  buyer_email: string
}

export function buyerOf(invoice: InvoiceBuyer): InvoiceBuyer {
  const { buyer_name, buyer_company, buyer_tax_code, buyer_address, buyer_email } = invoice
  return { buyer_name, buyer_company, buyer_tax_code, buyer_address, buyer_email }
}

export const InvoiceCan = {
  View: { anyOf: [Can.ManageInvoices, Can.CreateInvoices, Can.ApproveInvoices] },
  Edit: { anyOf: [Can.CreateInvoices, Can.ApproveInvoices] },
} as const satisfies Record<string, Needs>

export const MAX_INVOICES_AT_ONCE = 1000
export const MAX_INVOICE_NUMBER = 99_999_999

/** Empty for an invoice that has no number yet. */
export function invoiceNumber(number: number | null): string {
  return number === null ? '' : String(number).padStart(8, '0')
}

export function invoiceLabel({ series, number }: { series: string; number: number | null }): string {
  return `${series} ${invoiceNumber(number)}`.trim()
}

/** Before it has a number, its status alone does not say that it replaces or adjusts. */
export function invoiceStatusName(
  invoice: { status: InvoiceStatus; kind: InvoiceKind },
  t: Translate,
): string {
  const name = t(`invoices.statuses.${invoice.status}`)
  return isUnnumbered(invoice) && invoice.kind !== 'original'
    ? `${t(`invoices.kinds.${invoice.kind}`)} · ${name}`
    : name
}
