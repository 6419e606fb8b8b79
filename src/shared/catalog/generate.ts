import type { Attribute } from '../attributes'
import { codeKey, fold } from '../text'

export const MAX_VARIATIONS = 500

export const SKU_SEPARATORS = { dash: '-', underscore: '_', space: ' ' } as const
export type SkuSeparator = keyof typeof SKU_SEPARATORS

export interface AttributeValues {
  name: string
  values: string[]
}

function same(one: string, other: string): boolean {
  return codeKey(one) === codeKey(other)
}

/** The attributes that variations have between them, in the order in which they first appear. */
export function attributesInUse(variations: readonly (readonly Attribute[])[]): AttributeValues[] {
  const found: AttributeValues[] = []
  for (const { name, value } of variations.flat()) {
    const known = found.find((attribute) => same(attribute.name, name))
    if (!known) found.push({ name, values: [value] })
    else if (!known.values.some((other) => same(other, value))) known.values.push(value)
  }
  return found
}

/** Every way to take one value of each attribute. */
export function combinations(attributes: readonly AttributeValues[]): Attribute[][] {
  let found: Attribute[][] = [[]]
  for (const { name, values } of attributes) {
    found = found.flatMap((start) => values.map((value) => [...start, { name, value }]))
  }
  return found
}

export function includesAll(whole: readonly Attribute[], part: readonly Attribute[]): boolean {
  return part.every(({ name, value }) => whole.some((own) => same(own.name, name) && same(own.value, value)))
}

export function variationName(attributes: readonly Attribute[]): string {
  return attributes.map(({ value }) => value).join(' / ')
}

function skuPart(value: string): string {
  return fold(value)
    .replace(/[^\p{L}\p{M}\p{N}.+]/gu, '')
    .toUpperCase()
}

/** `AT01-XANHTHAN-M`. Đỏ and Đô lose what tells them apart, so a SKU that is taken gets a number. */
export function generateSku(
  productCode: string,
  attributes: readonly Attribute[],
  separator: SkuSeparator,
  taken: readonly string[],
): string {
  const mark = SKU_SEPARATORS[separator]
  const plain = [productCode, ...attributes.map(({ value }) => skuPart(value))].filter(Boolean).join(mark)
  let sku = plain
  for (let number = 2; taken.some((other) => same(other, sku)); number++) sku = `${plain}${mark}${number}`
  return sku
}
