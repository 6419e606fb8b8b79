import { unique } from '@shared/collections'
import { type WorkTime as Hours, isOutsideHours } from '@shared/departments'
import { fieldRefusal, refusal } from '@shared/failure'
import { Can, may, toMask } from '@shared/permissions'
import { codeKey } from '@shared/text'
import {
  CanThere,
  WAREHOUSE_PERMISSIONS,
  type WarehouseRights,
  warehousesWithout,
} from '@shared/warehouse-permissions'
import { z } from 'zod'
import { requirePermission } from '../engine/admit'
import { command, query } from '../engine/entries'
import { Code, Id, Name, NoInput } from '../engine/fields'
import { saveRows } from '../engine/rows'
import type { Shop } from '../shop/tables'
import type { Db } from '../tables'
import { withinOwnRights } from './authority'
import { givenPermissions, permissionFields, WorkTime } from './fields'
import { requireProfile } from './profiles'
import { staffOnShift } from './shifts'
import { readActors, type User } from './store'
import { joinTeam, readTeams, type Team } from './teams'

export const listPeople = query({
  name: 'staff.list',
  needs: Can.ManageStaff,
  public: true,
  reads: ['users', 'teams'],
  input: NoInput,
  async run(db, _input, { shop, now }) {
    const teams = await readTeams(db)
    const teamOf = (kind: Team['kind'], userId: string): string | null =>
      teams.find((team) => team.kind === kind && team.user_ids.includes(userId))?.id ?? null
    return (await readActors(db)).map(({ user, actor }) => ({
      id: user.id,
      name: user.name,
      is_owner: user.is_owner === 1,
      is_admin: actor.is_admin,
      is_active: user.is_active === 1,
      profile_id: user.is_owner ? 'owner' : user.profile_id,
      permissions: actor.permissions,
      role: toMask(actor.permissions),
      warehouses: JSON.parse(user.warehouses) as WarehouseRights,
      department_id: teamOf('department', user.id),
      sale_group_id: teamOf('sale_group', user.id),
      work_time: JSON.parse(user.work_time ?? 'null') as Hours | null,
      is_outside_hours: isOutsideHours(actor.department?.work_time, now, shop.timezone),
    }))
  },
})

/** What is left out stays as it is. */
const Person = z.strictObject({
  id: Id.optional(),
  name: Name,
  is_admin: z.boolean().optional(),
  is_active: z.boolean().optional(),
  /** A profile brings its own permissions, and overrules any that are given. */
  profile_id: Code.nullable().optional(),
  ...permissionFields,
  warehouses: z.record(Id, z.array(z.enum(WAREHOUSE_PERMISSIONS)).overwrite(unique)).optional(),
  department_id: Id.nullable().optional(),
  sale_group_id: Id.nullable().optional(),
  work_time: WorkTime.nullable().optional(),
})

type Access = Pick<User, 'profile_id' | 'is_admin' | 'permissions'>

async function accessOf(db: Db, shop: Shop, input: z.output<typeof Person>, before: Access): Promise<Access> {
  if (input.profile_id) {
    const { id, is_admin, permissions } = await requireProfile(db, shop, input.profile_id)
    return { profile_id: id, is_admin: Number(is_admin), permissions: JSON.stringify(permissions) }
  }
  const permissions = givenPermissions(input)
  const isOwnChoice = input.profile_id === null || permissions !== undefined || input.is_admin !== undefined
  return {
    profile_id: isOwnChoice ? null : before.profile_id,
    is_admin: Number(input.is_admin ?? before.is_admin),
    permissions: permissions ? JSON.stringify(permissions) : before.permissions,
  }
}

async function refuseUnknownWarehouses(db: Db, rights: WarehouseRights): Promise<void> {
  const known = await db.selectFrom('warehouses').select('id').execute()
  if (!Object.keys(rights).every((id) => known.some((warehouse) => warehouse.id === id))) {
    throw fieldRefusal('warehouses', 'staff.errors.unknownWarehouse')
  }
}

const NEWCOMER = {
  is_owner: 0,
  is_admin: 0,
  is_active: 1,
  permissions: '[]',
  profile_id: null,
  warehouses: '{}',
  work_time: null,
}

export const savePerson = command({
  name: 'staff.save',
  kind: 'online',
  needs: Can.ManageStaff,
  public: true,
  input: Person,
  async run(tx, input, { actor, shop, newId }) {
    const users = await tx.selectFrom('users').selectAll().execute()
    const existing = users.find((user) => user.id === input.id)
    if (input.id && !existing) throw refusal('errors.userNotFound')
    if (existing?.is_admin) requirePermission(actor, 'admin')
    if (users.some((user) => user !== existing && codeKey(user.name) === codeKey(input.name))) {
      throw fieldRefusal('name', 'errors.nameInUse')
    }
    const before = existing ?? { ...NEWCOMER, id: newId() }
    const user = {
      ...before,
      ...(await accessOf(tx, shop, input, before)),
      name: input.name,
      is_active: Number(input.is_active ?? before.is_active),
      ...(input.warehouses && { warehouses: JSON.stringify(input.warehouses) }),
      ...(input.work_time !== undefined && { work_time: input.work_time && JSON.stringify(input.work_time) }),
    }
    if (user.is_owner && !(user.is_admin && user.is_active)) throw refusal('errors.ownerStaysAdmin')
    if (user.id === actor.id && !user.is_active) throw refusal('staff.errors.cannotDeactivateSelf')
    await refuseUnknownWarehouses(tx, input.warehouses ?? {})
    await withinOwnRights(tx, actor, async () => {
      await saveRows(tx, 'users', [user])
      if (input.department_id !== undefined) await joinTeam(tx, user.id, 'department', input.department_id)
      if (input.sale_group_id !== undefined) await joinTeam(tx, user.id, 'sale_group', input.sale_group_id)
    })
    return { id: user.id }
  },
})

/** Everyone's name, for showing who has an order and for choosing who gets one. */
export const listMembers = query({
  name: 'staff.members',
  needs: 'staff',
  reads: ['users', 'work_shifts', 'teams'],
  input: NoInput,
  async run(db, _input, { shop, now }) {
    const onShift = await staffOnShift(db, shop, now)
    return (await readActors(db)).map(({ user, actor }) => ({
      id: user.id,
      name: user.name,
      is_active: user.is_active === 1,
      takes_orders: user.is_active === 1 && may(actor, Can.ManageOrders),
      /** The warehouses whose orders they cannot see, and so cannot be given. */
      barred_warehouse_ids: warehousesWithout(actor, CanThere.ViewOrders),
      is_on_shift: onShift.includes(user.id),
      is_outside_hours: isOutsideHours(actor.department?.work_time, now, shop.timezone),
    }))
  },
})
