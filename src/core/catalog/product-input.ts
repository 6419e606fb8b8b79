import { MAX_VARIATIONS } from '@shared/catalog/generate'
import { PRODUCT_KINDS } from '@shared/catalog/kinds'
import { z } from 'zod'
import { Amount, Code, Count, Id, Name, Note, Quantity, text } from '../engine/fields'

export const Grams = z.int().min(0).max(10_000_000)
export const UnitName = text(30)

export const Attributes = z.array(z.strictObject({ name: Code.min(1), value: Code.min(1) })).max(20)

export const Units = z
  .array(
    z.strictObject({
      name: UnitName.min(1),
      quantity: Quantity,
      barcode: Code.nullable()
        .default(null)
        .overwrite((barcode) => barcode || null),
    }),
  )
  .max(5)

const VariationInput = z.strictObject({
  /** Absent for a new variation. */
  id: Id.optional(),
  name: text(250).default(''),
  custom_id: Code.nullish(),
  barcode: Code.nullish(),
  retail_price: Amount,
  image_id: Id.nullish(),
  allow_oversell: z.boolean().default(false),
  is_hidden: z.boolean().default(false),
  /** Left out, this and the next four stay as they are. */
  currency_prices: z.record(z.string(), Amount).optional(),
  attributes: Attributes.optional(),
  weight_grams: Grams.optional(),
  nearly_out_quantity: Count.nullish(),
  units: Units.optional(),
  /** Cost and stock are read for new variations only: saving a form must never undo a sale. */
  cost: Amount.optional(),
  opening_stock: z.array(z.strictObject({ warehouse_id: Id.optional(), quantity: Count })).default([]),
})

export const productFields = {
  name: Name,
  custom_id: Code.nullish(),
  image_id: Id.nullish(),
  note: Note.default(''),
  /** Left out, this and the next five stay as they are. */
  category_id: Id.nullish(),
  kind: z.enum(PRODUCT_KINDS).optional(),
  brand_id: Id.nullish(),
  tag_ids: z.array(Id).max(100).optional(),
  unit: UnitName.optional(),
  more_image_ids: z.array(Id).max(20).optional(),
  variations: z.array(VariationInput).min(1).max(MAX_VARIATIONS),
}

export type ProductInput = z.output<z.ZodObject<typeof productFields>>
