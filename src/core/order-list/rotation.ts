import { present } from '@shared/collections'
import { refusal } from '@shared/failure'
import { Can, may } from '@shared/permissions'
import type { CommandContext } from '../engine/context'
import { saveRows } from '../engine/rows'
import { staffOnShift } from '../staff/shifts'
import { toActor } from '../staff/store'
import type { Db } from '../tables'

/** The ids of the active staff who may work on orders. */
export async function orderTakers(db: Db): Promise<string[]> {
  const users = await db.selectFrom('users').selectAll().where('is_active', '=', 1).execute()
  return users.filter((user) => may(toActor(user), Can.ManageOrders)).map((user) => user.id)
}

/** Those who share a rotation: staff on shift who take orders, and are among the chosen if any are. */
export async function rotationStaff(
  tx: Db,
  { shop, now }: CommandContext,
  chosenIds: readonly string[] | undefined,
): Promise<string[]> {
  const takers = await orderTakers(tx)
  const staff = (await staffOnShift(tx, shop, now)).filter(
    (id) => takers.includes(id) && (chosenIds?.includes(id) ?? true),
  )
  if (staff.length === 0) throw refusal('orderList.errors.nobodyOnShift')
  return staff
}

/** Gives the turn to whoever has waited longest, which stays fair as people come on and go off shift. */
export async function takeTurn(tx: Db, staff: readonly string[]): Promise<string> {
  const rows = await tx.selectFrom('assignment_turns').selectAll().execute()
  const turnOf = (id: string): number => rows.find((row) => row.id === id)?.turn ?? 0
  const id = present(staff.toSorted((a, b) => turnOf(a) - turnOf(b))[0])
  await saveRows(tx, 'assignment_turns', [{ id, turn: 1 + Math.max(0, ...rows.map((row) => row.turn)) }])
  return id
}
