import type { Day } from '@shared/dates'
import type {
  InvoiceBuyer,
  InvoiceKind,
  InvoiceProvider,
  InvoiceStatus,
  SendingState,
  SignatureType,
} from '@shared/invoices'

export interface InvoiceLine {
  code: string
  name: string
  unit: string
  /** Null for a charge, such as shipping, which has no tax rate either. */
  quantity_milli: number | null
  tax_rate: number | null
  /** Without tax, and before the discount. */
  amount: number
  discount: number
  vat: number
}

export interface InvoiceEvent {
  action: 'created' | 'edited' | 'approved' | 'sentBack' | 'recorded' | 'corrected' | 'cancelled'
  user_id: string
  at: number
  note: string
}

/** What an invoice takes from the sales ledger. */
export interface InvoiceContent {
  /** A JSON list of the ledger's entries that it stands for. */
  entry_ids: string
  /** A JSON list of `InvoiceLine`, and its sums. */
  lines: string
  revenue: number
  vat: number
}

export interface Invoice extends InvoiceBuyer, InvoiceContent {
  /** Also the key by which a provider can tell a second sending from a second invoice. */
  id: string
  order_id: string
  order_number: string
  customer_id: string | null
  kind: InvoiceKind
  /** The invoice that it replaces or adjusts, and why. */
  origin_id: string | null
  reason: string
  status: InvoiceStatus
  provider: InvoiceProvider
  signature_type: SignatureType | null
  series: string
  number: number | null
  /** What the provider or the tax office finds it by. */
  lookup_code: string
  /** The day of issue, and until then the day it was drafted. */
  business_date: Day
  /** A `Seller` as JSON. */
  seller: string
  note: string
  /** A JSON list of `InvoiceEvent`. */
  history: string
  search_text: string
  revision: number
}

/** Its id is that of an entry of the sales ledger, which can therefore be on only one invoice in force. */
export interface InvoicedEntry {
  id: string
  invoice_id: string
  order_id: string
  document_id: string
}

export const DueStage = { Waiting: 0, PickedUp: 1, Delivered: 2 } as const

/** By its id, an order whose invoices fall short of the ledger. It is kept so that no list reads the ledger. */
export interface InvoiceDue {
  id: string
  kind: 'original' | 'adjustment'
  since: Day
  stage: number
  total: number
}

/** By an invoice's id, how its sending to a connected provider stands. */
export interface InvoiceSending {
  id: string
  connection_id: string
  state: SendingState
  /** How often it has been approved and sent. An answer to an earlier round changes nothing. */
  round: number
  /** What the provider finds it by, once it is issued. */
  reference: string
  issued_at: number | null
  tax_office_code: string
  /** A `Message` as JSON. */
  problem: string | null
}

export interface InvoiceTables {
  /** One row once invoicing has begun, with `InvoiceSettings` as JSON. */
  invoice_settings: { id: string; value: string }
  invoices: Invoice
  invoiced_entries: InvoicedEntry
  invoice_dues: InvoiceDue
  invoice_sendings: InvoiceSending
}

export const INVOICE_TABLE_CLASSES = {
  invoice_settings: 'shared',
  invoices: 'shared',
  invoiced_entries: 'shared',
  invoice_dues: 'shared',
  invoice_sendings: 'shared',
} as const
