import { fieldRefusal, Refusal, refusal } from '@shared/failure'
import type { Actor } from '@shared/permissions'
import { normalizePhone } from '@shared/phone'
import { codeKey } from '@shared/text'
import { z } from 'zod'
import { command, query } from '../engine/entries'
import { Code, Id, Name, NoInput } from '../engine/fields'
import { naturalId } from '../engine/ids'
import { forKeys, saveRows } from '../engine/rows'
import type { Shop } from '../shop/tables'
import { refuseUnknownUsers } from '../staff/store'
import type { Db } from '../tables'
import type { PhoneLine } from './tables'

export interface Line extends PhoneLine {
  users: { user_id: string; extension: string; can_see_logs: boolean }[]
}

/** Removed ones too, since their calls stay. */
export async function readLines(db: Db): Promise<Line[]> {
  const lines = await db.selectFrom('phone_lines').selectAll().orderBy('id').execute()
  const users = Map.groupBy(
    await db.selectFrom('phone_line_users').selectAll().orderBy('user_id').execute(),
    (row) => row.line_id,
  )
  return lines.map((line) => ({
    ...line,
    users: (users.get(line.id) ?? []).map(({ user_id, extension, can_see_logs }) => ({
      user_id,
      extension,
      can_see_logs: can_see_logs === 1,
    })),
  }))
}

/** The same for a number however it is written. */
export function hotlineKey(hotline: string, shop: Shop): string {
  return normalizePhone(hotline, shop.country_code)
}

/** The lines whose calls the user may see and hear; undefined for an administrator, who sees all. */
export async function linesInSight(db: Db, { id, is_admin }: Actor): Promise<string[] | undefined> {
  if (is_admin) return undefined
  const rows = await db
    .selectFrom('phone_line_users')
    .select('line_id')
    .where('user_id', '=', id)
    .where('can_see_logs', '=', 1)
    .execute()
  return rows.map(({ line_id }) => line_id)
}

export async function requireLinesInSight(db: Db, actor: Actor): Promise<string[] | undefined> {
  const lines = await linesInSight(db, actor)
  if (lines?.length === 0) throw new Refusal({ permission: 'admin', user_has_permission: false })
  return lines
}

/** An administrator gets every line with its staff, and anyone else the lines that they are on. */
const list = query({
  name: 'phoneLines.list',
  needs: 'staff',
  reads: ['phone_lines', 'phone_line_users'],
  input: NoInput,
  async run(db, _input, { actor }) {
    const lines = await readLines(db)
    if (actor.is_admin) return lines
    return lines
      .map((line) => ({ ...line, users: line.users.filter(({ user_id }) => user_id === actor.id) }))
      .filter(({ users }) => users.length > 0)
  },
})

const save = command({
  name: 'phoneLines.save',
  kind: 'online',
  needs: 'admin',
  input: z.strictObject({
    id: Id.optional(),
    name: Name,
    hotline: Code.default(''),
    sip_type: Code.default(''),
    users: z
      .array(
        z.strictObject({
          user_id: Id,
          extension: Code.default(''),
          can_see_logs: z.boolean().default(false),
        }),
      )
      .max(500)
      .default([]),
  }),
  async run(tx, { id: given, users, ...line }, { shop, newId }) {
    const lines = await readLines(tx)
    const before = lines.find(({ id }) => id === given)
    if (given && !before) throw refusal('errors.changedMeanwhile')
    const others = lines.filter(({ id, is_removed }) => id !== given && !is_removed)
    if (others.some(({ name }) => codeKey(name) === codeKey(line.name)))
      throw fieldRefusal('name', 'errors.nameInUse')
    const twin =
      line.hotline &&
      others.find(({ hotline }) => hotlineKey(hotline, shop) === hotlineKey(line.hotline, shop))
    if (twin) throw fieldRefusal('hotline', 'calls.errors.hotlineInUse', { name: twin.name })
    await refuseUnknownUsers(
      tx,
      users.map(({ user_id }) => user_id),
    )
    for (const [place, { user_id, extension }] of users.entries()) {
      const earlier = users.slice(0, place)
      if (earlier.some((one) => one.user_id === user_id))
        throw fieldRefusal(`users.${place}.user_id`, 'errors.invalid')
      if (extension && earlier.some((one) => one.extension === extension))
        throw fieldRefusal(`users.${place}.extension`, 'calls.errors.extensionInUse')
    }
    const id = given ?? newId()
    const keyOf = (user_id: string): string => naturalId('line user', id, user_id)
    const left = (before?.users ?? []).filter((one) => !users.some(({ user_id }) => user_id === one.user_id))
    await saveRows(tx, 'phone_lines', [{ id, ...line, is_removed: 0 }])
    await forKeys(
      left.map(({ user_id }) => keyOf(user_id)),
      (ids) => tx.deleteFrom('phone_line_users').where('id', 'in', ids),
    )
    await saveRows(
      tx,
      'phone_line_users',
      users.map((one) => ({
        id: keyOf(one.user_id),
        line_id: id,
        ...one,
        can_see_logs: Number(one.can_see_logs),
      })),
    )
    return { id }
  },
})

/** Its calls stay, for administrators alone. */
const remove = command({
  name: 'phoneLines.remove',
  kind: 'online',
  needs: 'admin',
  input: z.strictObject({ id: Id }),
  async run(tx, { id }) {
    await tx.deleteFrom('phone_line_users').where('line_id', '=', id).execute()
    await tx.updateTable('phone_lines').set({ is_removed: 1 }).where('id', '=', id).execute()
    return { id }
  },
})

export const lineEntries = [list, save, remove] as const
