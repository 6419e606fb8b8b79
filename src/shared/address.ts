/** An address as it was picked. Ids are those of the bundled lists; a level that a country lacks is absent. */
export interface ShippingAddress {
  country_code: string
  /** Vietnam has two formats since July 2025; every other country has only `old`. */
  render_type: 'old' | 'new'
  /** House, street and hamlet: what no list holds. */
  street: string
  province_id?: string
  district_id?: string
  commune_id?: string
  /** In Vietnam, with the prefix `84_`. */
  new_province_id?: string
  new_commune_id?: string
  postcode?: string
  /** The whole address in the new format, whichever one is rendered. */
  new_full_address?: string
}

/** What an order or a customer holds: the line that is printed, and its parts if they are known. */
export interface AddressFields {
  full_address: string
  shipping_address: ShippingAddress | null
}
