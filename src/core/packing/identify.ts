import { fullName } from '@shared/catalog/full-name'
import { unique } from '@shared/collections'
import { GOODS_SCHEMES, type GoodsKind } from '@shared/goods/kinds'
import { type Actor, Can, may } from '@shared/permissions'
import { resolveScan, ScanInput } from '../catalog/scanned'
import { requireVariations, variationIdsForCode } from '../catalog/store'
import { query } from '../engine/entries'
import { findByReference } from '../orders/store'
import type { Db } from '../tables'

const MAX_TARGETS = 5

export type ScanTarget = (
  | { kind: 'order' | 'return' | 'handover' | 'product' }
  | { kind: 'goods'; goods_kind: GoodsKind }
) & {
  id: string
  /** A document's number, or a variation's name. */
  name: string
}

async function documentsNamed(db: Db, code: string): Promise<ScanTarget[]> {
  const spellings = unique([code, code.toUpperCase(), code.toLowerCase()])
  const orders = await findByReference(db, code)
  const returns = await db
    .selectFrom('returns')
    .select(['id', 'display_id'])
    .where((row) => row.or([row('display_id', '=', code), row('custom_id', 'in', spellings)]))
    .orderBy('display_id')
    .execute()
  const handovers = await db.selectFrom('handovers').select('id').where('display_id', '=', code).execute()
  return [
    ...handovers.map(({ id }): ScanTarget => ({ kind: 'handover', id, name: code })),
    ...orders.map(({ id, display_id }): ScanTarget => ({ kind: 'order', id, name: display_id })),
    ...returns.map(({ id, display_id }): ScanTarget => ({ kind: 'return', id, name: display_id })),
  ]
}

async function slipsNamed(db: Db, code: string, actor: Actor): Promise<ScanTarget[]> {
  const documents = await db
    .selectFrom('goods_documents')
    .select(['id', 'kind'])
    .where('display_id', '=', code)
    .execute()
  return documents
    .filter(({ kind }) => may(actor, GOODS_SCHEMES[kind].needs))
    .map(({ id, kind }) => ({ kind: 'goods', goods_kind: kind, id, name: code }))
}

async function targetsOf(db: Db, code: string, actor: Actor): Promise<ScanTarget[]> {
  const variations = await requireVariations(db, await variationIdsForCode(db, code))
  const products = [...variations.values()].map(
    ({ id, product_name, name }): ScanTarget => ({
      kind: 'product',
      id,
      name: fullName({ product_name, name }),
    }),
  )
  return [
    ...(may(actor, Can.ManageOrders) ? await documentsNamed(db, code) : []),
    ...(await slipsNamed(db, code, actor)),
    ...products,
  ]
}

/** Everything that a scan names and this user may know of. */
export const identifyScan = query({
  name: 'scanners.identify',
  needs: 'staff',
  lane: 'scans',
  reads: ['orders', 'returns', 'handovers', 'goods_documents', 'variations', 'products'],
  input: ScanInput,
  async run(db, scan, { actor }) {
    const { code, found } = await resolveScan(scan, (reading) => targetsOf(db, reading, actor))
    return { code, targets: found.slice(0, MAX_TARGETS) }
  },
})
