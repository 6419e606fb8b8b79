import { unique } from '@shared/collections'
import { refusal } from '@shared/failure'
import { DEFAULT_LEAD_DAYS, PURCHASE_KINDS, RECEIVED } from '@shared/goods/purchase'
import { codeKey } from '@shared/text'
import { naturalId } from '../engine/ids'
import { forKeys, saveRows } from '../engine/rows'
import type { Db } from '../tables'
import type { Supplier } from './tables'

export function blankSupplier(id: string, name: string): Supplier {
  const contact = { phone: '', email: '', address: '', tax_code: '', note: '' }
  return {
    id,
    name,
    name_key: codeKey(name),
    ...contact,
    lead_days: DEFAULT_LEAD_DAYS,
    is_active: 1,
    revision: 0,
  }
}

export async function requireSupplier(db: Db, id: string): Promise<Supplier> {
  const supplier = await db.selectFrom('suppliers').selectAll().where('id', '=', id).executeTakeFirst()
  if (!supplier) throw refusal('suppliers.errors.notFound')
  return supplier
}

export function supplierNamed(db: Db, name: string): Promise<Supplier | undefined> {
  return db.selectFrom('suppliers').selectAll().where('name_key', '=', codeKey(name)).executeTakeFirst()
}

export function linkProducts(
  tx: Db,
  supplier_id: string,
  variationIds: readonly string[],
  linked_at: number,
): Promise<void> {
  const links = unique(variationIds).map((variation_id) => ({
    id: naturalId('supplies', supplier_id, variation_id),
    supplier_id,
    variation_id,
    linked_at,
  }))
  return saveRows(tx, 'supplier_products', links)
}

/** By variation, the price on its newest received purchase: from one supplier, or with null from any. */
export async function lastPrices(
  db: Db,
  supplierId: string | null,
  variationIds: readonly string[],
): Promise<Map<string, number>> {
  const rows = await forKeys(variationIds, (ids) =>
    db
      .selectFrom('goods_lines as line')
      .innerJoin('goods_documents as purchase', 'purchase.id', 'line.document_id')
      .innerJoin('goods_prices as priced', 'priced.id', 'line.id')
      .select(['line.variation_id', 'priced.price'])
      .where('line.variation_id', 'in', ids)
      .where('purchase.kind', 'in', PURCHASE_KINDS)
      .where('purchase.status', 'in', RECEIVED)
      // A gift says nothing about what the next piece will cost.
      .where('priced.price', '>', 0)
      .$if(supplierId !== null, (purchases) => purchases.where('purchase.supplier_id', '=', supplierId))
      .orderBy('purchase.inserted_at')
      .orderBy('purchase.display_id')
      .orderBy('line.position'),
  )
  return new Map(rows.map(({ variation_id, price }) => [variation_id, price]))
}

/** What a new line should cost: this supplier's last price, else anyone's, else the average cost. */
export async function expectedPrices(
  db: Db,
  supplierId: string | null,
  variationIds: readonly string[],
): Promise<Map<string, number>> {
  const own = supplierId ? await lastPrices(db, supplierId, variationIds) : new Map<string, number>()
  const others = variationIds.filter((id) => !own.has(id))
  const averages = await forKeys(others, (ids) =>
    db.selectFrom('variation_costs').select(['id', 'unit_cost']).where('id', 'in', ids),
  )
  return new Map([
    ...averages.map(({ id, unit_cost }) => [id, unit_cost] as const),
    ...(await lastPrices(db, null, others)),
    ...own,
  ])
}
