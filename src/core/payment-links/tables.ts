import type { PaymentMethod } from '@shared/payment-methods'
import type { LinkState, RefundState } from '@shared/payments/links'

/** A request to a buyer to pay through a gateway. */
export interface PaymentLink {
  id: string
  connection_id: string
  method: PaymentMethod
  /** At the counter, the id that the sale will have. */
  order_id: string
  order_number: string
  is_at_counter: number
  /** What the service knows it by. */
  code: string
  amount: number
  state: LinkState
  url: string
  /** What its QR code holds. */
  qr: string
  /** The service's own id for the link, and for the payment. */
  remote_id: string
  transaction_code: string
  /** The service's words on why it closed. */
  detail: string
  /** Null where the service alone decides. */
  expires_at: number | null
  paid: number
  paid_at: number | null
  refunded: number
  /** The money ledger has its payment. */
  is_posted: number
  /** So much of it was booked by the counter sale's own tenders. */
  tendered: number
  user_id: string
  created_at: number
}

export interface PaymentRefund {
  id: string
  link_id: string
  amount: number
  reason: string
  state: RefundState
  detail: string
  user_id: string
  created_at: number
}

export interface PaymentLinkTables {
  payment_links: PaymentLink
  payment_refunds: PaymentRefund
}

export const PAYMENT_LINK_TABLE_CLASSES = { payment_links: 'shared', payment_refunds: 'shared' } as const
