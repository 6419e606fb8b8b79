import {
  EntryType,
  EVERY_RIGHT,
  type PermissionEntry,
  type TableRights,
  tableRights,
} from '@shared/crm/rights'
import { refusal } from '@shared/failure'
import { z } from 'zod'
import { command, query } from '../../engine/entries'
import { Code, Id, NoInput, says } from '../../engine/fields'
import { saveRows } from '../../engine/rows'
import { readProfiles, requireProfile } from '../../staff/profiles'
import { readActors, refuseUnknownUsers } from '../../staff/store'
import { SCHEMA_READS } from '../listing/queries'
import type { KnownField } from '../schema'
import { readSight } from '../sight'

// Only administrators give rights. Otherwise "customize" would be every right at one remove.

const setPermission = command({
  name: 'crm.setPermission',
  kind: 'online',
  needs: 'admin',
  input: z
    .strictObject({
      table_id: Id,
      user_id: Id.optional(),
      profile_id: Code.min(1).optional(),
      /** Null takes the entry away. */
      entry: z
        .strictObject({ type: z.enum(EntryType), role: z.int().min(0).max(EVERY_RIGHT).default(0) })
        .nullable(),
    })
    .refine((input) => !input.user_id !== !input.profile_id, says('errors.invalid')),
  async run(tx, { table_id, user_id = null, profile_id = null, entry }, context) {
    const sight = await readSight(tx, context)
    sight.requireTable(table_id)
    if (user_id) await refuseUnknownUsers(tx, [user_id])
    if (profile_id) await requireProfile(tx, context.shop, profile_id)
    const id = `${table_id}:${user_id ?? profile_id}`
    if (entry) await saveRows(tx, 'crm_permissions', [{ id, table_id, user_id, profile_id, ...entry }])
    else await tx.deleteFrom('crm_permissions').where('id', '=', id).execute()
    return { id: table_id }
  },
})

const setFieldPermission = command({
  name: 'crm.setFieldPermission',
  kind: 'online',
  needs: 'admin',
  input: z.strictObject({ table_id: Id, field_id: Id, profile_id: Code.min(1), see: z.boolean() }),
  async run(tx, { table_id, field_id, profile_id, see }, context) {
    const sight = await readSight(tx, context)
    const field = sight.requireField(table_id, field_id)
    if (field.role === 'title') throw refusal('crm.errors.titleIsSeen')
    await requireProfile(tx, context.shop, profile_id)
    const others = field.hidden_from.filter((id) => id !== profile_id)
    const hidden_from = JSON.stringify(see ? others : [...others, profile_id])
    await tx.updateTable('crm_fields').set({ hidden_from }).where('id', '=', field_id).execute()
    return { id: field_id }
  },
})

export interface PermissionRow {
  id: string
  kind: 'profile' | 'user'
  name: string
  is_admin: boolean
  /** Of a user. */
  profile_name: string
  entry: PermissionEntry | null
  /** What follows from its own entry, or for a user without one from their profile's. */
  rights: TableRights
  /** Of a profile. */
  hidden_field_ids: string[]
  /** The fields that are hidden because they are worked out from a hidden one. */
  dependent_field_ids: string[]
}

function readsHidden(field: KnownField, profileId: string): boolean {
  const reached = new Set(field.reads)
  for (const other of reached) for (const further of other.reads) reached.add(further)
  return [...reached].some((other) => other.hidden_from.includes(profileId))
}

const permissions = query({
  name: 'crm.permissions',
  needs: 'admin',
  reads: [...SCHEMA_READS, 'profiles'],
  input: z.strictObject({ table_id: Id }),
  async run(db, { table_id }, context): Promise<PermissionRow[]> {
    const { fields } = (await readSight(db, context)).requireTable(table_id)
    const entries = await db
      .selectFrom('crm_permissions')
      .selectAll()
      .where('table_id', '=', table_id)
      .execute()
    const entryOf = (id: string | null): PermissionEntry | undefined => {
      const entry = entries.find((one) => (one.user_id ?? one.profile_id) === id)
      return entry && { type: entry.type, role: entry.role }
    }
    const profiles = await readProfiles(db, context.shop)
    const users = (await readActors(db)).filter(({ user }) => user.is_active)
    return [
      ...profiles.map(
        ({ id, name, is_admin }): PermissionRow => ({
          id,
          kind: 'profile',
          name,
          is_admin,
          profile_name: '',
          entry: entryOf(id) ?? null,
          rights: tableRights(entryOf(id), is_admin),
          dependent_field_ids: fields.filter((field) => readsHidden(field, id)).map((field) => field.id),
          hidden_field_ids: fields.filter((field) => field.hidden_from.includes(id)).map((field) => field.id),
        }),
      ),
      ...users.map(
        ({ user: { id, name, profile_id }, actor: { is_admin } }): PermissionRow => ({
          id,
          kind: 'user',
          name,
          is_admin,
          profile_name: profiles.find((profile) => profile.id === profile_id)?.name ?? '',
          entry: entryOf(id) ?? null,
          rights: tableRights(entryOf(id) ?? entryOf(profile_id), is_admin),
          hidden_field_ids: [],
          dependent_field_ids: [],
        }),
      ),
    ]
  },
})

/** Whom a record or a view can be shared with. */
const people = query({
  name: 'crm.people',
  needs: 'staff',
  reads: ['users', 'profiles', 'shop'],
  input: NoInput,
  async run(db, _input, { shop }) {
    const users = (await readActors(db)).map(({ user }) => ({
      id: user.id,
      name: user.name,
      is_active: user.is_active === 1,
    }))
    return { users, profiles: (await readProfiles(db, shop)).map(({ id, name }) => ({ id, name })) }
  },
})

export const permissionEntries = [setPermission, setFieldPermission, permissions, people]
