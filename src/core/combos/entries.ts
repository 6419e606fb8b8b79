import { present } from '@shared/collections'
import { MAX_PART_QUANTITY, MAX_PARTS } from '@shared/combos'
import { fieldRefusal, Refusal, refusal } from '@shared/failure'
import { Can } from '@shared/permissions'
import { toMilli } from '@shared/quantity'
import { z } from 'zod'
import { createProduct, updateProduct } from '../catalog/save-product'
import { requireStocked, requireVariations } from '../catalog/store'
import { viewVariations } from '../catalog/views'
import { requirePermission } from '../engine/admit'
import type { CommandContext } from '../engine/context'
import { command, query } from '../engine/entries'
import { Amount, Code, Id, Name, Quantity, says } from '../engine/fields'
import { insertRows } from '../engine/rows'
import { Listing } from '../inventory/filter'
import { variationPage } from '../inventory/variations'
import type { Db } from '../tables'

const ComboInput = z.strictObject({
  /** For a combo that exists: its variation's id, and the revision of its product that the caller saw. */
  of: z.strictObject({ id: Id, revision: z.int() }).optional(),
  name: Name,
  custom_id: Code.nullish(),
  barcode: Code.nullish(),
  retail_price: Amount,
  is_hidden: z.boolean().default(false),
  parts: z
    .array(z.strictObject({ variation_id: Id, quantity: Quantity.max(MAX_PART_QUANTITY) }))
    .min(1, says('combos.errors.noParts'))
    .max(MAX_PARTS),
})

/** Saves the product that a combo is sold as, and gives its variation's id. */
async function saveProduct(
  tx: Db,
  context: CommandContext,
  { of, name, parts: _parts, ...sold }: z.output<typeof ComboInput>,
): Promise<string> {
  if (!of) {
    requirePermission(context.actor, Can.CreateProducts)
    const input = createProduct.input.parse({ name, kind: 'combo', variations: [sold] })
    return present((await createProduct.run(tx, input, context)).variation_ids[0])
  }
  requirePermission(context.actor, Can.UpdateProducts)
  const stored = present((await requireVariations(tx, [of.id])).get(of.id))
  if (stored.kind !== 'combo') throw refusal('combos.errors.notACombo', { name: stored.product_name })
  const product = await tx
    .selectFrom('products')
    .select(['id', 'custom_id', 'image_id', 'note'])
    .where('id', '=', stored.product_id)
    .executeTakeFirstOrThrow()
  const variations = [{ ...sold, id: of.id, name: stored.name, image_id: stored.image_id }]
  await updateProduct.run(
    tx,
    updateProduct.input.parse({ ...product, revision: of.revision, name, variations }),
    context,
  )
  return of.id
}

/** The product's refusals name `variations.0.barcode`, where a combo's form has `barcode`. */
function underOwnFields(error: unknown): never {
  if (!(error instanceof Refusal) || !error.failure.errors) throw error
  const errors = Object.entries(error.failure.errors).map(([path, detail]) => [
    path.replace('variations.0.', ''),
    detail,
  ])
  throw new Refusal({ ...error.failure, errors: Object.fromEntries(errors) })
}

/** Orders already made keep the parts that they were sold with. */
const saveCombo = command({
  name: 'combos.save',
  kind: 'request',
  needs: [Can.ManageProducts, Can.ManageCombos],
  input: ComboInput,
  async run(tx, input, context) {
    const partIds = input.parts.map((part) => part.variation_id)
    const repeated = partIds.findIndex((id, index) => partIds.indexOf(id) < index)
    if (repeated >= 0) throw fieldRefusal(`parts.${repeated}.quantity`, 'combos.errors.twice')
    await requireStocked(tx, partIds, 'combos.errors.notAPart')
    const combo_id = await saveProduct(tx, context, input).catch(underOwnFields)
    await tx.deleteFrom('combo_parts').where('combo_id', '=', combo_id).execute()
    await insertRows(
      tx,
      'combo_parts',
      input.parts.map(({ variation_id, quantity }, position) => ({
        id: `${combo_id}:${variation_id}`,
        combo_id,
        position,
        variation_id,
        quantity_milli: toMilli(quantity),
      })),
    )
    return { id: combo_id }
  },
})

const comboPage = query({
  name: 'combos.page',
  needs: Can.ManageProducts,
  reads: variationPage.reads,
  input: Listing.pick({ search: true, warehouse_id: true, offset: true, limit: true }),
  run: (db, listing, context) => variationPage.run(db, { ...listing, kind: 'combo' }, context),
})

/** The combos that a variation is a part of. */
const combosWith = query({
  name: 'combos.withPart',
  needs: Can.ManageProducts,
  reads: variationPage.reads,
  input: z.strictObject({ variation_id: Id }),
  async run(db, { variation_id }, { actor }) {
    const rows = await db
      .selectFrom('combo_parts')
      .select('combo_id')
      .where('variation_id', '=', variation_id)
      .orderBy('combo_id')
      .execute()
    return viewVariations(
      db,
      rows.map((row) => row.combo_id),
      actor,
    )
  },
})

export const comboEntries = [saveCombo, comboPage, combosWith] as const
