import { HubPlace, PlaceList } from '@core/geo-cache/entries'
import { type Level, levelsOf } from '@shared/address'
import { z } from 'zod'
import { task } from '../host/entries'

const TIMEOUT_MS = 8000

const Answer = z.object({ success: z.literal(true), data: z.array(HubPlace) })

export function levelAbove(list: PlaceList): Level | undefined {
  const levels = levelsOf(list)
  return levels[levels.indexOf(list.level) - 1]
}

function pathOf(list: PlaceList): string {
  const { country_code, render_type, level, parent_id = '' } = list
  const above = levelAbove(list)
  const query: Record<string, string> = above ? { [`${above}_id`]: parent_id } : { country_code, render_type }
  return `/geo/${level}s?${new URLSearchParams({ ...query, all: 'true' })}`
}

/** One list as the station's hub has it: from the cache, or else fetched and kept. A failed lookup is an empty list. */
export const hubPlaces = task({
  name: 'geo.hubPlaces',
  needs: 'staff',
  input: PlaceList,
  async run(list, { call, sharing }): Promise<HubPlace[]> {
    const client = await sharing.client()
    if (!client) return []
    const cached = await call('geoCache.get', list)
    if (cached) return cached
    const answer = await client.json(pathOf(list), undefined, AbortSignal.timeout(TIMEOUT_MS)).catch(() => {})
    const places = Answer.safeParse(answer).data?.data ?? []
    if (places.length > 0) await call('geoCache.store', { ...list, places })
    return places
  },
})
