import type { Db } from '../tables'

/** The counter shift that is open at a station, if one is. */
export async function openShiftId(db: Db, stationId: string): Promise<string | null> {
  const shift = await db
    .selectFrom('counter_shifts')
    .select('id')
    .where('station_id', '=', stationId)
    .where('closed_at', 'is', null)
    .executeTakeFirst()
  return shift?.id ?? null
}
