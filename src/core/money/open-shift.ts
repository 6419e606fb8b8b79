import type { Db } from '../tables'

/** The counter shift that is open at this station, if one is. */
export async function openShiftId(db: Db): Promise<string | null> {
  const shift = await db
    .selectFrom('counter_shifts')
    .select('id')
    .where('station_id', '=', (query) => query.selectFrom('station').select('id'))
    .where('closed_at', 'is', null)
    .executeTakeFirst()
  return shift?.id ?? null
}
