import { sortedByName } from '@shared/collections'
import { fieldRefusal, refusal } from '@shared/failure'
import { LOCALES } from '@shared/locales'
import { Can, type Permission, toMask } from '@shared/permissions'
import { isReadyProfile, READY_PERMISSIONS, READY_PROFILES } from '@shared/profiles'
import { codeKey } from '@shared/text'
import { z } from 'zod'
import { requirePermission } from '../engine/admit'
import { command, query } from '../engine/entries'
import { Code, Name, NoInput } from '../engine/fields'
import { saveRows } from '../engine/rows'
import type { Shop } from '../shop/tables'
import type { Db } from '../tables'
import { withinOwnRights } from './authority'
import { givenPermissions, permissionFields } from './fields'

export interface Profile {
  id: string
  name: string
  is_admin: boolean
  permissions: Permission[]
  role: string
  is_ready_made: boolean
  /** A ready-made one that the shop has changed. */
  is_changed: boolean
}

export async function readProfiles(db: Db, shop: Shop): Promise<Profile[]> {
  const rows = sortedByName(await db.selectFrom('profiles').selectAll().orderBy('id').execute())
  const stored = rows.map((row) => ({
    ...row,
    is_admin: row.is_admin === 1,
    permissions: JSON.parse(row.permissions) as Permission[],
  }))
  const readyMade = READY_PROFILES.map(
    (id) =>
      stored.find((profile) => profile.id === id) ?? {
        id,
        name: LOCALES[shop.language].staff.profiles.ready[id],
        is_admin: id === 'owner',
        permissions: [...READY_PERMISSIONS[id]],
      },
  )
  return [...readyMade, ...stored.filter(({ id }) => !isReadyProfile(id))].map((profile) => ({
    ...profile,
    role: toMask(profile.permissions),
    is_ready_made: isReadyProfile(profile.id),
    is_changed: isReadyProfile(profile.id) && rows.some((row) => row.id === profile.id),
  }))
}

export async function requireProfile(db: Db, shop: Shop, id: string): Promise<Profile> {
  const profile = (await readProfiles(db, shop)).find((one) => one.id === id)
  if (!profile) throw refusal('staff.profiles.notFound')
  return profile
}

async function passOnToMembers(tx: Db, { id, is_admin, permissions }: Profile): Promise<void> {
  await tx
    .updateTable('users')
    .set({ is_admin: Number(is_admin), permissions: JSON.stringify(permissions) })
    .where('profile_id', '=', id)
    .where('is_owner', '=', 0)
    .execute()
}

const listProfiles = query({
  name: 'staff.listProfiles',
  needs: Can.ManageStaff,
  public: true,
  reads: ['profiles', 'shop'],
  input: NoInput,
  run: (db, _input, { shop }) => readProfiles(db, shop),
})

const saveProfile = command({
  name: 'staff.saveProfile',
  kind: 'online',
  needs: Can.ManageStaff,
  input: z.strictObject({
    id: Code.optional(),
    name: Name,
    is_admin: z.boolean().default(false),
    ...permissionFields,
  }),
  async run(tx, input, { actor, shop, newId }) {
    if (input.id === 'owner') throw refusal('staff.profiles.ownerIsFixed')
    const permissions = input.is_admin ? [] : (givenPermissions(input) ?? [])
    const before = input.id ? await requireProfile(tx, shop, input.id) : undefined
    if (before) requirePermission(actor, before.is_admin ? 'admin' : before.permissions)
    requirePermission(actor, input.is_admin ? 'admin' : permissions)
    const others = (await readProfiles(tx, shop)).filter(({ id }) => id !== input.id)
    if (others.some(({ name }) => codeKey(name) === codeKey(input.name))) {
      throw fieldRefusal('name', 'errors.nameInUse')
    }
    const id = before?.id ?? newId()
    await saveRows(tx, 'profiles', [
      { id, name: input.name, is_admin: Number(input.is_admin), permissions: JSON.stringify(permissions) },
    ])
    await withinOwnRights(tx, actor, async () => passOnToMembers(tx, await requireProfile(tx, shop, id)))
    return { id }
  },
})

/** A ready-made profile goes back to how it came. The members of any other keep its permissions as their own. */
const removeProfile = command({
  name: 'staff.removeProfile',
  kind: 'online',
  needs: Can.ManageStaff,
  input: z.strictObject({ id: Code }),
  async run(tx, { id }, { actor, shop }) {
    const before = await requireProfile(tx, shop, id)
    requirePermission(actor, before.is_admin ? 'admin' : before.permissions)
    await tx.deleteFrom('profiles').where('id', '=', id).execute()
    await withinOwnRights(tx, actor, async () => {
      if (before.is_ready_made) await passOnToMembers(tx, await requireProfile(tx, shop, id))
      else await tx.updateTable('users').set({ profile_id: null }).where('profile_id', '=', id).execute()
    })
    return { id }
  },
})

export const profileEntries = [listProfiles, saveProfile, removeProfile]
