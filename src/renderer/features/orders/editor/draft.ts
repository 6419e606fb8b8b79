import type { AddressFields } from '@shared/address'
import {
  type CarriagePayer,
  type DraftKind,
  type Inspection,
  MARKETING_TEXT_FIELDS,
  type Marketing,
} from '@shared/order-details'
import { OrderStatus } from '@shared/order-status'
import { isChoosableTag } from '@shared/order-tags'
import type { PaymentMethod } from '@shared/payment-methods'
import type { InputOf, ResultOf } from '../../../app/api'

export interface DraftItem {
  /** Of a line that the order already has. */
  line_id?: string
  variation_id: string
  quantity: number
  price: number
  /** The name of the list that gave the price. */
  price_list?: string | null
  line_discount: number
  discount_rate: number
  is_upsale: boolean
}

type MarketingTexts = Record<(typeof MARKETING_TEXT_FIELDS)[number], string>

/** An order being typed. A figure is null for as long as its text cannot be read; the form then refuses to save. */
export interface Draft extends AddressFields {
  /** The command's id from the first keystroke, so that a draft can be saved only once. */
  id: string
  status: number
  draft_kind: DraftKind | null
  warehouse_id: string
  source: number | null
  account: string
  custom_id: string
  bill_full_name: string
  bill_phone_number: string
  bill_email: string
  received_at_shop: boolean
  assignee_id: string | null
  marketer_id: string | null
  tag_ids: string[]
  partner_id: number | null
  partner_account_id: string | null
  service_partner: string
  tracking: string
  weight_grams: number
  box_count: number
  carriage_payer: CarriagePayer
  inspection: Inspection
  note: string
  note_print: string
  items: DraftItem[]
  order_currency: string | null
  price_list_id: string | null
  /** A code to add. One that the order already has is among its promotions. */
  coupon_code: string
  /** The promotions that staff switched on or off, by their ids. */
  promotion_switches: Record<string, boolean>
  /** The buyer's reward points that pay for it, in all. */
  points: number
  order_discount: number
  discount_rate: number
  shipping_fee: number
  surcharge: number
  marketplace_voucher: number
  fee_marketplace: number
  /** Received now, beside what the order already has. */
  payments: { method: PaymentMethod; amount: number }[]
  marketing: MarketingTexts & { is_livestream: boolean; ads_source: Marketing['ads_source'] | null }
}

export function blankDraft(kept: Pick<Draft, 'warehouse_id'> & Partial<Draft>): Draft {
  const texts = Object.fromEntries(MARKETING_TEXT_FIELDS.map((field) => [field, ''])) as MarketingTexts
  return {
    id: crypto.randomUUID(),
    status: OrderStatus.New,
    draft_kind: null,
    source: null,
    account: '',
    custom_id: '',
    bill_full_name: '',
    bill_phone_number: '',
    bill_email: '',
    full_address: '',
    shipping_address: null,
    received_at_shop: false,
    assignee_id: null,
    marketer_id: null,
    tag_ids: [],
    partner_id: null,
    partner_account_id: null,
    service_partner: '',
    tracking: '',
    weight_grams: 0,
    box_count: 1,
    carriage_payer: 'shop',
    inspection: 'none',
    note: '',
    note_print: '',
    items: [],
    order_currency: null,
    price_list_id: null,
    coupon_code: '',
    promotion_switches: {},
    points: 0,
    order_discount: 0,
    discount_rate: 0,
    shipping_fee: 0,
    surcharge: 0,
    marketplace_voucher: 0,
    fee_marketplace: 0,
    payments: [{ method: 'transfer_money', amount: 0 }],
    marketing: { ...texts, is_livestream: false, ads_source: null },
    ...kept,
  }
}

export function pick<Key extends keyof Draft>(draft: Draft, keys: readonly Key[]): Pick<Draft, Key> {
  return Object.fromEntries(keys.map((key) => [key, draft[key]])) as Pick<Draft, Key>
}

export function draftOf({ order, order_discount }: ResultOf<'orders.detail'>): Draft {
  const blank = blankDraft({ warehouse_id: order.warehouse_id })
  const alike = Object.entries(order).filter(([key]) => key in blank && key !== 'id')
  return {
    ...blank,
    ...Object.fromEntries(alike),
    custom_id: order.custom_id ?? '',
    tracking: order.tracking ?? '',
    tag_ids: order.tag_ids.filter(isChoosableTag),
    order_discount: order.discount_rate ? 0 : order_discount,
    points: order.points_spent,
    marketing: { ...blank.marketing, ...order.marketing },
    items: order.items
      .filter((item) => !item.is_gift)
      .map(({ id, variation_id, quantity, price, price_list, line_discount, discount_rate, is_upsale }) => ({
        line_id: id,
        variation_id,
        quantity,
        price,
        price_list,
        line_discount: discount_rate ? 0 : line_discount,
        discount_rate,
        is_upsale,
      })),
  }
}

const ROUTINE = [
  'warehouse_id',
  'source',
  'account',
  'partner_id',
  'partner_account_id',
  'service_partner',
  'carriage_payer',
  'inspection',
] as const

/** The next order most likely comes through the same channel, and leaves the same way. */
export function nextDraft(last: Draft, userId: string): Draft {
  const status = last.status === OrderStatus.Confirmed ? last.status : OrderStatus.New
  return blankDraft({ ...pick(last, ROUTINE), status, assignee_id: userId })
}

const COPIED = [
  ...ROUTINE,
  'bill_full_name',
  'bill_phone_number',
  'bill_email',
  'full_address',
  'shipping_address',
  'received_at_shop',
  'weight_grams',
  'box_count',
  'note',
  'note_print',
  'price_list_id',
  'order_discount',
  'discount_rate',
  'shipping_fee',
  'surcharge',
] as const

/** The same buyer, goods and terms, with none of what happened to the first order. */
export function copiedDraft(original: Draft, userId: string): Draft {
  const items = original.items.map(({ line_id: _sold, ...item }) => item)
  return blankDraft({ ...pick(original, COPIED), items, assignee_id: userId })
}

export function toOrderInput({
  id: _id,
  coupon_code: _code,
  promotion_switches: _switches,
  points,
  items,
  payments,
  marketing,
  ...fields
}: Draft): InputOf<'orders.create'> {
  return {
    ...fields,
    items: items.map(({ line_id, ...item }) => (line_id ? { ...item, id: line_id } : item)),
    payments,
    ...(points !== 0 && { points }),
    marketing: { ...marketing, ads_source: marketing.ads_source ?? undefined },
  }
}
