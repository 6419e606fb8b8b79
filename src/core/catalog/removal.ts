import { sum } from '@shared/arithmetic'
import { UNDONE_PRODUCT_ID } from '@shared/catalog/undone'
import { refusal } from '@shared/failure'
import { Can } from '@shared/permissions'
import { fromMilli } from '@shared/quantity'
import { z } from 'zod'
import { stamp } from '../engine/context'
import { command, query } from '../engine/entries'
import { Id } from '../engine/fields'
import { forKeys, insertRows } from '../engine/rows'
import type { Db, Tables } from '../tables'

const NEEDS = [Can.ManageProducts, Can.DeleteProducts]
const Products = z.strictObject({ product_ids: z.array(Id).min(1).max(100_000) })

function removedAmong(db: Db, productIds: readonly string[]): Promise<Tables['removed_products'][]> {
  return forKeys(productIds, (ids) =>
    db.selectFrom('removed_products').selectAll().where('id', 'in', ids).orderBy('id'),
  )
}

/** Only bringing a product back puts it on sale again, so that `delete_product` alone decides it. */
export async function refuseRemoved(db: Db, productIds: readonly string[]): Promise<void> {
  const [removed] = await removedAmong(db, productIds)
  if (!removed) return
  const { name } = await db
    .selectFrom('products')
    .select('name')
    .where('id', '=', removed.id)
    .executeTakeFirstOrThrow()
  throw refusal('removal.isRemoved', { name })
}

/** A form that was open meanwhile must not save over it. */
async function setHidden(
  tx: Db,
  productIds: string[],
  variationIds: string[],
  is_hidden: number,
): Promise<void> {
  await forKeys(variationIds, (ids) => tx.updateTable('variations').set({ is_hidden }).where('id', 'in', ids))
  await forKeys(productIds, (ids) =>
    tx
      .updateTable('products')
      .set((row) => ({ revision: row('revision', '+', 1) }))
      .where('id', 'in', ids),
  )
}

/** What removing would leave behind, and which of the products are removed already. */
const preview = query({
  name: 'catalog.previewRemoval',
  needs: NEEDS,
  reads: ['removed_products', 'stock_levels'],
  input: Products,
  async run(db, { product_ids }) {
    const levels = await forKeys(product_ids, (ids) =>
      db
        .selectFrom('variations')
        .innerJoin('stock_levels', 'variation_id', 'variations.id')
        .select(['on_hand_milli', 'reserved_milli'])
        .where('product_id', 'in', ids),
    )
    return {
      removed: (await removedAmong(db, product_ids)).length,
      on_hand: fromMilli(sum(levels, (level) => level.on_hand_milli)),
      reserved: fromMilli(sum(levels, (level) => level.reserved_milli)),
    }
  },
})

/** Takes products off sale and out of the lists. No row is deleted, so their stock, codes and documents stay whole. */
const remove = command({
  name: 'catalog.removeProducts',
  kind: 'request',
  needs: NEEDS,
  input: Products,
  async run(tx, { product_ids }, context) {
    const already = new Set([UNDONE_PRODUCT_ID, ...(await removedAmong(tx, product_ids)).map(({ id }) => id)])
    const variations = await forKeys(
      product_ids.filter((id) => !already.has(id)),
      (ids) =>
        tx
          .selectFrom('variations')
          .select(['id', 'product_id', 'is_hidden'])
          .where('product_id', 'in', ids)
          .orderBy('id'),
    )
    const onSale = (some: typeof variations): string[] =>
      some.filter(({ is_hidden }) => !is_hidden).map(({ id }) => id)
    const byProduct = Map.groupBy(variations, (variation) => variation.product_id)
    const rows = [...byProduct].map(([id, own]) => ({
      id,
      on_sale_ids: JSON.stringify(onSale(own)),
      ...stamp(context),
    }))
    await insertRows(tx, 'removed_products', rows)
    await setHidden(tx, [...byProduct.keys()], onSale(variations), 1)
    return { removed: rows.length }
  },
})

/** The variations that were on sale are so again. */
const restore = command({
  name: 'catalog.restoreProducts',
  kind: 'request',
  needs: NEEDS,
  input: Products,
  async run(tx, { product_ids }) {
    const removed = await removedAmong(tx, product_ids)
    const removedIds = removed.map(({ id }) => id)
    await forKeys(removedIds, (ids) => tx.deleteFrom('removed_products').where('id', 'in', ids))
    await setHidden(
      tx,
      removedIds,
      removed.flatMap(({ on_sale_ids }): string[] => JSON.parse(on_sale_ids)),
      0,
    )
    return { restored: removed.length }
  },
})

export const removalEntries = [preview, remove, restore] as const
