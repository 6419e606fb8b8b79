import { VIETNAM } from '@shared/address'
import { z } from 'zod'
import { command, query } from '../engine/entries'
import { Address, Code, Name, NoInput } from '../engine/fields'

export const PlaceList = z.strictObject({
  country_code: z.string().regex(/^\d{1,4}$/),
  render_type: Address.shape.render_type.default('old'),
  level: z.enum(['province', 'district', 'commune']),
  parent_id: Address.shape.province_id,
})
export type PlaceList = z.output<typeof PlaceList>

/** A `new_id` of null says that no successor is known, which is not the same as lacking one. */
export const HubPlace = z.object({
  id: Code.min(1),
  name: Name,
  name_en: Name.optional(),
  new_id: Code.nullish(),
  region_type: z.int().nullish(),
  postcode: z.array(Code).nullish(),
})
export type HubPlace = z.output<typeof HubPlace>

function keyOf({ country_code, render_type, level, parent_id = '' }: PlaceList): string {
  return [country_code, render_type, level, parent_id].join(' ')
}

/** Vietnamese lists from before the mergers of 2025 cannot lead to the new format. */
function isOutdated({ country_code, level }: PlaceList, places: readonly HubPlace[]): boolean {
  if (country_code !== VIETNAM || level === 'district') return false
  return places.some(
    (place) => place.new_id === undefined || (level === 'province' && place.region_type === undefined),
  )
}

/** Null where the list has to be fetched. */
const cached = query({
  name: 'geoCache.get',
  needs: 'staff',
  reads: ['geo_cache'],
  input: PlaceList,
  async run(db, list): Promise<HubPlace[] | null> {
    const row = await db
      .selectFrom('geo_cache')
      .select('places')
      .where('id', '=', keyOf(list))
      .executeTakeFirst()
    const places: HubPlace[] | null = row ? JSON.parse(row.places) : null
    return places && !isOutdated(list, places) ? places : null
  },
})

const store = command({
  name: 'geoCache.store',
  kind: 'local',
  needs: 'staff',
  input: PlaceList.extend({ places: z.array(HubPlace) }),
  async run(tx, { places, ...list }) {
    const stored = { places: JSON.stringify(places) }
    await tx
      .insertInto('geo_cache')
      .values({ ...list, ...stored, id: keyOf(list) })
      .onConflict((conflict) => conflict.column('id').doUpdateSet(stored))
      .execute()
    return { count: places.length }
  },
})

const size = query({
  name: 'geoCache.size',
  needs: 'staff',
  reads: ['geo_cache'],
  input: NoInput,
  run: (db) =>
    db.selectFrom('geo_cache').select(db.fn.countAll<number>().as('lists')).executeTakeFirstOrThrow(),
})

const clear = command({
  name: 'geoCache.clear',
  kind: 'local',
  needs: 'staff',
  input: NoInput,
  async run(tx) {
    const { numDeletedRows } = await tx.deleteFrom('geo_cache').executeTakeFirstOrThrow()
    return { lists: Number(numDeletedRows) }
  },
})

export const geoCacheEntries = [cached, store, size, clear]
