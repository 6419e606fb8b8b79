import { sum } from '@shared/arithmetic'
import type { Trigger } from '@shared/automations/rule'
import { UNDONE_PRODUCT_ID } from '@shared/catalog/undone'
import { fromMilli } from '@shared/quantity'
import { codeKey } from '@shared/text'
import { readCategories } from '../../catalog/categories'
import { forKeys } from '../../engine/rows'
import type { Db } from '../../tables'
import { categoryOptions, optionsOf } from './options'
import { fieldsOf, joined, type SubjectSource } from './subject'

function warehouseOf(trigger: Trigger): string | null {
  return 'warehouse_id' in trigger ? trigger.warehouse_id : null
}

/** By variation: its stock in one warehouse, or with null in all of them. */
export async function stockOf(
  db: Db,
  variationIds: readonly string[],
  warehouseId: string | null,
): Promise<(variationId: string) => { on_hand_milli: number; sellable_milli: number }> {
  const levels = await forKeys(variationIds, (ids) =>
    db.selectFrom('stock_levels').selectAll().where('variation_id', 'in', ids),
  )
  const counted = levels.filter((level) => warehouseId === null || level.warehouse_id === warehouseId)
  const levelsOf = Map.groupBy(counted, (level) => level.variation_id)
  return (id) => ({
    on_hand_milli: sum(levelsOf.get(id) ?? [], (level) => level.on_hand_milli),
    sellable_milli: sum(levelsOf.get(id) ?? [], (level) => level.on_hand_milli - level.reserved_milli),
  })
}

export const stockSource: SubjectSource = {
  async fields(db, { translator }) {
    return fieldsOf(translator, {
      product: 'text',
      sku: 'text',
      categories: ['list', await categoryOptions(db)],
      brand: ['choice', await optionsOf(db, 'brands')],
      price: 'money',
      sellable: 'number',
      on_hand: 'number',
      is_on_sale: 'flag',
    })
  },
  async read(db, ids, { trigger, wants }) {
    const variations = await forKeys(ids, (some) =>
      db
        .selectFrom('variations')
        .innerJoin('products', 'products.id', 'product_id')
        .select(['variations.id', 'variations.name', 'variations.custom_id', 'retail_price', 'is_hidden'])
        .select(['products.name as product', 'category_id', 'brand_id'])
        .where('variations.id', 'in', some)
        .where('product_id', '!=', UNDONE_PRODUCT_ID),
    )
    const stock = await stockOf(db, wants('sellable', 'on_hand') ? ids : [], warehouseOf(trigger))
    const categories = wants('categories') ? await readCategories(db) : undefined
    return variations.map((variation) => ({
      id: variation.id,
      label: joined(variation.product, variation.name),
      values: {
        product: joined(variation.product, variation.name),
        sku: variation.custom_id,
        categories: categories?.lineage(variation.category_id).map(({ id }) => id),
        brand: variation.brand_id,
        price: variation.retail_price,
        sellable: fromMilli(stock(variation.id).sellable_milli),
        on_hand: fromMilli(stock(variation.id).on_hand_milli),
        is_on_sale: variation.is_hidden === 0,
      },
    }))
  },
  async samples(db, { trigger }, search, limit) {
    const warehouseId = warehouseOf(trigger)
    const found = search
      ? db.selectFrom('variations').select('id').where('sku_key', '=', codeKey(search))
      : db
          .selectFrom('stock_levels')
          .select('variation_id as id')
          .$if(warehouseId !== null, (all) => all.where('warehouse_id', '=', warehouseId))
          .groupBy('variation_id')
          .orderBy(
            (row) => row.fn.sum(row('on_hand_milli', '-', row.ref('reserved_milli'))),
            trigger.type === 'stock_low' ? 'asc' : 'desc',
          )
          .orderBy('variation_id')
          .limit(limit)
    return (await found.execute()).map(({ id }) => id)
  },
}
