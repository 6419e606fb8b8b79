const EDITION_DIGITS = 4
const LATER_EDITION = /^(1\d{10})(\d{4})$/

/**
 * The barcode of an order's label: its number, and from the second edition on, the edition after it.
 * That makes 15 digits, which any scanner reads and no product barcode has.
 */
export function labelCode(orderNumber: string, edition: number): string {
  return edition > 1 ? orderNumber + String(edition).padStart(EDITION_DIGITS, '0') : orderNumber
}

/** The order's number in the barcode of a later edition. Any other text comes back as it is. */
export function withoutEdition(code: string): string {
  const [, orderNumber, edition] = LATER_EDITION.exec(code) ?? []
  return orderNumber && Number(edition) > 1 ? orderNumber : code
}
