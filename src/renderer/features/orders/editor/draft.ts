import { OrderStatus } from '@shared/order-status'
import { type Charges, priceLines, sumLines } from '@shared/order-totals'
import type { PaymentMethod } from '@shared/payment-methods'
import { toMilli } from '@shared/quantity'
import type { InputOf } from '../../../app/api'

export interface DraftItem {
  variation_id: string
  quantity: number
  price: number
  line_discount: number
}

/** An order being typed. A figure is null for as long as its text cannot be read; the form then refuses to save. */
export interface Draft {
  /** The command's id from the first keystroke, so that a draft can become an order only once. */
  id: string
  status: number
  warehouse_id: string
  source: number | null
  bill_full_name: string
  bill_phone_number: string
  bill_email: string
  full_address: string
  received_at_shop: boolean
  carrier_name: string
  tracking: string
  note: string
  note_print: string
  items: DraftItem[]
  order_discount: number
  shipping_fee: number
  surcharge: number
  prepaid: number
  method: PaymentMethod
}

export function blankDraft(kept: Pick<Draft, 'warehouse_id'> & Partial<Draft>): Draft {
  return {
    id: crypto.randomUUID(),
    status: OrderStatus.New,
    source: null,
    bill_full_name: '',
    bill_phone_number: '',
    bill_email: '',
    full_address: '',
    received_at_shop: false,
    carrier_name: '',
    tracking: '',
    note: '',
    note_print: '',
    items: [],
    order_discount: 0,
    shipping_fee: 0,
    surcharge: 0,
    prepaid: 0,
    method: 'transfer_money',
    ...kept,
  }
}

const STORAGE_KEY = 'order-draft'

/** What was being typed when the page was left or the app closed. */
export function storedDraft(): Partial<Draft> {
  return JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '{}')
}

export function storeDraft(draft: Draft): void {
  localStorage.setItem(STORAGE_KEY, JSON.stringify(draft))
}

export function draftCharges(draft: Draft): Charges {
  const lines = draft.items.map((item) => ({
    price: item.price ?? 0,
    quantity_milli: toMilli(item.quantity ?? 0),
    line_discount: item.line_discount ?? 0,
  }))
  return {
    ...sumLines(priceLines(lines, draft.order_discount ?? 0, 0)),
    shipping_fee: draft.shipping_fee ?? 0,
    surcharge: draft.surcharge ?? 0,
    prepaid: draft.prepaid ?? 0,
    prepaid_by_point: 0,
    exchange_payment: 0,
  }
}

export function toOrderInput({ id: _id, prepaid, method, ...fields }: Draft): InputOf<'orders.create'> {
  return { ...fields, payments: prepaid === 0 ? [] : [{ method, amount: prepaid }] }
}
