import { barcodeKey } from '@shared/barcode'
import { type ProductKind, STOCKED_KINDS } from '@shared/catalog/kinds'
import { byId, unique } from '@shared/collections'
import type { Part } from '@shared/combos'
import { codeKey } from '@shared/text'
import { forKeys } from '../engine/rows'
import type { Db } from '../tables'
import type { Finding } from './findings'
import { idAcross } from './ids'
import type { OfferedProduct, OfferedVariation, ProductBatch, VariationKey } from './records'

interface Match {
  id: string
  product_id: string
  kind: ProductKind
  retail_price: number
}

/** With this shop's ids, and without the barcodes that already name something here. */
export interface NewVariation extends Omit<OfferedVariation, 'parts'> {
  parts: Part[]
}

export interface ProductPlan {
  offered: OfferedProduct
  /** Of the product that takes the new variations: one of this shop's, or one to be made. */
  product_id: string
  matched: number
  added: NewVariation[]
  findings: Finding[]
}

function keysOf(codes: readonly (string | null)[], toKey: (code: string) => string): string[] {
  return codes.flatMap((code) => (code ? toKey(code) : []))
}

async function holders(
  db: Db,
  column: 'id' | 'sku_key' | 'barcode_key',
  keys: string[],
): Promise<Map<string | null, Match>> {
  const rows = await forKeys(keys, (some) =>
    db
      .selectFrom('variations')
      .innerJoin('products', 'products.id', 'variations.product_id')
      .select(['variations.id', 'product_id', 'kind', 'retail_price', `variations.${column} as key`])
      .where(`variations.${column}`, 'in', some),
  )
  return new Map(rows.map((row) => [row.key, row]))
}

/** By an earlier merge, by SKU, or for want of a SKU by barcode. */
async function matcher(
  db: Db,
  keys: readonly VariationKey[],
  across: (id: string) => string,
): Promise<(key: VariationKey) => Match | undefined> {
  const merged = await holders(
    db,
    'id',
    keys.map(({ id }) => across(id)),
  )
  const bySku = await holders(
    db,
    'sku_key',
    keysOf(
      keys.map(({ custom_id }) => custom_id),
      codeKey,
    ),
  )
  const byBarcode = await holders(
    db,
    'barcode_key',
    keysOf(
      keys.map(({ barcode }) => barcode),
      barcodeKey,
    ),
  )
  return ({ id, custom_id, barcode }) => {
    const coded = custom_id ? bySku.get(codeKey(custom_id)) : byBarcode.get(barcodeKey(barcode ?? ''))
    return merged.get(across(id)) ?? coded
  }
}

async function barcodesInUse(db: Db, variations: readonly OfferedVariation[]): Promise<Set<string | null>> {
  const codes = variations.flatMap(({ barcode, units }) => [barcode, ...units.map((unit) => unit.barcode)])
  const keys = keysOf(codes, barcodeKey)
  const packs = await forKeys(keys, (some) =>
    db.selectFrom('unit_barcodes').select('id').where('id', 'in', some),
  )
  return new Set([...(await holders(db, 'barcode_key', keys)).keys(), ...packs.map(({ id }) => id)])
}

/** What taking these products would do. It writes nothing, so the preview and the merge cannot disagree. */
export async function planProducts(db: Db, shopId: string, batch: ProductBatch): Promise<ProductPlan[]> {
  const across = (id: string): string => idAcross([shopId, batch.from_shop_id], id)
  const variations = batch.products.flatMap((product) => product.variations)
  const match = await matcher(db, [...variations, ...variations.flatMap(({ parts }) => parts)], across)
  const inUse = await barcodesInUse(db, variations)
  const earlier = byId(
    await forKeys(
      batch.products.map(({ id }) => across(id)),
      (ids) => db.selectFrom('products').select('id').where('id', 'in', ids),
    ),
  )

  /** Undefined if one is something here that no combo can hold. A part without a match is about to be made. */
  function partsHere({ parts }: OfferedVariation): Part[] | undefined {
    const here = parts.map((part) => ({
      variation_id: match(part)?.id ?? across(part.id),
      quantity_milli: part.quantity_milli,
    }))
    const areStocked = parts.every((part) => STOCKED_KINDS.includes(match(part)?.kind ?? 'goods'))
    return areStocked && unique(here.map((part) => part.variation_id)).length === here.length
      ? here
      : undefined
  }

  function planProduct(offered: OfferedProduct): ProductPlan {
    const sibling = offered.variations.map(match).find((found) => found?.kind === offered.kind)
    const product_id = earlier.get(across(offered.id))?.id ?? sibling?.product_id ?? across(offered.id)
    const plan: ProductPlan = { offered, product_id, matched: 0, added: [], findings: [] }
    for (const variation of offered.variations) {
      const about = {
        name: [offered.name, variation.name].filter(Boolean).join(' · '),
        sku: variation.custom_id,
      }
      const freeBarcode = (barcode: string | null): string | null => {
        if (!barcode || !inUse.has(barcodeKey(barcode))) return barcode
        plan.findings.push({ ...about, kind: 'barcodeTaken', barcode })
        return null
      }
      const found = match(variation)
      const parts = partsHere(variation)
      if (found) {
        plan.matched += 1
        const prices = { here: found.retail_price, there: variation.retail_price }
        if (prices.here !== prices.there) plan.findings.push({ ...about, kind: 'otherPrice', ...prices })
      } else if (parts) {
        const barcode = freeBarcode(variation.barcode)
        const units = variation.units.map((unit) => ({ ...unit, barcode: freeBarcode(unit.barcode) }))
        plan.added.push({ ...variation, id: across(variation.id), barcode, units, parts })
      } else plan.findings.push({ ...about, kind: 'partUnusable' })
    }
    return plan
  }

  return batch.products.map(planProduct)
}
