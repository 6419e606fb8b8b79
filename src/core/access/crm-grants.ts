import { TABLE_RIGHTS, tableRights } from '@shared/crm/rights'
import { refusal } from '@shared/failure'
import type { Db } from '../tables'

/** By user: each right that they hold in a CRM table, and each field that is hidden from others and not from them. */
export type CrmGrants = Map<string, Set<string>>

export async function readCrmGrants(db: Db): Promise<CrmGrants> {
  const entries = await db.selectFrom('crm_permissions').selectAll().execute()
  if (entries.length === 0) return new Map()
  const users = await db.selectFrom('users').select(['id', 'profile_id']).where('is_admin', '=', 0).execute()
  const guarded = await db
    .selectFrom('crm_fields')
    .select(['id', 'table_id', 'hidden_from'])
    .where('hidden_from', '<>', '[]')
    .execute()
  const grantsOf = ({ id, profile_id }: (typeof users)[number]): string[] =>
    [...Map.groupBy(entries, (entry) => entry.table_id)].flatMap(([tableId, ofTable]) => {
      const ofProfile = ofTable.find((entry) => profile_id !== null && entry.profile_id === profile_id)
      const rights = tableRights(ofTable.find((entry) => entry.user_id === id) ?? ofProfile, false)
      const fields = guarded.filter(
        (field) =>
          rights.see && field.table_id === tableId && !JSON.parse(field.hidden_from).includes(profile_id),
      )
      return [
        ...TABLE_RIGHTS.filter((right) => rights[right]).map((right) => `${tableId} ${right}`),
        ...fields.map((field) => field.id),
      ]
    })
  return new Map(users.map((user) => [user.id, new Set(grantsOf(user))]))
}

/** A profile brings rights in the CRM with it, so giving someone a profile must not hand out what the giver lacks. */
export function refuseCrmGains(giverId: string, before: CrmGrants, after: CrmGrants): void {
  for (const [userId, grants] of after) {
    const isBeyond = [...grants].some(
      (grant) => !before.get(userId)?.has(grant) && !before.get(giverId)?.has(grant),
    )
    if (isBeyond) throw refusal('crm.errors.beyondOwnRights')
  }
}

/** For one who could become another user. */
export async function requireCrmGrantsOf(db: Db, actorId: string, otherId: string): Promise<void> {
  const grants = await readCrmGrants(db)
  refuseCrmGains(actorId, grants, new Map([[actorId, grants.get(otherId) ?? new Set<string>()]]))
}
