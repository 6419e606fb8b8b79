import { formatAttributes, parseAttributes } from '@shared/attributes'
import {
  combinations,
  generateSku,
  includesAll,
  MAX_VARIATIONS,
  variationName,
} from '@shared/catalog/generate'
import { codeKey, fold } from '@shared/text'
import { newVariation, type ProductDraft, type VariationDraft } from './draft'

/** An unsaved row that holds nothing which its finer variations could not take over. */
function isSketch({ id, name, barcode, opening_stock, attributes }: VariationDraft): boolean {
  return (
    !id && !barcode && !opening_stock[0].quantity && name === variationName(parseAttributes(attributes) ?? [])
  )
}

/**
 * The draft's variations with one more for each combination of values that it lacks, or null if that would be
 * too many. Saved variations stay exactly as they are.
 */
export function withCombinations(
  draft: ProductDraft,
): { variations: VariationDraft[]; added: number } | null {
  const axes = draft.axes
    .map(({ name, values }) => ({ name: name.trim(), values }))
    .filter(({ name, values }) => name && values.length > 0)
  if (axes.length === 0) return { variations: draft.variations, added: 0 }
  if (axes.reduce((count, { values }) => count * values.length, 1) > MAX_VARIATIONS) return null
  const rows = draft.variations.map((row) => ({ row, own: parseAttributes(row.attributes) ?? [] }))
  const missing = combinations(axes).filter(
    (wanted) =>
      !rows.some(
        ({ row, own }) => includesAll(own, wanted) || codeKey(row.name) === codeKey(variationName(wanted)),
      ),
  )
  const variations = rows
    .filter(({ row, own }) => !isSketch(row) || !missing.some((wanted) => includesAll(wanted, own)))
    .map(({ row }) => row)
  if (variations.length + missing.length > MAX_VARIATIONS) return null
  const productCode = draft.custom_id.trim() || initials(draft.name)
  for (const wanted of missing) {
    // The first attribute is most often the colour, which decides the picture.
    const relative = rows.find(({ own }) => includesAll(own, wanted.slice(0, 1)))?.row
    const taken = variations.map((variation) => variation.custom_id)
    variations.push({
      ...newVariation(relative ?? draft.variations.at(-1)),
      image_id: relative?.image_id ?? null,
      name: variationName(wanted),
      attributes: formatAttributes(wanted),
      custom_id: generateSku(productCode, wanted, draft.separator, taken),
    })
  }
  return { variations, added: missing.length }
}

function initials(name: string): string {
  return (fold(name).match(/\d+|(?<![\p{L}\p{M}])\p{L}/gu) ?? []).join('').toUpperCase()
}
