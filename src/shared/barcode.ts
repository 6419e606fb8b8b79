import { codeKey } from './text'

export function isGtin(code: string): boolean {
  if (!/^(\d{8}|\d{12,14})$/.test(code)) return false
  const weighted = [...code]
    .reverse()
    .reduce((total, digit, index) => total + Number(digit) * (index % 2 ? 3 : 1), 0)
  return weighted % 10 === 0
}

/** The key under which a barcode is unique. Scanners add and drop the zero that parts UPC-A from EAN-13. */
export function barcodeKey(barcode: string): string {
  const code = codeKey(barcode)
  return isGtin(code) ? code.padStart(14, '0') : code
}

/** A GTIN in each length that only leading zeros part it from. Any other code has none. */
export function gtinSpellings(code: string): string[] {
  if (!isGtin(code)) return []
  const padded = code.padStart(14, '0')
  return [8, 12, 13, 14].map((length) => padded.slice(-length)).filter((one) => Number(one) === Number(code))
}

export interface CodedVariation {
  custom_id: string | null
  barcode: string | null
  product_display_id: number
  display_id: number
}

/** The code that stands for a variation on a tag: its SKU if the shop uses those, else its barcode, else its two display ids. */
export function variationCode(variation: CodedVariation, usesSku = true): string {
  const sku = usesSku ? variation.custom_id : null
  return sku ?? variation.barcode ?? `${variation.product_display_id}-${variation.display_id}`
}
