import type { Message } from '@shared/failure'
import { StocktakeStatus } from '@shared/goods/stocktaking'
import { forKeys } from '../engine/rows'
import type { Db } from '../tables'

/** Why goods that came at `arrivedAt` must not be added now: a later count has already found them. */
export async function countedSince(
  db: Db,
  warehouseId: string,
  variationIds: readonly string[],
  arrivedAt: number,
): Promise<Message | undefined> {
  const [count] = await forKeys(variationIds, (ids) =>
    db
      .selectFrom('goods_lines')
      .innerJoin('stocktake_counts', 'stocktake_counts.id', 'goods_lines.id')
      .innerJoin('goods_documents', 'goods_documents.id', 'goods_lines.document_id')
      .select(['display_id as number', 'counted_at as at'])
      .where('variation_id', 'in', ids)
      .where('warehouse_id', '=', warehouseId)
      .where('status', 'in', [StocktakeStatus.Counting, StocktakeStatus.Done])
      .where('counted_at', '>', arrivedAt)
      .orderBy('counted_at', 'desc')
      .limit(1),
  )
  return count && { message_code: 'purchaseImport.errors.countedSince', params: { ...count } }
}
