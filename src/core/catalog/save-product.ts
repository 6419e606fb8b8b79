import { byId, defined, unique } from '@shared/collections'
import { refusal } from '@shared/failure'
import { Can } from '@shared/permissions'
import { toMilli } from '@shared/quantity'
import { codeKey } from '@shared/text'
import { z } from 'zod'
import { requirePermission } from '../engine/admit'
import type { CommandContext } from '../engine/context'
import { command } from '../engine/entries'
import { Id } from '../engine/fields'
import { saveRows } from '../engine/rows'
import type { Opening } from '../events'
import type { Db } from '../tables'
import { changeKind } from './kind-change'
import { refuseCodesInUse, refuseUnknownChoices } from './product-checks'
import { type ProductInput, productFields } from './product-input'
import { refuseRemoved } from './removal'
import { codeColumns, lastProductNumber } from './store'
import { PLAIN_PRODUCT, PLAIN_VARIATION, type Product, type Variation } from './tables'
import { saveUnitBarcodes } from './units'

type ProductIdentity = Pick<
  Product,
  'id' | 'display_id' | 'revision' | 'inserted_at' | keyof typeof PLAIN_PRODUCT
>

export interface SavedProduct {
  id: string
  variation_ids: string[]
}

function asJson(value: object | undefined): string | undefined {
  return value && JSON.stringify(value)
}

function productRow(identity: ProductIdentity, input: ProductInput): Product {
  const { name, note, kind, category_id, brand_id, unit, tag_ids, more_image_ids } = input
  return {
    ...identity,
    ...defined({ kind, category_id, brand_id, unit }),
    tag_ids: asJson(tag_ids && unique(tag_ids)) ?? identity.tag_ids,
    more_image_ids: asJson(more_image_ids && unique(more_image_ids)) ?? identity.more_image_ids,
    name,
    name_key: codeKey(name),
    note,
    custom_id: input.custom_id || null,
    image_id: input.image_id ?? null,
  }
}

async function writeProduct(
  tx: Db,
  context: CommandContext,
  identity: ProductIdentity,
  input: ProductInput,
): Promise<SavedProduct> {
  const stored = byId(
    await tx.selectFrom('variations').selectAll().where('product_id', '=', identity.id).execute(),
  )
  await refuseUnknownChoices(tx, input, [...stored.values()])
  const product = productRow(identity, input)
  let lastNumber = Math.max(0, ...[...stored.values()].map((variation) => variation.display_id))
  const openings: Opening[] = []
  const variations = input.variations.map((fields): Variation => {
    const before = fields.id === undefined ? undefined : stored.get(fields.id)
    if (fields.id && !stored.delete(fields.id)) throw refusal('errors.variationNotFound')
    const currency_prices = asJson(fields.currency_prices) ?? before?.currency_prices ?? '{}'
    if (
      before &&
      (before.retail_price !== fields.retail_price || before.currency_prices !== currency_prices)
    ) {
      requirePermission(context.actor, Can.UpdatePrices)
    }
    const id = before?.id ?? context.newId('variation')
    if (!before) openings.push({ variation_id: id, cost: fields.cost, stock: fields.opening_stock })
    const { weight_grams, nearly_out_quantity: threshold } = fields
    return {
      ...PLAIN_VARIATION,
      ...before,
      ...defined({
        attributes: asJson(fields.attributes),
        units: asJson(fields.units),
        weight_grams,
        nearly_out_milli: threshold && toMilli(threshold),
      }),
      id,
      product_id: identity.id,
      display_id: before?.display_id ?? ++lastNumber,
      name: fields.name,
      ...codeColumns(fields.custom_id, fields.barcode),
      retail_price: fields.retail_price,
      currency_prices,
      image_id: fields.image_id ?? null,
      allow_oversell: Number(fields.allow_oversell),
      is_hidden: Number(fields.is_hidden),
    }
  })
  await refuseCodesInUse(tx, variations, context.conflict)

  await saveRows(tx, 'products', [product])
  const ids = variations.map((variation) => variation.id)
  // Freed first, so that two variations can swap their codes.
  await tx
    .updateTable('variations')
    .set({ sku_key: null, barcode_key: null })
    .where('id', 'in', ids)
    .execute()
  await saveRows(tx, 'variations', variations)
  await saveUnitBarcodes(tx, variations)
  context.emit({ type: 'variations.created', openings })
  return { id: identity.id, variation_ids: ids }
}

export const createProduct = command({
  name: 'catalog.createProduct',
  kind: 'request',
  needs: [Can.ManageProducts, Can.CreateProducts],
  public: true,
  input: z.strictObject(productFields),
  async run(tx, input, context) {
    const display_id = (await lastProductNumber(tx)) + 1
    return writeProduct(
      tx,
      context,
      { ...PLAIN_PRODUCT, id: context.newId(), display_id, revision: 1, inserted_at: context.now },
      input,
    )
  },
})

/** Variations that the input leaves out stay as they are. */
export const updateProduct = command({
  name: 'catalog.updateProduct',
  kind: 'request',
  needs: [Can.ManageProducts, Can.UpdateProducts],
  public: true,
  input: z.strictObject({ id: Id, revision: z.int(), ...productFields }),
  async run(tx, input, context) {
    const stored = await tx.selectFrom('products').selectAll().where('id', '=', input.id).executeTakeFirst()
    if (!stored) throw refusal('errors.variationNotFound')
    if (stored.revision !== input.revision) context.conflict(refusal('errors.changedMeanwhile'))
    if (input.variations.some(({ is_hidden }) => !is_hidden)) await refuseRemoved(tx, [stored.id])
    await changeKind(tx, stored, input.kind ?? stored.kind)
    return writeProduct(tx, context, { ...stored, revision: stored.revision + 1 }, input)
  },
})
