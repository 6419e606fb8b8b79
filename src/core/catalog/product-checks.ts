import { barcodeKey } from '@shared/barcode'
import { byId, unique } from '@shared/collections'
import { fieldRefusal, type Refusal } from '@shared/failure'
import { forKeys } from '../engine/rows'
import { readSettings } from '../shop/settings'
import type { Db } from '../tables'
import type { ProductInput } from './product-input'
import type { Variation } from './tables'
import { unitsOf } from './units'

interface Claim {
  key: string | null
  field: string
  giveUp(): void
}

type Conflict = (refusal: Refusal) => void

function refuse(refusal: Refusal): never {
  throw refusal
}

function refuseRepeats(claims: readonly Claim[], taken: Set<string | null>, conflict: Conflict): void {
  for (const { key, field, giveUp } of claims.filter((claim) => claim.key !== null)) {
    if (taken.has(key)) {
      conflict(fieldRefusal(field, 'errors.codeInUse'))
      giveUp()
    }
    taken.add(key)
  }
}

/** A barcode names one thing in the shop, be it a piece or a box. Where `conflict` returns, the variation loses the code. */
export async function refuseCodesInUse(
  tx: Db,
  variations: readonly Variation[],
  conflict: Conflict = refuse,
): Promise<void> {
  const saving = byId(variations)
  const keysOf = (claims: Claim[]): string[] => claims.flatMap(({ key }) => key ?? [])
  const ofOthers = (holders: { id: string; key: string | null }[]): Set<string | null> =>
    new Set(holders.filter(({ id }) => !saving.has(id)).map(({ key }) => key))

  const skus = variations.map((variation, index) => ({
    key: variation.sku_key,
    giveUp: () => Object.assign(variation, { custom_id: null, sku_key: null }),
    field: `variations.${index}.custom_id`,
  }))
  const skuHolders = await forKeys(keysOf(skus), (keys) =>
    tx.selectFrom('variations').select(['id', 'sku_key as key']).where('sku_key', 'in', keys),
  )
  refuseRepeats(skus, ofOthers(skuHolders), conflict)

  const barcodes = variations.flatMap((variation, index) => [
    {
      key: variation.barcode_key,
      field: `variations.${index}.barcode`,
      giveUp: () => Object.assign(variation, { barcode: null, barcode_key: null }),
    },
    ...unitsOf(variation).map(({ barcode }, place) => ({
      key: barcode && barcodeKey(barcode),
      field: `variations.${index}.units.${place}.barcode`,
      giveUp() {
        variation.units = JSON.stringify(
          unitsOf(variation).map((unit, at) => (at === place ? { ...unit, barcode: null } : unit)),
        )
      },
    })),
  ])
  const pieces = await forKeys(keysOf(barcodes), (keys) =>
    tx.selectFrom('variations').select(['id', 'barcode_key as key']).where('barcode_key', 'in', keys),
  )
  const packs = await forKeys(keysOf(barcodes), (keys) =>
    tx.selectFrom('unit_barcodes').select(['variation_id as id', 'id as key']).where('id', 'in', keys),
  )
  refuseRepeats(barcodes, ofOthers([...pieces, ...packs]), conflict)
}

export async function refuseUnknown(
  tx: Db,
  table: 'images' | 'categories' | 'brands' | 'product_tags',
  field: string,
  given: readonly (string | null | undefined)[] = [],
): Promise<void> {
  const ids = unique(given.flatMap((id) => id ?? []))
  const found = await forKeys(ids, (some) => tx.selectFrom(table).select('id').where('id', 'in', some))
  if (found.length < ids.length) throw fieldRefusal(field, 'errors.invalid')
}

export async function refuseUnknownChoices(
  tx: Db,
  input: ProductInput,
  stored: readonly Variation[],
): Promise<void> {
  const pictures = [input, ...input.variations].map((owner) => owner.image_id)
  await refuseUnknown(tx, 'images', 'image_id', [...pictures, ...(input.more_image_ids ?? [])])
  await refuseUnknown(tx, 'categories', 'category_id', [input.category_id])
  await refuseUnknown(tx, 'brands', 'brand_id', [input.brand_id])
  await refuseUnknown(tx, 'product_tags', 'tag_ids', input.tag_ids)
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
