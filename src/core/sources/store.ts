import type { SourceNode } from '@shared/order-sources'
import { naturalId } from '../engine/ids'
import type { Db } from '../tables'

export function nodeId(source: number, pageId: string): string {
  return naturalId('order source', source, pageId)
}

/** The nodes that the shop has set up, removed ones too. */
export async function readNodes(db: Db): Promise<SourceNode[]> {
  const rows = await db.selectFrom('order_sources').selectAll().orderBy('name').orderBy('id').execute()
  return rows.map((row) => ({
    ...row,
    keyword_prefixes: JSON.parse(row.keyword_prefixes),
    is_removed: row.is_removed === 1,
  }))
}
