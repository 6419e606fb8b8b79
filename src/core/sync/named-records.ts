import type { GoodsKind } from '@shared/goods/kinds'
import { forKeys } from '../engine/rows'
import type { Db } from '../tables'

const UUIDS = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/g

export type NamedRecord = { id: string; label: string } & (
  | { kind: 'orders' | 'returns' | 'handovers' | 'warranties' | 'customers' | 'products' }
  | { kind: 'goods'; goods_kind: GoodsKind }
)

export function idsIn(value: unknown): string[] {
  return [...new Set(JSON.stringify(value).match(UUIDS))]
}

/** The records among these ids that have a number, which is their label. */
export async function documentsOf(db: Db, ids: string[]): Promise<NamedRecord[]> {
  const records: NamedRecord[] = []
  for (const kind of ['orders', 'returns', 'handovers', 'warranties'] as const) {
    const rows = await forKeys(ids, (some) =>
      db.selectFrom(kind).select(['id', 'display_id as label']).where('id', 'in', some),
    )
    records.push(...rows.map((row) => ({ ...row, kind })))
  }
  const documents = await forKeys(ids, (some) =>
    db
      .selectFrom('goods_documents')
      .select(['id', 'display_id as label', 'kind as goods_kind'])
      .where('id', 'in', some),
  )
  records.push(...documents.map((row) => ({ ...row, kind: 'goods' as const })))
  return records
}

export async function recordsOf(db: Db, ids: string[]): Promise<NamedRecord[]> {
  const records = await documentsOf(db, ids)
  for (const kind of ['customers', 'products'] as const) {
    const rows = await forKeys(ids, (some) =>
      db.selectFrom(kind).select(['id', 'name as label']).where('id', 'in', some),
    )
    records.push(...rows.map((row) => ({ ...row, kind })))
  }
  return records
}
