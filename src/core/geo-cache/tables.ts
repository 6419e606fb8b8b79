import type { Level, ShippingAddress } from '@shared/address'

export interface GeoCacheTables {
  /** One list as the hub gave it: a country's provinces, or the places within one parent. */
  geo_cache: Pick<ShippingAddress, 'country_code' | 'render_type'> & {
    id: string
    level: Level
    parent_id: string | null
    /** A JSON list of `HubPlace`. */
    places: string
  }
}

export const GEO_CACHE_TABLE_CLASSES = { geo_cache: 'local' } as const
