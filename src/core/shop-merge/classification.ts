import { codeKey } from '@shared/text'
import type { Product } from '../catalog/tables'
import { insertRows } from '../engine/rows'
import type { Db } from '../tables'
import type { OfferedProduct } from './records'

type Classification = Pick<Product, 'category_id' | 'brand_id' | 'tag_ids'>

/** Finds categories, brands and tags by name, and makes those that this shop lacks. Tax rates stay this shop's. */
export async function classifier(
  tx: Db,
  newId: () => string,
): Promise<(product: OfferedProduct) => Promise<Classification>> {
  const categories = await tx
    .selectFrom('categories')
    .selectAll()
    .where('is_removed', '=', 0)
    .orderBy('id')
    .execute()
  const terms = {
    brands: await tx.selectFrom('brands').selectAll().where('is_removed', '=', 0).orderBy('id').execute(),
    product_tags: await tx
      .selectFrom('product_tags')
      .selectAll()
      .where('is_removed', '=', 0)
      .orderBy('id')
      .execute(),
  }

  async function termId(list: keyof typeof terms, name: string): Promise<string> {
    const known = terms[list].find((term) => codeKey(term.name) === codeKey(name))
    if (known) return known.id
    const term = { id: newId(), name, is_removed: 0 }
    terms[list].push(term)
    await insertRows(tx, list, [term])
    return term.id
  }

  async function categoryId(parent_id: string | null, name: string): Promise<string> {
    const known = categories.find((one) => one.parent_id === parent_id && codeKey(one.name) === codeKey(name))
    if (known) return known.id
    const category = { id: newId(), name, parent_id, tax_rate: null, is_removed: 0 }
    categories.push(category)
    await insertRows(tx, 'categories', [category])
    return category.id
  }

  return async (product) => {
    let category_id: string | null = null
    for (const name of product.categories) category_id = await categoryId(category_id, name)
    const tagIds: string[] = []
    for (const name of product.tags) tagIds.push(await termId('product_tags', name))
    const brand_id = product.brand && (await termId('brands', product.brand))
    return { category_id, brand_id, tag_ids: JSON.stringify(tagIds) }
  }
}
