import { refusal } from '@shared/failure'
import { GOODS_SCHEMES } from '@shared/goods/kinds'
import type { Actor } from '@shared/permissions'
import { requirePermission } from '../engine/admit'
import type { CommandContext } from '../engine/context'
import { forKeys } from '../engine/rows'
import type { Db } from '../tables'
import type { Goods, GoodsDocument } from './tables'

export async function withGoodsLines(db: Db, documents: readonly GoodsDocument[]): Promise<Goods[]> {
  const lines = await forKeys(
    documents.map((document) => document.id),
    (ids) => db.selectFrom('goods_lines').selectAll().where('document_id', 'in', ids).orderBy('position'),
  )
  const parts = await forKeys(
    documents.map((document) => document.id),
    (ids) => db.selectFrom('goods_parts').selectAll().where('document_id', 'in', ids).orderBy('position'),
  )
  const partsOf = Map.groupBy(parts, (part) => part.document_id)
  const linesOf = Map.groupBy(lines, (line) => line.document_id)
  return documents.map((document) => ({
    document,
    lines: linesOf.get(document.id) ?? [],
    parts: partsOf.get(document.id),
  }))
}

export async function loadGoods(db: Db, id: string): Promise<Goods> {
  const documents = await db.selectFrom('goods_documents').selectAll().where('id', '=', id).execute()
  const [goods] = await withGoodsLines(db, documents)
  if (!goods) throw refusal('goods.errors.notFound')
  return goods
}

/** Refuses a user who may not work with its kind, and a `revision` that is no longer the newest. */
export async function requireGoods(
  db: Db,
  actor: Actor,
  { id, revision }: { id: string; revision?: number },
): Promise<Goods> {
  const goods = await loadGoods(db, id)
  requirePermission(actor, GOODS_SCHEMES[goods.document.kind].needs)
  if (revision !== undefined && revision !== goods.document.revision) throw refusal('goods.errors.changed')
  return goods
}

/** For goods that were counted in. They are on the shelf, even if another station has changed their document. */
export function requireRevision(
  context: CommandContext,
  { document }: Goods,
  revision: number | undefined,
): void {
  if (revision !== undefined && revision !== document.revision)
    context.conflict(refusal('goods.errors.changed'))
}
