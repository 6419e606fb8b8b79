import type { CurrencyPrices } from '@shared/currencies'
import { refusal } from '@shared/failure'
import { Can } from '@shared/permissions'
import { fromMilli } from '@shared/quantity'
import { z } from 'zod'
import type { Attribute } from '../catalog/tables'
import { unitsOf } from '../catalog/units'
import { query } from '../engine/entries'
import { Id } from '../engine/fields'

/** A product as it is stored, so that saving it back changes nothing: no variation borrows its picture here. */
export const productForEditing = query({
  name: 'inventory.product',
  needs: Can.ManageProducts,
  reads: ['products', 'variations'],
  input: z.strictObject({ product_id: Id }),
  async run(db, { product_id }) {
    const product = await db
      .selectFrom('products')
      .select(['id', 'revision', 'name', 'custom_id', 'image_id', 'note', 'category_id'])
      .select(['kind', 'brand_id', 'tag_ids', 'unit', 'more_image_ids'])
      .where('id', '=', product_id)
      .executeTakeFirst()
    if (!product) throw refusal('errors.variationNotFound')
    const variations = await db
      .selectFrom('variations')
      .select([
        'id',
        'name',
        'custom_id',
        'barcode',
        'retail_price',
        'image_id',
        'allow_oversell',
        'is_hidden',
        'attributes',
        'currency_prices',
        'weight_grams',
        'nearly_out_milli',
        'units',
      ])
      .where('product_id', '=', product_id)
      .orderBy('display_id')
      .execute()
    return {
      ...product,
      tag_ids: JSON.parse(product.tag_ids) as string[],
      more_image_ids: JSON.parse(product.more_image_ids) as string[],
      variations: variations.map(({ nearly_out_milli, ...variation }) => ({
        ...variation,
        nearly_out_quantity: nearly_out_milli && fromMilli(nearly_out_milli),
        units: unitsOf(variation),
        allow_oversell: variation.allow_oversell === 1,
        is_hidden: variation.is_hidden === 1,
        attributes: JSON.parse(variation.attributes) as Attribute[],
        currency_prices: JSON.parse(variation.currency_prices) as CurrencyPrices,
      })),
    }
  },
})
