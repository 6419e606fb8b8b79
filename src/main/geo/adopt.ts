import type { HubPlace } from '@core/geo-cache/entries'
import type { Db } from '@core/tables'
import type { Level, ShippingAddress } from '@shared/address'
import { levelAbove } from './from-hub'
import { gazetteerOf } from './lists/countries'

const TOP_DOWN: Level[] = ['province', 'district', 'commune']

/** A hub that runs a later release may know places that this one does not. They join the bundled lists. */
export async function adoptHubPlaces(
  db: Db,
  format: Pick<ShippingAddress, 'country_code' | 'render_type'>,
): Promise<void> {
  const lists = await db
    .selectFrom('geo_cache')
    .select(['level', 'parent_id', 'places'])
    .where('country_code', '=', format.country_code)
    .where('render_type', '=', format.render_type)
    .execute()
  if (lists.length === 0) return
  const country = await gazetteerOf(format)
  lists.sort((a, b) => TOP_DOWN.indexOf(a.level) - TOP_DOWN.indexOf(b.level))
  for (const { level, parent_id, places } of lists) {
    const above = levelAbove({ ...format, level })
    const parent = above && country.find(above, parent_id ?? undefined)
    if (above && !parent) continue
    for (const { id, name, name_en, new_id, postcode } of JSON.parse(places) as HubPlace[]) {
      if (country.find(level, id)) continue
      country.add(
        level,
        { id, name, name_en, new_id: new_id ?? undefined, postcode: postcode ?? undefined },
        parent,
      )
    }
  }
}
