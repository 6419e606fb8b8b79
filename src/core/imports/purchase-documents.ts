import { MAX_GOODS_LINES } from '@shared/goods/scheme'
import { z } from 'zod'
import { Amount, Code, Id, Note, Quantity, text } from '../engine/fields'

const Words = text(250)

const PurchaseLine = z.strictObject({
  sku: Code.optional(),
  name: Words.optional(),
  variation_name: Words.optional(),
  quantity: Quantity,
  price: Amount.optional(),
  lot: Code.optional(),
  expires_at: z.int().optional(),
})

/** What a file says of one purchase. */
export const PurchaseDocument = z.strictObject({
  custom_id: Code.optional(),
  supplier: Words.optional(),
  dated_at: z.int().optional(),
  order_discount: Amount.default(0),
  freight: Amount.default(0),
  note: Note.optional(),
  lines: z
    .array(PurchaseLine.refine((line) => line.sku || line.name))
    .min(1)
    .max(MAX_GOODS_LINES),
})

export type PurchaseDocument = z.output<typeof PurchaseDocument>

export const PurchaseBatch = z.strictObject({
  documents: z.array(PurchaseDocument),
  /** Only the paper and its prices are recorded: no goods arrive. */
  is_history: z.boolean().default(false),
  is_previewed: z.boolean().default(false),
  warehouse_id: Id.optional(),
})
