import { byId } from '@shared/collections'
import { fieldRefusal, refusal } from '@shared/failure'
import { Can } from '@shared/permissions'
import { codeKey } from '@shared/text'
import { z } from 'zod'
import { requirePermission } from '../engine/admit'
import type { CommandContext } from '../engine/context'
import { command } from '../engine/entries'
import { Amount, Code, Count, Id, Name, Note, text } from '../engine/fields'
import { forKeys, saveRows } from '../engine/rows'
import type { Opening } from '../events'
import { readSettings } from '../shop/settings'
import type { Db } from '../tables'
import { codeColumns, lastProductNumber } from './store'
import type { Product, Variation } from './tables'

const VariationInput = z.strictObject({
  /** Absent for a new variation. */
  id: Id.optional(),
  name: text(250).default(''),
  custom_id: Code.nullish(),
  barcode: Code.nullish(),
  retail_price: Amount,
  /** Left out, this and the attributes stay as they are. */
  currency_prices: z.record(z.string(), Amount).optional(),
  attributes: z
    .array(z.strictObject({ name: Code.min(1), value: Code.min(1) }))
    .max(20)
    .optional(),
  image_id: Id.nullish(),
  allow_oversell: z.boolean().default(false),
  is_hidden: z.boolean().default(false),
  /** Cost and stock are read for new variations only: saving a form must never undo a sale. */
  cost: Amount.optional(),
  opening_stock: z.array(z.strictObject({ warehouse_id: Id.optional(), quantity: Count })).default([]),
})

const productFields = {
  name: Name,
  custom_id: Code.nullish(),
  image_id: Id.nullish(),
  note: Note.default(''),
  /** Left out, it stays as it is. */
  category_id: Id.nullish(),
  variations: z.array(VariationInput).min(1).max(500),
}

type ProductInput = z.output<z.ZodObject<typeof productFields>>
type ProductIdentity = Pick<Product, 'id' | 'display_id' | 'revision' | 'inserted_at' | 'category_id'>

export interface SavedProduct {
  id: string
  variation_ids: string[]
}

async function refuseCodesInUse(tx: Db, variations: readonly Variation[]): Promise<void> {
  const saving = byId(variations)
  for (const [key, field] of [
    ['sku_key', 'custom_id'],
    ['barcode_key', 'barcode'],
  ] as const) {
    const holders = await forKeys(
      variations.flatMap((variation) => variation[key] ?? []),
      (keys) => tx.selectFrom('variations').select(['id', key]).where(key, 'in', keys),
    )
    const taken = new Set(holders.filter((holder) => !saving.has(holder.id)).map((holder) => holder[key]))
    for (const [index, variation] of variations.entries()) {
      if (variation[key] === null) continue
      if (taken.has(variation[key])) throw fieldRefusal(`variations.${index}.${field}`, 'errors.codeInUse')
      taken.add(variation[key])
    }
  }
}

async function refuseUnknownImages(tx: Db, input: ProductInput): Promise<void> {
  const ids = new Set([input, ...input.variations].flatMap((owner) => owner.image_id ?? []))
  const found = await forKeys([...ids], (some) =>
    tx.selectFrom('images').select('id').where('id', 'in', some),
  )
  if (found.length < ids.size) throw fieldRefusal('image_id', 'errors.invalid')
}

async function refuseUnknownChoices(
  tx: Db,
  input: ProductInput,
  stored: readonly Variation[],
): Promise<void> {
  const categories = await tx.selectFrom('categories').select('id').execute()
  if (input.category_id && !categories.some(({ id }) => id === input.category_id)) {
    throw fieldRefusal('category_id', 'errors.invalid')
  }
  // A price in a currency that the shop has since dropped may stay, so that the product can still be saved.
  const known = [
    ...(await readSettings(tx)).multiple_currency.map(({ currency }) => currency),
    ...stored.flatMap((variation) => Object.keys(JSON.parse(variation.currency_prices))),
  ]
  for (const [index, { currency_prices = {} }] of input.variations.entries()) {
    if (Object.keys(currency_prices).some((currency) => !known.includes(currency))) {
      throw fieldRefusal(`variations.${index}.currency_prices`, 'errors.notShopCurrency')
    }
  }
}

function asJson(value: object | undefined): string | undefined {
  return value && JSON.stringify(value)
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
    const id = before?.id ?? context.newId()
    if (!before) openings.push({ variation_id: id, cost: fields.cost, stock: fields.opening_stock })
    return {
      id,
      product_id: identity.id,
      display_id: before?.display_id ?? ++lastNumber,
      name: fields.name,
      ...codeColumns(fields.custom_id, fields.barcode),
      retail_price: fields.retail_price,
      currency_prices,
      attributes: asJson(fields.attributes) ?? before?.attributes ?? '[]',
      image_id: fields.image_id ?? null,
      allow_oversell: Number(fields.allow_oversell),
      is_hidden: Number(fields.is_hidden),
    }
  })
  await refuseCodesInUse(tx, variations)
  await refuseUnknownImages(tx, input)

  const { name, note, category_id = identity.category_id } = input
  const fields = { name, category_id, name_key: codeKey(name), note, custom_id: input.custom_id || null }
  await saveRows(tx, 'products', [{ ...identity, ...fields, image_id: input.image_id ?? null }])
  const ids = variations.map((variation) => variation.id)
  // Freed first, so that two variations can swap their codes.
  await tx
    .updateTable('variations')
    .set({ sku_key: null, barcode_key: null })
    .where('id', 'in', ids)
    .execute()
  await saveRows(tx, 'variations', variations)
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
      { id: context.newId(), display_id, revision: 1, category_id: null, inserted_at: context.now },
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
    const stored = await tx
      .selectFrom('products')
      .select(['id', 'display_id', 'revision', 'inserted_at', 'category_id'])
      .where('id', '=', input.id)
      .executeTakeFirst()
    if (!stored) throw refusal('errors.variationNotFound')
    if (stored.revision !== input.revision) throw refusal('errors.changedMeanwhile')
    return writeProduct(tx, context, { ...stored, revision: stored.revision + 1 }, input)
  },
})
