import { sortedByName } from '@shared/collections'
import { type DepartmentLimits, NO_LIMITS } from '@shared/departments'
import { refusal } from '@shared/failure'
import type { Actor } from '@shared/permissions'
import type { Selectable } from 'kysely'
import { prepared } from '../engine/prepared'
import type { Db } from '../tables'
import type { StaffTables } from './tables'

export type User = Selectable<StaffTables['users']>

/** Without what their department limits, which `findActor` and `readActors` add. */
export function toActor(user: User): Actor {
  const isLimited = user.is_admin === 0 && user.warehouses !== '{}'
  return {
    id: user.id,
    name: user.name,
    is_admin: user.is_admin === 1,
    permissions: JSON.parse(user.permissions),
    ...(isLimited && { warehouses: JSON.parse(user.warehouses) }),
  }
}

const activeOwner = prepared((db) =>
  db.selectFrom('users').selectAll().where('is_owner', '=', 1).where('is_active', '=', 1),
)
const activeUser = prepared((db, id: string) =>
  db.selectFrom('users').selectAll().where('id', '=', id).where('is_active', '=', 1),
)
const limitingDepartments = prepared((db) =>
  db.selectFrom('teams').select(['user_ids', 'limits']).where('limits', 'is not', null),
)

function withDepartment(user: User, departments: { user_ids: string; limits: string | null }[]): Actor {
  const limits = departments.find(({ user_ids }) => user_ids.includes(`"${user.id}"`))?.limits
  if (user.is_admin || !(limits || user.work_time)) return toActor(user)
  const department: DepartmentLimits = limits ? JSON.parse(limits) : NO_LIMITS
  const work_time = user.work_time ? JSON.parse(user.work_time) : department.work_time
  return { ...toActor(user), department: { ...department, work_time } }
}

/** An active user, or the owner if none is named. */
export async function findActor(db: Db, userId: string | undefined): Promise<Actor | undefined> {
  const user = await (userId === undefined ? activeOwner(db) : activeUser(db, userId)).executeTakeFirst()
  return user && withDepartment(user, user.is_admin ? [] : await limitingDepartments(db).execute())
}

/** Everyone by name, those who have left too. */
export async function readActors(db: Db): Promise<{ user: User; actor: Actor }[]> {
  const users = sortedByName(await db.selectFrom('users').selectAll().orderBy('id').execute())
  const departments = await limitingDepartments(db).execute()
  return users.map((user) => ({ user, actor: withDepartment(user, departments) }))
}

export async function insertOwner(tx: Db, owner: Actor): Promise<void> {
  await tx
    .insertInto('users')
    .values({ id: owner.id, name: owner.name, is_owner: 1, is_admin: 1, is_active: 1, permissions: '[]' })
    .execute()
}

export async function refuseUnknownUsers(db: Db, ids: readonly string[]): Promise<void> {
  const users = await db.selectFrom('users').select('id').execute()
  if (!ids.every((id) => users.some((user) => user.id === id))) throw refusal('errors.userNotFound')
}
