import type { CurrencyPrices } from '@shared/currencies'
import { refusal } from '@shared/failure'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import type { Attribute } from '../catalog/tables'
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
      ])
      .where('product_id', '=', product_id)
      .orderBy('display_id')
      .execute()
    return {
      ...product,
      variations: variations.map((variation) => ({
        ...variation,
        allow_oversell: variation.allow_oversell === 1,
        is_hidden: variation.is_hidden === 1,
        attributes: JSON.parse(variation.attributes) as Attribute[],
        currency_prices: JSON.parse(variation.currency_prices) as CurrencyPrices,
      })),
    }
  },
})
