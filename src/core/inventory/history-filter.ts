import { addDays, startOfDay } from '@shared/dates'
import { GOODS_KINDS } from '@shared/goods/kinds'
import { type SelectQueryBuilder, sql } from 'kysely'
import { z } from 'zod'
import { Day, Id } from '../engine/fields'
import type { StockMovement } from '../stock/tables'
import type { Db, Tables } from '../tables'

export const HistoryFilter = z.strictObject({
  variation_id: Id.optional(),
  warehouse_id: Id.optional(),
  /** With a lot, every figure is the lot's part of a movement. */
  lot_id: Id.optional(),
  from: Day.optional(),
  to: Day.optional(),
  /**
   * `shelf` is every physical movement, and a document's kind is those of its own. `held` is the reservations
   * of the documents that still had one on the last day.
   */
  kind: z
    .enum(['shelf', 'order', 'return', ...GOODS_KINDS, 'adjustment', 'opening', 'reserved', 'held', 'all'])
    .default('shelf'),
})

export type HistoryFilter = z.output<typeof HistoryFilter>

type Movements = SelectQueryBuilder<Tables & { movement: StockMovement }, 'movement', object>

/** The stock ledger, or one lot's ledger in the same shape. */
export function ledger(db: Db, lotId: string | undefined): Movements {
  const ofLot = sql`(
    select part.id, lots.variation_id, part.warehouse_id, part.on_hand_milli, 0 as reserved_milli,
      part.on_hand_after_milli, coalesce(whole.document_kind, 'adjustment') as document_kind, whole.document_id,
      whole.document_number, whole.document_status, coalesce(whole.note, '') as note, part.user_id, part.at
    from lot_movements as part
    join lots on lots.id = part.lot_id
    left join stock_movements as whole on whole.id = part.movement_id
    where part.lot_id = ${lotId})`
  const rows = lotId ? ofLot : sql.table('stock_movements')
  return db.selectFrom(rows.$castTo<StockMovement>().as('movement'))
}

/** A movement's id begins with its time, so a range of days is a range of the key. */
export function firstIdOn(day: string, timeZone: string): string {
  const time = Math.max(0, startOfDay(day, timeZone)).toString(16).padStart(12, '0')
  return `${time.slice(0, 8)}-${time.slice(8)}`
}

/** Every movement of the chosen goods, up to the end of the last day. */
export function movementsUntil(db: Db, filter: HistoryFilter, timeZone: string): Movements {
  const { variation_id, warehouse_id, to } = filter
  let movements = ledger(db, filter.lot_id)
  if (variation_id) movements = movements.where('variation_id', '=', variation_id)
  if (warehouse_id) movements = movements.where('warehouse_id', '=', warehouse_id)
  return to ? movements.where('id', '<', firstIdOn(addDays(to, 1), timeZone)) : movements
}

export function filteredMovements(db: Db, filter: HistoryFilter, timeZone: string): Movements {
  const { from, kind } = filter
  const all = movementsUntil(db, filter, timeZone)
  if (kind === 'held') {
    const holders = all
      .select('document_id')
      .groupBy(['document_id', 'variation_id'])
      .having(({ fn }) => fn.sum('reserved_milli'), '<>', 0)
    return all.where('reserved_milli', '<>', 0).where('document_id', 'in', holders)
  }
  const movements = from ? all.where('id', '>=', firstIdOn(from, timeZone)) : all
  if (kind === 'all') return movements
  if (kind === 'reserved') return movements.where('reserved_milli', '<>', 0)
  // Written out, so that SQLite sees that the partial index applies.
  const physical = movements.where('on_hand_milli', '<>', sql.lit(0))
  return kind === 'shelf' ? physical : physical.where('document_kind', '=', kind)
}
