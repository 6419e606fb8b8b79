/** A larger unit of a variation, such as a box of 12. Stock is kept in the base unit only. */
export interface Unit {
  name: string
  /** How many of the base unit it holds. */
  quantity: number
  barcode: string | null
}
