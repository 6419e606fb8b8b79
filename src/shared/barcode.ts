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

export interface CodedVariation {
  custom_id: string | null
  barcode: string | null
  product_display_id: number
  display_id: number
}

/** The code that stands for a variation on a tag: its SKU, else its barcode, else its two display ids. */
export function variationCode(variation: CodedVariation): string {
  return variation.custom_id ?? variation.barcode ?? `${variation.product_display_id}-${variation.display_id}`
}
