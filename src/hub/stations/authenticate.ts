import { prepared } from '@core/engine/prepared'
import { type Station, toStation } from '@core/stations/store'
import type { Db } from '@core/tables'
import { refusal } from '@shared/failure'
import type { ShopBackend, Shops } from '../backend'
import { sha256 } from '../secrets'
import { type Contacts, HEARTBEAT_MS, parseBearer } from './protocol'

export interface Caller {
  shop: ShopBackend
  station: Station
}

const stationWithKey = prepared((db, id: string, keyHash: string) =>
  db
    .selectFrom('stations')
    .innerJoin('station_keys', 'station_keys.id', 'stations.id')
    .selectAll('stations')
    .select('last_contact_at')
    .where('stations.id', '=', id)
    .where('key_hash', '=', keyHash),
)

function noteContact(shop: ShopBackend, id: string, last_contact_at: number): void {
  shop
    .runAlone((tx) => tx.updateTable('station_keys').set({ last_contact_at }).where('id', '=', id).execute())
    // The next request notes it.
    .catch(() => {})
}

/** Looks the station up anew each time, so that revoking it or changing its rights holds at once in every process. */
export async function authenticate(shops: Shops, authorization: string | undefined): Promise<Caller> {
  const credentials = parseBearer(authorization)
  const shop = credentials && (await shops.find(credentials.shop_id))
  if (!shop) throw refusal('sharing.notEnrolled')
  const { station_id, key } = credentials
  const row = await shop.runAlone((db) => stationWithKey(db, station_id, sha256(key)).executeTakeFirst())
  if (!row) throw refusal('sharing.notEnrolled')
  if (row.revoked_at !== null) throw refusal('sharing.revoked')
  const now = Date.now()
  if (now - row.last_contact_at >= HEARTBEAT_MS) noteContact(shop, station_id, now)
  return { shop, station: toStation(row) }
}

export async function readContacts(db: Db): Promise<Contacts> {
  const rows = await db.selectFrom('station_keys').select(['id', 'last_contact_at']).execute()
  return Object.fromEntries(rows.map((row) => [row.id, row.last_contact_at]))
}
