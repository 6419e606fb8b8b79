import { sortedByName, unique } from '@shared/collections'
import { type DepartmentLimits, limitsAnything, NO_LIMITS } from '@shared/departments'
import { fieldRefusal, refusal } from '@shared/failure'
import { Can } from '@shared/permissions'
import { codeKey } from '@shared/text'
import { z } from 'zod'
import { command, query } from '../engine/entries'
import { Code, Id, Name, NoInput } from '../engine/fields'
import { saveRows } from '../engine/rows'
import type { Db } from '../tables'
import { withinOwnRights } from './authority'
import { WorkTime } from './fields'
import { refuseUnknownUsers } from './store'

const TeamFields = z.strictObject({
  kind: z.enum(['sale_group', 'department']),
  name: Name,
  user_ids: z.array(Id).max(1000).overwrite(unique),
})

const Limits = z.strictObject({
  tags: z.array(Code).max(1000).overwrite(unique).default([]),
  partners: z.array(z.int()).max(1000).overwrite(unique).default([]),
  supplier_ids: z.array(Id).max(1000).overwrite(unique).default([]),
  is_hide_phone_number: z.boolean().default(false),
  work_time: WorkTime.nullable().default(null),
})

export type Team = z.output<typeof TeamFields> & { id: string; limits?: DepartmentLimits }

export async function readTeams(db: Db): Promise<Team[]> {
  const rows = sortedByName(await db.selectFrom('teams').selectAll().orderBy('id').execute())
  return rows.map(({ limits, ...row }) => ({
    ...row,
    user_ids: JSON.parse(row.user_ids),
    ...(limits && { limits: JSON.parse(limits) }),
  }))
}

function writeTeams(tx: Db, teams: readonly Team[]): Promise<void> {
  const rows = teams.map(({ user_ids, limits = NO_LIMITS, ...team }) => ({
    ...team,
    user_ids: JSON.stringify(user_ids),
    limits: limitsAnything(limits) ? JSON.stringify(limits) : null,
  }))
  return saveRows(tx, 'teams', rows)
}

/** Moves a user into a team, or with null into none of its kind. */
export async function joinTeam(
  tx: Db,
  userId: string,
  kind: Team['kind'],
  teamId: string | null,
): Promise<void> {
  const teams = (await readTeams(tx)).filter((team) => team.kind === kind)
  if (teamId && !teams.some((team) => team.id === teamId)) throw refusal('staff.teams.notFound')
  const changed = teams
    .filter((team) => team.user_ids.includes(userId) !== (team.id === teamId))
    .map((team) => ({
      ...team,
      user_ids: team.id === teamId ? [...team.user_ids, userId] : team.user_ids.filter((id) => id !== userId),
    }))
  await writeTeams(tx, changed)
}

const listTeams = query({
  name: 'staff.listTeams',
  needs: 'staff',
  reads: ['teams'],
  input: NoInput,
  run: readTeams,
})

/** Its members leave any other team of its kind, so that an order counts for one team only. */
const saveTeam = command({
  name: 'staff.saveTeam',
  kind: 'online',
  needs: Can.ManageStaff,
  input: TeamFields.extend({ id: Id.optional(), limits: Limits.optional() }),
  async run(tx, { id, limits, ...fields }, { actor, newId }) {
    await refuseUnknownUsers(tx, fields.user_ids)
    if (limits && fields.kind !== 'department') throw fieldRefusal('limits', 'errors.invalid')
    const teams = (await readTeams(tx)).filter(({ kind }) => kind === fields.kind)
    const before = teams.find((team) => team.id === id)
    if (id && !before) throw refusal('staff.teams.notFound')
    const others = teams.filter((team) => team !== before)
    if (others.some(({ name }) => codeKey(name) === codeKey(fields.name))) {
      throw fieldRefusal('name', 'errors.nameInUse')
    }
    const joins = (userId: string): boolean => fields.user_ids.includes(userId)
    const thinned = others
      .filter(({ user_ids }) => user_ids.some(joins))
      .map((team) => ({ ...team, user_ids: team.user_ids.filter((userId) => !joins(userId)) }))
    const saved = { id: id ?? newId(), ...fields, limits: limits ?? before?.limits }
    await withinOwnRights(tx, actor, () => writeTeams(tx, [saved, ...thinned]))
    return { id: saved.id }
  },
})

const removeTeam = command({
  name: 'staff.removeTeam',
  kind: 'online',
  needs: Can.ManageStaff,
  input: z.strictObject({ id: Id }),
  async run(tx, { id }, { actor }) {
    await withinOwnRights(tx, actor, () => tx.deleteFrom('teams').where('id', '=', id).execute())
    return { id }
  },
})

export const teamEntries = [listTeams, saveTeam, removeTeam]
