import { isEmail } from '@shared/contact'
import {
  ADS_SOURCES,
  CARRIAGE_PAYERS,
  DRAFT_KINDS,
  INSPECTIONS,
  MARKETING_TEXT_FIELDS,
} from '@shared/order-details'
import { isKnownSource } from '@shared/order-sources'
import { WHOLE_RATE } from '@shared/order-totals'
import { PAYMENT_METHODS } from '@shared/payment-methods'
import { GrantedList } from '@shared/promotions/granted'
import { z } from 'zod'
import { Address, Amount, Code, Id, Note, Quantity, says, text } from '../engine/fields'
import { ChosenList, PricedBy } from '../price-lists/chosen'

const MAX_LINES = 2000
export const MAX_WEIGHT_GRAMS = 10_000_000
const MAX_BOXES = 999

/** A discount in hundredths of a percent. Unless it is 0, it takes the place of the amount beside it. */
const DiscountRate = z.int().min(0).max(WHOLE_RATE, says('orders.errors.discountTooLarge'))

const marketingTexts = Object.fromEntries(MARKETING_TEXT_FIELDS.map((field) => [field, text(250)])) as Record<
  (typeof MARKETING_TEXT_FIELDS)[number],
  z.ZodString
>

/** What staff may say of an order, new or old. A field that is left out keeps its default or its value. */
export const OrderFields = z
  .strictObject({
    warehouse_id: Id,
    source: z.int().refine(isKnownSource).nullable(),
    account: text(250),
    custom_id: Code,
    draft_kind: z.enum(DRAFT_KINDS).nullable(),
    bill_full_name: text(250),
    bill_phone_number: Code,
    bill_email: text(250).refine((email) => email === '' || isEmail(email), says('errors.email')),
    full_address: text(500),
    shipping_address: Address.nullable(),
    received_at_shop: z.boolean(),
    assignee_id: Id.nullable(),
    marketer_id: Id.nullable(),
    /** A carrier from the catalogue gives the order its own name in place of `carrier_name`. */
    partner_id: z.int().nullable(),
    partner_account_id: Id.nullable(),
    service_partner: Code,
    carrier_name: Code,
    tracking: Code,
    weight_grams: z.int().min(0).max(MAX_WEIGHT_GRAMS),
    box_count: z.int().min(1).max(MAX_BOXES),
    carriage_payer: z.enum(CARRIAGE_PAYERS),
    inspection: z.enum(INSPECTIONS),
    /** One of the shop's other currencies, in which the buyer is quoted. Amounts stay in the shop's own. */
    order_currency: Code.nullable(),
    price_list_id: ChosenList,
    shipping_fee: Amount,
    surcharge: Amount,
    marketplace_voucher: Amount,
    fee_marketplace: Amount,
    marketing: z
      .strictObject({ ...marketingTexts, is_livestream: z.boolean(), ads_source: z.enum(ADS_SOURCES) })
      .partial(),
    note: Note,
    note_print: Note,
  })
  .partial()

export type OrderFields = z.output<typeof OrderFields>

export const Line = z.strictObject({
  variation_id: Id,
  quantity: Quantity,
  /** The default is what `salePrice` gives: a price list's, or else the variation's own. */
  price: Amount.optional(),
  price_list: PricedBy,
  line_discount: Amount.default(0),
  discount_rate: DiscountRate.optional(),
  /** Left out, a line that the order already has keeps its mark. */
  is_upsale: z.boolean().optional(),
})

/** A line with an `id` is one that the order already has. */
export type Line = z.output<typeof Line> & { id?: string }

export function lineList<Item extends z.ZodType>(line: Item): z.ZodArray<Item> {
  return z.array(line).min(1, says('orders.errors.noItems')).max(MAX_LINES)
}

/** Asks for the shop's promotions. An order that leaves it out gets none that it does not have. */
const PromotionChoices = z.strictObject({
  coupon_code: Code.default(''),
  /** Promotions that are not wanted on this order. */
  skipped_ids: z.array(Id).max(1000).default([]),
  /** What the buyer was quoted. If the promotions now give anything else, nothing is saved. */
  granted: GrantedList.optional(),
})
export type PromotionChoices = z.output<typeof PromotionChoices>

export const orderExtras = {
  /** On the whole order, beside the lines' own. */
  order_discount: Amount.optional(),
  discount_rate: DiscountRate.optional(),
  promotions: PromotionChoices.optional(),
  tag_ids: z.array(Code).max(100).optional(),
  /** Money received with this command. */
  payments: z.array(z.strictObject({ method: z.enum(PAYMENT_METHODS), amount: Amount })).default([]),
}
