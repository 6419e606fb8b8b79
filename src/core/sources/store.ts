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

/** Puts a connected page in the tree under its own name. What the shop has set up stays. */
export async function addPage(tx: Db, source: number, page_id: string, name: string): Promise<void> {
  if (!name) return
  const blank = { custom_id: '', parent_id: null, keyword_prefixes: '[]', is_removed: 0 }
  await tx
    .insertInto('order_sources')
    .values({ ...blank, id: nodeId(source, page_id), source, page_id, name })
    .onConflict((conflict) => conflict.doNothing())
    .execute()
}
