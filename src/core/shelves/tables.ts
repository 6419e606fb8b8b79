/** Where a variation is kept in a warehouse. Its id is made from the two, so it has one shelf in each. */
export interface VariationShelf {
  id: string
  variation_id: string
  warehouse_id: string
  /** As `parseShelf` spells it. */
  shelf: string
}

export interface ShelfTables {
  variation_shelves: VariationShelf
}
