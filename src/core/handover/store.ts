import { refusal } from '@shared/failure'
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
