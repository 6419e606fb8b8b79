import { defined } from '@shared/collections'
import { toMilli } from '@shared/quantity'
import type { Variation } from '../catalog/tables'
import type { ProductDocument } from './documents'
import { attributeParts, nameIncludes } from './variation-names'

export type Line = ProductDocument['lines'][number]

export function saidOf(line: Line): Partial<Variation> {
  const flag = (value: boolean | undefined): number | undefined =>
    value === undefined ? value : Number(value)
  return defined({
    name: line.variation_name,
    attributes: line.traits && JSON.stringify(line.traits),
    custom_id: line.sku || undefined,
    barcode: line.barcode || undefined,
    retail_price: line.retail_price,
    weight_grams: line.weight_grams,
    nearly_out_milli: line.nearly_out_quantity && toMilli(line.nearly_out_quantity),
    allow_oversell: flag(line.allow_oversell),
    is_hidden: flag(line.is_hidden),
  })
}

/** Colour and size columns that only repeat some of what a variation already says take nothing from it. */
export function saidOfStored(variation: Variation, line: Line): Partial<Variation> {
  const said = saidOf(line)
  if (!line.traits) return said
  if (nameIncludes(variation.name, line.variation_name ?? '')) delete said.name
  const known = attributeParts(JSON.parse(variation.attributes))
  if (attributeParts(line.traits).every((part) => known.includes(part))) delete said.attributes
  return said
}
