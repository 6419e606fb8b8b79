import { variationCode } from '@shared/barcode'
import { addDays, startOfDay } from '@shared/dates'
import { GOODS_KINDS } from '@shared/goods/kinds'
import { Can } from '@shared/permissions'
import { fromMilli } from '@shared/quantity'
import { type SelectQueryBuilder, sql } from 'kysely'
import { z } from 'zod'
import { query } from '../engine/entries'
import { Day, Id, page } from '../engine/fields'
import type { StockDocumentKind } from '../stock/tables'
import type { Db, Tables } from '../tables'

const HistoryFilter = z.strictObject({
  variation_id: Id.optional(),
  warehouse_id: Id.optional(),
  from: Day.optional(),
  to: Day.optional(),
  /** `shelf` is every physical movement, and a document's kind is those of its own. */
  kind: z
    .enum(['shelf', 'order', 'return', ...GOODS_KINDS, 'adjustment', 'opening', 'reserved', 'all'])
    .default('shelf'),
})

type HistoryFilter = z.output<typeof HistoryFilter>
export type HistoryKind = HistoryFilter['kind']

export interface MovementRow {
  id: string
  at: number
  variation_id: string
  product_name: string
  variation_name: string
  code: string
  image_id: string | null
  warehouse_name: string
  /** Null for a user who is no longer there. */
  user_name: string | null
  document_kind: StockDocumentKind
  document_id: string | null
  document_number: string | null
  document_status: number | null
  /** The order that moved the goods, or the one that a return undoes. */
  order_id: string | null
  note: string
  change: number
  reserved_change: number
  /** What was then on this warehouse's shelves. */
  balance: number
}

type Movements = SelectQueryBuilder<Tables, 'stock_movements', object>

/** A movement's id begins with its time, so a range of days is a range of the key. */
function firstIdOn(day: string, timeZone: string): string {
  const time = Math.max(0, startOfDay(day, timeZone)).toString(16).padStart(12, '0')
  return `${time.slice(0, 8)}-${time.slice(8)}`
}

function filteredMovements(db: Db, filter: HistoryFilter, timeZone: string): Movements {
  const { variation_id, warehouse_id, from, to, kind } = filter
  let movements: Movements = db.selectFrom('stock_movements')
  if (variation_id) movements = movements.where('variation_id', '=', variation_id)
  if (warehouse_id) movements = movements.where('warehouse_id', '=', warehouse_id)
  if (from) movements = movements.where('id', '>=', firstIdOn(from, timeZone))
  if (to) movements = movements.where('id', '<', firstIdOn(addDays(to, 1), timeZone))
  if (kind === 'all') return movements
  if (kind === 'reserved') return movements.where('reserved_milli', '<>', 0)
  // Written out, so that SQLite sees that the partial index applies.
  movements = movements.where('on_hand_milli', '<>', sql.lit(0))
  return kind === 'shelf' ? movements : movements.where('document_kind', '=', kind)
}

async function describeMovements(db: Db, ids: string[]): Promise<MovementRow[]> {
  if (ids.length === 0) return []
  const rows = await db
    .selectFrom('stock_movements as movement')
    .innerJoin('variations', 'variations.id', 'movement.variation_id')
    .innerJoin('products', 'products.id', 'variations.product_id')
    .innerJoin('warehouses', 'warehouses.id', 'movement.warehouse_id')
    .leftJoin('users', 'users.id', 'movement.user_id')
    .leftJoin('returns', 'returns.id', 'movement.document_id')
    .selectAll('movement')
    .select([
      'variations.name as variation_name',
      'variations.custom_id',
      'variations.barcode',
      'variations.display_id',
      'variations.image_id',
      'products.name as product_name',
      'products.display_id as product_display_id',
      'products.image_id as product_image_id',
      'warehouses.name as warehouse_name',
      'users.name as user_name',
      'returns.order_id as returned_order_id',
    ])
    .where('movement.id', 'in', ids)
    .orderBy('movement.id', 'desc')
    .execute()
  return rows.map((row) => ({
    id: row.id,
    at: row.at,
    variation_id: row.variation_id,
    product_name: row.product_name,
    variation_name: row.variation_name,
    code: variationCode(row),
    image_id: row.image_id ?? row.product_image_id,
    warehouse_name: row.warehouse_name,
    user_name: row.user_name,
    document_kind: row.document_kind,
    document_id: row.document_id,
    document_number: row.document_number,
    document_status: row.document_status,
    order_id: row.document_kind === 'order' ? row.document_id : row.returned_order_id,
    note: row.note,
    change: fromMilli(row.on_hand_milli),
    reserved_change: fromMilli(row.reserved_milli),
    balance: fromMilli(row.on_hand_after_milli),
  }))
}

/**
 * One window of the stock ledger, newest first. Counting millions of rows at every scroll would be slow,
 * so `total` reaches only to this window's end, and `inventory.historyCount` has the whole.
 */
export const history = query({
  name: 'inventory.history',
  needs: Can.ManageProducts,
  reads: ['stock_levels', 'products', 'variations', 'warehouses'],
  input: z.strictObject({ filter: HistoryFilter, ...page }),
  async run(db, { filter, offset, limit }, { shop }) {
    const window = await filteredMovements(db, filter, shop.timezone)
      .select('id')
      .orderBy('id', 'desc')
      .limit(limit)
      .offset(offset)
      .execute()
    const ids = window.map((row) => row.id)
    return { rows: await describeMovements(db, ids), total: offset + ids.length }
  },
})

export const historyCount = query({
  name: 'inventory.historyCount',
  needs: Can.ManageProducts,
  reads: ['stock_levels'],
  input: HistoryFilter,
  async run(db, filter, { shop }) {
    const { total } = await filteredMovements(db, filter, shop.timezone)
      .select((row) => row.fn.countAll<number>().as('total'))
      .executeTakeFirstOrThrow()
    return total
  },
})
