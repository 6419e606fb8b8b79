import { refusal } from '@shared/failure'
import { saveRows } from '../engine/rows'
import { claimPrefix } from '../sync/prefixes'
import type { Db } from '../tables'
import { requireStation, type Station } from './store'
import type { StoredRights } from './tables'

/** A computer that asks to be a station. It chose its own id and key. */
export interface Applicant {
  station_id: string
  key_hash: string
  /** Of the key that it had before it was revoked. It then keeps its numbers, its shift and its packing. */
  former_key_hash?: string
  at: number
}

export async function insertStation(
  tx: Db,
  { station_id: id, key_hash, at }: Applicant,
  fields: StoredRights & { prefix: number },
): Promise<Station> {
  const { name, user_ids, holds_confidential, prefix } = fields
  await saveRows(tx, 'stations', [
    { id, name, prefix, user_ids, holds_confidential, enrolled_at: at, revoked_at: null },
  ])
  await saveRows(tx, 'station_keys', [{ id, key_hash, last_contact_at: at }])
  return requireStation(tx, id)
}

/** The station that these credentials already belong to, as when an answer was lost and the request repeated. */
async function alreadyEnrolled(tx: Db, { station_id, key_hash }: Applicant): Promise<Station | undefined> {
  const key = await tx.selectFrom('station_keys').selectAll().where('id', '=', station_id).executeTakeFirst()
  if (key?.key_hash !== key_hash) return undefined
  const station = await requireStation(tx, station_id)
  return station.revoked_at === null ? station : undefined
}

async function isKnown(tx: Db, id: string): Promise<boolean> {
  const enrolled = await tx.selectFrom('stations').select('id').where('id', '=', id).executeTakeFirst()
  const own = await tx.selectFrom('station').select('id').where('id', '=', id).executeTakeFirst()
  return Boolean(enrolled ?? own)
}

/** The revoked station that the applicant has proved to be. */
function formerStation(
  tx: Db,
  { station_id, former_key_hash }: Applicant,
): Promise<Pick<Station, 'name' | 'prefix'> | undefined> {
  return tx
    .selectFrom('stations')
    .innerJoin('station_keys', 'station_keys.id', 'stations.id')
    .select(['name', 'prefix'])
    .where('stations.id', '=', station_id)
    .where('key_hash', '=', former_key_hash ?? '')
    .where('revoked_at', 'is not', null)
    .executeTakeFirst()
}

/** Spends an invitation. The station's name is the invitation's, or else the one that it had or gives itself. */
export async function enrol(
  tx: Db,
  secretHash: string,
  applicant: Applicant,
  ownName: string,
): Promise<Station> {
  const invitation = await tx
    .selectFrom('station_invitations')
    .selectAll()
    .where('id', '=', secretHash)
    .executeTakeFirst()
  if (!invitation) throw refusal('sharing.invitationUnknown')
  if (invitation.station_id !== null) {
    const same = invitation.station_id === applicant.station_id && (await alreadyEnrolled(tx, applicant))
    if (!same) throw refusal('sharing.invitationUsed')
    return same
  }
  if (invitation.expires_at <= applicant.at) throw refusal('sharing.invitationExpired')
  const former = await formerStation(tx, applicant)
  if (!former && (await isKnown(tx, applicant.station_id))) throw refusal('errors.idReused')
  await tx
    .updateTable('station_invitations')
    .set({ station_id: applicant.station_id })
    .where('id', '=', secretHash)
    .execute()
  const name = invitation.name || former?.name || ownName
  return insertStation(tx, applicant, {
    ...invitation,
    name,
    prefix: former?.prefix ?? (await claimPrefix(tx, applicant.station_id)),
  })
}
