import { toMilli } from '@shared/quantity'
import { codeKey } from '@shared/text'
import { refuseCodesInUse } from '../catalog/product-checks'
import { codeColumns, lastProductNumber, requireStocked } from '../catalog/store'
import type { Variation } from '../catalog/tables'
import { saveUnitBarcodes } from '../catalog/units'
import type { CommandContext } from '../engine/context'
import { insertRows } from '../engine/rows'
import { readSettings } from '../shop/settings'
import type { Db } from '../tables'
import { classifier } from './classification'
import { missingImages } from './images'
import type { NewVariation, ProductPlan } from './plan-products'

export function imagesOf(plans: readonly ProductPlan[]): (string | null)[] {
  return plans.flatMap(({ offered, added }) => [
    offered.image_id,
    ...offered.more_image_ids,
    ...added.map(({ image_id }) => image_id),
  ])
}

function variationRow(
  variation: NewVariation,
  place: Pick<Variation, 'product_id' | 'display_id' | 'image_id'>,
  currencies: readonly string[],
): Variation {
  const prices = Object.entries(variation.currency_prices).filter(([code]) => currencies.includes(code))
  return {
    id: variation.id,
    ...place,
    name: variation.name,
    ...codeColumns(variation.custom_id, variation.barcode),
    retail_price: variation.retail_price,
    currency_prices: JSON.stringify(Object.fromEntries(prices)),
    allow_oversell: Number(variation.allow_oversell),
    is_hidden: Number(variation.is_hidden),
    attributes: JSON.stringify(variation.attributes),
    weight_grams: variation.weight_grams,
    nearly_out_milli: variation.nearly_out_quantity && toMilli(variation.nearly_out_quantity),
    units: JSON.stringify(variation.units),
  }
}

async function insertParts(tx: Db, combos: readonly NewVariation[]): Promise<void> {
  const parts = combos.flatMap(({ id: combo_id, parts }) =>
    parts.map((part, position) => ({ id: `${combo_id}:${part.variation_id}`, combo_id, position, ...part })),
  )
  await requireStocked(
    tx,
    parts.map((part) => part.variation_id),
    'combos.errors.notAPart',
  )
  await insertRows(tx, 'combo_parts', parts)
}

/** Stock and costs stay in the books of the shop that has the goods. */
export async function takeProducts(
  tx: Db,
  context: CommandContext,
  plans: readonly ProductPlan[],
): Promise<void> {
  const classify = await classifier(tx, context.newId)
  const currencies = (await readSettings(tx)).multiple_currency.map(({ currency }) => currency)
  const missing = await missingImages(tx, imagesOf(plans))
  const held = (id: string | null): string | null => (id && !missing.includes(id) ? id : null)
  let lastNumber = await lastProductNumber(tx)

  for (const { offered, product_id, added } of plans.filter((plan) => plan.added.length > 0)) {
    const siblings = await tx
      .selectFrom('variations')
      .select('display_id')
      .where('product_id', '=', product_id)
      .execute()
    if (siblings.length > 0) {
      await tx
        .updateTable('products')
        .set((row) => ({ revision: row('revision', '+', 1) }))
        .where('id', '=', product_id)
        .execute()
    } else {
      const { name, custom_id, kind, note, unit } = offered
      lastNumber += 1
      await insertRows(tx, 'products', [
        {
          id: product_id,
          display_id: lastNumber,
          name,
          name_key: codeKey(name),
          custom_id,
          kind,
          note,
          unit,
          image_id: held(offered.image_id),
          more_image_ids: JSON.stringify(offered.more_image_ids.filter(held)),
          ...(await classify(offered)),
          revision: 1,
          inserted_at: context.now,
        },
      ])
    }
    const first = Math.max(0, ...siblings.map(({ display_id }) => display_id)) + 1
    const rows = added.map((variation, index) =>
      variationRow(
        variation,
        { product_id, display_id: first + index, image_id: held(variation.image_id) },
        currencies,
      ),
    )
    await refuseCodesInUse(tx, rows)
    await insertRows(tx, 'variations', rows)
    await saveUnitBarcodes(tx, rows)
    await insertParts(tx, added)
    context.emit({
      type: 'variations.created',
      openings: rows.map(({ id }) => ({ variation_id: id, stock: [] })),
    })
  }
}
