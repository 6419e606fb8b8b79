/** A line of an order from an affiliate warehouse. Its id is the line's. */
export interface AffiliateLine {
  id: string
  order_id: string
  /** `markup` stands for as long as the line keeps this warehouse and this price. */
  warehouse_id: string
  price: number
  markup: number
  /** What the affiliate keeps of the whole line. */
  affiliate_price: number
}

export interface AffiliateTables {
  affiliate_lines: AffiliateLine
}
