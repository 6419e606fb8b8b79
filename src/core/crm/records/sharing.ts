import { type Sharing, storedSharing } from '@shared/crm/rights'
import { refusal } from '@shared/failure'
import type { Shop } from '../../shop/tables'
import { readProfiles } from '../../staff/profiles'
import { refuseUnknownUsers } from '../../staff/store'
import type { Db } from '../../tables'

/** The stored form of an item's lists. A profile that was deleted may stay in a list that had it. */
export async function checkSharing(
  db: Db,
  shop: Shop,
  sharing: Sharing,
  before: string | null,
): Promise<string | null> {
  const { see, customize } = sharing
  await refuseUnknownUsers(db, [...see.user_ids, ...customize.user_ids])
  const profiles = await readProfiles(db, shop)
  const isKnown = (id: string): boolean =>
    profiles.some((profile) => profile.id === id) || (before ?? '').includes(JSON.stringify(id))
  if (![...see.profile_ids, ...customize.profile_ids].every(isKnown)) throw refusal('staff.profiles.notFound')
  return storedSharing(sharing)
}
