import { CategoryTree } from '@shared/catalog/categories'
import { fieldRefusal } from '@shared/failure'
import { Can } from '@shared/permissions'
import { codeKey } from '@shared/text'
import { z } from 'zod'
import { command, query } from '../engine/entries'
import { Id, Name, NoInput, TaxRate } from '../engine/fields'
import { forKeys, saveRows } from '../engine/rows'
import { readSettings } from '../shop/settings'
import type { Db } from '../tables'

export async function readCategories(db: Db): Promise<CategoryTree> {
  return new CategoryTree(await db.selectFrom('categories').selectAll().execute())
}

/** Each variation's tax rate: its category's, else that of the nearest one above with a rate, else the shop's. */
export async function taxRatesOf(db: Db, variationIds: readonly string[]): Promise<Map<string, number>> {
  const { invoice_tax } = await readSettings(db)
  const categories = await readCategories(db)
  const rows = await forKeys(variationIds, (ids) =>
    db
      .selectFrom('variations')
      .innerJoin('products', 'products.id', 'variations.product_id')
      .select(['variations.id', 'products.category_id'])
      .where('variations.id', 'in', ids),
  )
  return new Map(rows.map((row) => [row.id, categories.taxRate(row.category_id) ?? invoice_tax]))
}

export const listCategories = query({
  name: 'catalog.listCategories',
  needs: 'member',
  reads: ['categories'],
  input: NoInput,
  run: (db) => db.selectFrom('categories').selectAll().orderBy('name').execute(),
})

export const saveCategory = command({
  name: 'catalog.saveCategory',
  kind: 'online',
  needs: [Can.ManageProducts, Can.ManageSettings],
  input: z.strictObject({ id: Id.optional(), name: Name, tax_rate: TaxRate.nullable().default(null) }),
  async run(tx, input, { newId }) {
    const categories = await tx.selectFrom('categories').selectAll().execute()
    if (categories.some((other) => other.id !== input.id && codeKey(other.name) === codeKey(input.name))) {
      throw fieldRefusal('name', 'errors.nameInUse')
    }
    const id = input.id ?? newId()
    await saveRows(tx, 'categories', [{ ...input, id, parent_id: null, is_removed: 0 }])
    return { id }
  },
})
