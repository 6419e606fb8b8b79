import { refusal } from '@shared/failure'
import { type Actor, Can, may } from '@shared/permissions'
import type { CommandContext } from '../engine/context'
import { saveRows } from '../engine/rows'
import { takesOrdersOf } from '../orders/assignee'
import { staffOnShift } from '../staff/shifts'
import { toActor } from '../staff/store'
import type { Db } from '../tables'

async function readTakers(db: Db): Promise<Actor[]> {
  const users = await db.selectFrom('users').selectAll().where('is_active', '=', 1).orderBy('id').execute()
  return users.map(toActor).filter((actor) => may(actor, Can.ManageOrders))
}

/** The ids of the active staff who may work on orders. */
export async function orderTakers(db: Db): Promise<string[]> {
  return (await readTakers(db)).map(({ id }) => id)
}

/** Those who share a rotation: staff on shift who take orders, and are among the chosen if any are. */
export async function rotationStaff(
  tx: Db,
  { shop, now }: CommandContext,
  chosenIds: readonly string[] | undefined,
): Promise<Actor[]> {
  const onShift = await staffOnShift(tx, shop, now)
  const staff = (await readTakers(tx)).filter(
    ({ id }) => onShift.includes(id) && (chosenIds?.includes(id) ?? true),
  )
  if (staff.length === 0) throw refusal('orderList.errors.nobodyOnShift')
  return staff
}

export function takeTurn(tx: Db, staff: readonly Actor[], warehouseId: string): Promise<string> {
  const able = staff.filter((actor) => takesOrdersOf(actor, warehouseId)).map(({ id }) => id)
  return nextInTurn(tx, able)
}

/** Gives the turn to whoever has waited longest, which stays fair as people come on and go off shift. */
export async function nextInTurn(tx: Db, able: readonly string[]): Promise<string> {
  const rows = await tx.selectFrom('assignment_turns').selectAll().execute()
  const turnOf = (id: string): number => rows.find((row) => row.id === id)?.turn ?? 0
  const [id] = able.toSorted((a, b) => turnOf(a) - turnOf(b))
  if (!id) throw refusal('orderList.errors.nobodyOnShift')
  await saveRows(tx, 'assignment_turns', [{ id, turn: 1 + Math.max(0, ...rows.map((row) => row.turn)) }])
  return id
}
