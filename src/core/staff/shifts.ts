import { unique } from '@shared/collections'
import { wallClock } from '@shared/dates'
import { Can } from '@shared/permissions'
import { z } from 'zod'
import { command, query } from '../engine/entries'
import { Id, Name, NoInput, says } from '../engine/fields'
import { saveRows } from '../engine/rows'
import type { Shop } from '../shop/tables'
import type { Db } from '../tables'
import { refuseUnknownUsers } from './store'

export const ClockTime = z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, says('staff.shifts.timeFormat'))

const ShiftFields = z.strictObject({
  name: Name,
  starts_at: ClockTime,
  ends_at: ClockTime,
  weekdays: z.array(z.int().min(0).max(6)).min(1, says('staff.shifts.noDays')).overwrite(unique),
  user_ids: z.array(Id).max(1000).overwrite(unique),
})

export type WorkShift = z.output<typeof ShiftFields> & { id: string }

export async function readShifts(db: Db): Promise<WorkShift[]> {
  const rows = await db.selectFrom('work_shifts').selectAll().orderBy('starts_at').orderBy('id').execute()
  return rows.map((row) => ({
    ...row,
    weekdays: JSON.parse(row.weekdays),
    user_ids: JSON.parse(row.user_ids),
  }))
}

export function isUnderWay({ starts_at, ends_at, weekdays }: WorkShift, wall: Date): boolean {
  const time = wall.toISOString().slice(11, 16)
  const startedToday = time >= starts_at && weekdays.includes(wall.getUTCDay())
  if (starts_at < ends_at) return startedToday && time < ends_at
  return startedToday || (time < ends_at && weekdays.includes((wall.getUTCDay() + 6) % 7))
}

/** The ids of the active users at work at an instant, in a steady order. In a shop without shifts, all of them. */
export async function staffOnShift(db: Db, shop: Shop, instant: number): Promise<string[]> {
  const shifts = await readShifts(db)
  const wall = wallClock(instant, shop.timezone)
  const atWork = shifts.filter((shift) => isUnderWay(shift, wall)).flatMap((shift) => shift.user_ids)
  const users = await db.selectFrom('users').select('id').where('is_active', '=', 1).orderBy('id').execute()
  return users.map((user) => user.id).filter((id) => shifts.length === 0 || atWork.includes(id))
}

export const listShifts = query({
  name: 'staff.listShifts',
  needs: Can.ManageStaff,
  reads: ['work_shifts'],
  input: NoInput,
  run: readShifts,
})

export const saveShift = command({
  name: 'staff.saveShift',
  kind: 'online',
  needs: Can.ManageStaff,
  input: ShiftFields.extend({ id: Id.optional() }),
  async run(tx, { id: existingId, weekdays, user_ids, ...fields }, { newId }) {
    await refuseUnknownUsers(tx, user_ids)
    const id = existingId ?? newId()
    await saveRows(tx, 'work_shifts', [
      { id, ...fields, weekdays: JSON.stringify(weekdays), user_ids: JSON.stringify(user_ids) },
    ])
    return { id }
  },
})

export const removeShift = command({
  name: 'staff.removeShift',
  kind: 'online',
  needs: Can.ManageStaff,
  input: z.strictObject({ id: Id }),
  async run(tx, { id }) {
    await tx.deleteFrom('work_shifts').where('id', '=', id).execute()
    return { id }
  },
})
