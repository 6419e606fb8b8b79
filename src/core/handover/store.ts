import { type Refusal, refusal } from '@shared/failure'
import type { HandoverStatus } from '@shared/handover'
import type { CommandContext } from '../engine/context'
import type { Db } from '../tables'
import type { Handover, HandoverBox } from './tables'

export async function requireHandover(db: Db, id: string): Promise<Handover> {
  const handover = await db.selectFrom('handovers').selectAll().where('id', '=', id).executeTakeFirst()
  if (!handover) throw refusal('orders.errors.notFound', { order: id })
  return handover
}

/** In the order in which they were scanned. */
export function boxesOn(db: Db, handoverId: string): Promise<HandoverBox[]> {
  return db
    .selectFrom('handover_boxes')
    .selectAll()
    .where('handover_id', '=', handoverId)
    .orderBy('at')
    .orderBy('id')
    .execute()
}

export async function updateHandover(tx: Db, id: string, changes: Partial<Handover>): Promise<void> {
  await tx.updateTable('handovers').set(changes).where('id', '=', id).execute()
}

/** The handover, if it is in one of the statuses. */
export async function requireHandoverIn(
  db: Db,
  id: string,
  ...statuses: HandoverStatus[]
): Promise<Handover> {
  const handover = await requireHandover(db, id)
  if (statuses.includes(handover.status)) return handover
  throw wrongStatus(handover)
}

/** The handover that a fact names, whatever another station has done with it meanwhile. */
export async function handoverForFact(
  db: Db,
  context: CommandContext,
  id: string,
  ...expected: HandoverStatus[]
): Promise<Handover> {
  const handover = await requireHandover(db, id)
  if (!expected.includes(handover.status)) context.conflict(wrongStatus(handover))
  return handover
}

function wrongStatus({ status, display_id }: Handover): Refusal {
  return refusal(`handover.errors.inStatus.${status}`, { number: display_id })
}
