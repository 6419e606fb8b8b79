import { DocumentKind, documentNumber, MAX_COUNTER } from '@shared/document-number'
import { refusal } from '@shared/failure'
import type { Db } from '../tables'
import type { StationTables } from './tables'

const MAX_PREFIX = 999

export interface Station {
  id: string
  name: string
  /** The three station digits of its document numbers. */
  prefix: number
  /** The users that it may act for, or null for all of them. */
  user_ids: string[] | null
  holds_confidential: boolean
  enrolled_at: number
  revoked_at: number | null
  copied_from: string | null
}

export function toStation(row: StationTables['stations']): Station {
  const { id, name, prefix, enrolled_at, revoked_at, copied_from } = row
  const user_ids = row.user_ids === null ? null : JSON.parse(row.user_ids)
  const holds_confidential = row.holds_confidential === 1
  return { id, name, prefix, user_ids, holds_confidential, enrolled_at, revoked_at, copied_from }
}

export async function requireStation(db: Db, id: string): Promise<Station> {
  const row = await db.selectFrom('stations').selectAll().where('id', '=', id).executeTakeFirst()
  if (!row) throw refusal('sharing.stationNotFound')
  return toStation(row)
}

async function hasOrdersNumbered(db: Db, prefix: number): Promise<boolean> {
  const order = await db
    .selectFrom('orders')
    .select('id')
    .where('display_id', '>=', documentNumber(DocumentKind.Order, prefix, 0))
    .where('display_id', '<=', documentNumber(DocumentKind.Order, prefix, MAX_COUNTER))
    .limit(1)
    .executeTakeFirst()
  return order !== undefined
}

/** A prefix that no station has, and that no order has from a time before a restore. */
export async function unusedPrefix(db: Db): Promise<number> {
  const enrolled = await db.selectFrom('stations').select('prefix').execute()
  const own = await db.selectFrom('station').select('prefix').execute()
  const taken = new Set([...enrolled, ...own].map((station) => station.prefix))
  for (let prefix = 2; prefix <= MAX_PREFIX; prefix++) {
    if (!taken.has(prefix) && !(await hasOrdersNumbered(db, prefix))) return prefix
  }
  throw refusal('sharing.prefixesUsedUp')
}
