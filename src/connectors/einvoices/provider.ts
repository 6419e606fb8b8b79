import type { Day } from '@shared/dates'
import type { InvoiceBuyer, InvoiceKind } from '@shared/invoices'
import type { Connector, Link } from '../frame/types'

/** A percent, or the tax office's names for goods that bear no VAT and for VAT that is not declared. */
export type VatRate = number | 'KCT' | 'KKKNT'

/** Its amounts are below zero where it takes something off. */
export interface Line {
  code: string
  name: string
  unit: string
  /** Null, like the price, where it changes only an amount. */
  quantity: number | null
  price: number | null
  rate: VatRate
  /** Without tax, after the discount. */
  net: number
  vat: number
}

export interface Series {
  /** 1 for a VAT invoice, and 2 for a sales invoice, which shows no VAT. */
  form: string
  /** Such as C26TAA. */
  symbol: string
}

/** An invoice by what its provider knows of it. */
export interface Named {
  /** Ours. It is how the provider tells a second sending from a second invoice. */
  id: string
  series: Series
}

export interface Numbered extends Named {
  number: number
  /** The provider's own, if it was issued through the connection. */
  reference: string
  lookup_code: string
  day: Day
  issued_at: number
}

export interface EInvoice extends Named {
  kind: InvoiceKind
  needsUsbToken: boolean
  buyer: InvoiceBuyer
  lines: Line[]
  rates: Pick<Line, 'rate' | 'net' | 'vat'>[]
  net: number
  vat: number
  totalInWords: string
  note: string
  /** The invoice that it replaces or adjusts, why, and the sentence that says so. */
  origin?: Numbered & { reason: string; sentence: string }
}

export interface Issued {
  number: number
  reference: string
  lookup_code: string
  tax_office_code: string
  issued_at: number
}

/** `numbering`: the provider has it, and is yet to give its number. `signing`: it waits there for the USB token. */
export type Standing = Issued | 'numbering' | 'signing'

export interface InvoiceConnector extends Connector {
  /** An id that it already has must never make a second invoice. */
  issue(link: Link, invoice: EInvoice): Promise<Standing>
  /** Undefined only when the provider says that it has issued nothing with our id. */
  find(link: Link, invoice: Named): Promise<Issued | 'numbering' | undefined>
  /** Undefined while the provider is still drawing it. */
  pdf(link: Link, invoice: Numbered): Promise<Buffer | undefined>
}

export const MAX_PDF_BYTES = 3 * 2 ** 20
/** Signing can be slow, and giving up early is what leads to a second try. */
export const ISSUE_TIMEOUT_MS = 90_000
export const PAYMENT_METHOD = 'TM/CK'
/** What the tax office has a buyer called who gave no name. */
export const NAMELESS_BUYER = 'Người mua không lấy hoá đơn'
