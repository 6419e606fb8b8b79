import { PRODUCT_KINDS } from '@shared/catalog/kinds'
import { z } from 'zod'
import { Grams, Units } from '../catalog/product-input'
import { Address, Amount, Count, Id } from '../engine/fields'

// What one shop tells another. Texts have no limits of their own here: a file may have brought longer ones than a form takes.

const Text = z.string()

const VariationKey = z.strictObject({ id: Id, custom_id: Text.nullable(), barcode: Text.nullable() })
export type VariationKey = z.output<typeof VariationKey>

const OfferedVariation = VariationKey.extend({
  name: Text,
  retail_price: Amount,
  currency_prices: z.record(Text, Amount),
  image_id: Id.nullable(),
  allow_oversell: z.boolean(),
  is_hidden: z.boolean(),
  attributes: z.array(z.strictObject({ name: Text, value: Text })),
  weight_grams: Grams,
  nearly_out_quantity: Count.nullable(),
  units: Units,
  /** Of a combo. */
  parts: z.array(VariationKey.extend({ quantity_milli: z.int().positive() })),
})
export type OfferedVariation = z.output<typeof OfferedVariation>

const OfferedProduct = z.strictObject({
  id: Id,
  name: Text.min(1),
  custom_id: Text.nullable(),
  kind: z.enum(PRODUCT_KINDS),
  note: Text,
  unit: Text,
  image_id: Id.nullable(),
  more_image_ids: z.array(Id),
  /** From the top down. */
  categories: z.array(Text.min(1)),
  brand: Text.min(1).nullable(),
  tags: z.array(Text.min(1)),
  variations: z.array(OfferedVariation).min(1),
})
export type OfferedProduct = z.output<typeof OfferedProduct>

const OfferedCustomer = z.strictObject({
  id: Id,
  name: Text,
  phones: z.array(Text.min(1)),
  email: Text,
  tax_code: Text,
  avatar_id: Id.nullable(),
  addresses: z.array(z.strictObject({ full_address: Text, shipping_address: Address.nullable() })),
  channels: z.array(z.strictObject({ psid: Text, fb_id: Text, page_id: Text, global_id: Text })),
  /** Null unless the customer is blocked. */
  block_reason: Text.nullable(),
})
export type OfferedCustomer = z.output<typeof OfferedCustomer>

export const ProductBatch = z.strictObject({ from_shop_id: Id, products: z.array(OfferedProduct) })
export type ProductBatch = z.output<typeof ProductBatch>

export const CustomerBatch = z.strictObject({ from_shop_id: Id, customers: z.array(OfferedCustomer) })
export type CustomerBatch = z.output<typeof CustomerBatch>
