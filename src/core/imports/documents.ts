import { MAX_VARIATIONS } from '@shared/catalog/generate'
import { PRODUCT_KINDS } from '@shared/catalog/kinds'
import { MAX_PART_QUANTITY, MAX_PARTS } from '@shared/combos'
import type { Message } from '@shared/failure'
import type { NewGoods } from '@shared/import-wording'
import type { ListedGoods } from '@shared/listings'
import { isMaskedCopy } from '@shared/phone-masking'
import { parseShelf } from '@shared/shelf'
import { z } from 'zod'
import { Attributes, Grams, UnitName } from '../catalog/product-input'
import { Amount, Code, Count, Id, Note, Quantity, SignedAmount, SignedQuantity, text } from '../engine/fields'
import type { Change } from './changes'

export const MAX_ORDER_LINES = 5000

const Words = text(250)

const OrderLine = z.strictObject({
  sku: Code.optional(),
  name: Words.optional(),
  variation_name: Words.optional(),
  quantity: Quantity,
  /** How many of them the buyer has sent back, or is sending. */
  returned: Quantity.optional(),
  price: Amount.optional(),
  line_discount: Amount.optional(),
})

/** What a file says of one order or return. A field that is absent leaves what is stored alone. */
export const OrderDocument = z
  .strictObject({
    /** Its quantities were negative; here they are positive. */
    is_return: z.boolean().default(false),
    custom_id: Code.optional(),
    display_id: Code.optional(),
    source: z.int().min(-1_000_000).max(1_000_000).nullable().default(null),
    account: Code.default(''),
    /** Another document of its import has its id, so only its very source and account identify it. */
    shares_id: z.boolean().optional(),
    inserted_at: z.int().optional(),
    status: z.int().min(0).max(999),
    customer_id: Code.optional(),
    bill_full_name: Words.optional(),
    bill_phone_number: Code.optional(),
    bill_email: Words.optional(),
    full_address: text(1000).optional(),
    received_at_shop: z.boolean().optional(),
    carrier_name: Code.optional(),
    tracking: Code.optional(),
    order_discount: Amount.optional(),
    marketplace_voucher: Amount.optional(),
    fee_marketplace: Amount.optional(),
    shipping_fee: Amount.optional(),
    diff_shipping_fee: SignedAmount.optional(),
    surcharge: Amount.optional(),
    tax: Amount.optional(),
    prepaid: Amount.optional(),
    prepaid_by_point: Amount.optional(),
    exchange_payment: Amount.optional(),
    cod: Amount.optional(),
    note: Note.optional(),
    note_print: Note.optional(),
    /** The discount code that the buyer used. */
    promotion: Words.optional(),
    lines: z
      .array(OrderLine.refine((line) => line.sku || line.name))
      .min(1)
      .max(MAX_ORDER_LINES),
  })
  .refine((document) => document.custom_id || document.display_id)

const ProductLine = z.strictObject({
  variation_name: Words.optional(),
  sku: Code.optional(),
  barcode: Code.optional(),
  /** From columns such as colour and size, which may be only some of the variation's attributes. */
  traits: Attributes.optional(),
  retail_price: Amount.optional(),
  cost: Amount.optional(),
  stock: SignedQuantity.optional(),
  allow_oversell: z.boolean().optional(),
  is_hidden: z.boolean().optional(),
  weight_grams: Grams.optional(),
  nearly_out_quantity: Count.optional(),
  shelf: Code.refine((shelf) => parseShelf(shelf) === shelf).optional(),
  list_prices: z
    .array(z.strictObject({ list: Code.min(1), min_quantity: Count, price: Amount }))
    .max(500)
    .optional(),
  /** Of a combo. One that `is_coming` is in the same import, where a preview may not see it. */
  parts: z
    .array(
      z.strictObject({
        sku: Code.min(1),
        quantity: Quantity.max(MAX_PART_QUANTITY),
        is_coming: z.boolean().optional(),
      }),
    )
    .min(1)
    .max(MAX_PARTS)
    .optional(),
  /** These three are as their cells have them. */
  attributes: Note.optional(),
  units: Note.optional(),
  currency_prices: Note.optional(),
})

/** What a file says of one product; its lines are its variations. */
export const ProductDocument = z.strictObject({
  product_custom_id: Code.optional(),
  name: Words.optional(),
  note: Note.optional(),
  kind: z.enum(PRODUCT_KINDS).optional(),
  /** Its path, such as `Áo > Áo thun`. */
  category: text(1500).optional(),
  brand: Code.optional(),
  tags: text(2000).optional(),
  unit: UnitName.optional(),
  lines: z.array(ProductLine).min(1).max(MAX_VARIATIONS),
})

export const OrderBatch = z.strictObject({
  documents: z.array(OrderDocument),
  is_history: z.boolean().default(false),
  /** Its lines were clear before the import began, so goods that earlier batches added must not reject them. */
  is_previewed: z.boolean().default(false),
  warehouse_id: Id.optional(),
})

export const ProductBatch = z.strictObject({
  documents: z.array(ProductDocument),
  warehouse_id: Id.optional(),
})

export type OrderDocument = z.output<typeof OrderDocument>
export type ProductDocument = z.output<typeof ProductDocument>

export type Verdict = 'created' | 'updated' | 'unchanged' | 'rejected'

/** What importing one document does. */
export interface Outcome {
  verdict: Verdict
  /** Warnings, or why it is rejected. */
  messages: Message[]
  /** Whether anything is written, which may be only what its file last said. */
  writes: boolean
  unlinked?: ListedGoods[]
  new_goods?: NewGoods[]
  /** Of a record that is updated. */
  changes?: Change[]
  /** A statement row's entry in the result's `lines`. */
  line?: Record<string, string | number | boolean | null>
}

/** Why the documents that a batch left out were rejected. */
export function rejections(outcomes: unknown): Message[] {
  const all: Outcome[] = Array.isArray(outcomes) ? outcomes : []
  return all.flatMap(({ verdict, messages }) =>
    verdict === 'rejected' ? (messages[0] ?? { message_code: 'errors.invalid' }) : [],
  )
}

export function rejection(message: Message): Outcome {
  return { verdict: 'rejected', messages: [message], writes: false }
}

/** A file that was exported with its phones masked must not put the masks in their place. */
function saysTheSame(said: unknown, stored: unknown): boolean {
  return (
    said === stored || (typeof said === 'string' && typeof stored === 'string' && isMaskedCopy(said, stored))
  )
}

/** The fields that say something other than what is stored. */
export function differences<Row extends object>(stored: Row, said: Partial<Row>): Partial<Row> {
  const entries = Object.entries(said).filter(
    ([field, value]) => value !== undefined && !saysTheSame(value, stored[field as keyof Row]),
  )
  return Object.fromEntries(entries) as Partial<Row>
}

export function isEmpty(changes: object): boolean {
  return Object.keys(changes).length === 0
}
