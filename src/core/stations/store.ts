import { refusal } from '@shared/failure'
import { prepared } from '../engine/prepared'
import type { Db } from '../tables'
import type { StationTables } from './tables'

export interface Station {
  id: string
  name: string
  /** The three station digits of its document numbers. A copy of the station takes others. */
  prefix: number
  /** The users that it may act for, or null for all of them. */
  user_ids: string[] | null
  holds_confidential: boolean
  enrolled_at: number
  revoked_at: number | null
}

export function toStation(row: StationTables['stations']): Station {
  const { id, name, prefix, enrolled_at, revoked_at } = row
  const user_ids = row.user_ids === null ? null : JSON.parse(row.user_ids)
  const holds_confidential = row.holds_confidential === 1
  return { id, name, prefix, user_ids, holds_confidential, enrolled_at, revoked_at }
}

export async function requireStation(db: Db, id: string): Promise<Station> {
  const row = await db.selectFrom('stations').selectAll().where('id', '=', id).executeTakeFirst()
  if (!row) throw refusal('sharing.stationNotFound')
  return toStation(row)
}

/** Whom this computer may act for, as a JSON list. Null or no row means everybody. */
export const enrolledUsers = prepared((db) =>
  db.selectFrom('stations').innerJoin('station', 'station.id', 'stations.id').select('user_ids'),
)
