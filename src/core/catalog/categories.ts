import { fieldRefusal } from '@shared/failure'
import { Can } from '@shared/permissions'
import { codeKey } from '@shared/text'
import { z } from 'zod'
import { command, query } from '../engine/entries'
import { Id, Name, NoInput, TaxRate } from '../engine/fields'
import { forKeys, saveRows } from '../engine/rows'
import { readSettings } from '../shop/settings'
import type { Db } from '../tables'

/** Each variation's tax rate: its category's, or else the shop's. */
export async function taxRatesOf(db: Db, variationIds: readonly string[]): Promise<Map<string, number>> {
  const { invoice_tax } = await readSettings(db)
  const rows = await forKeys(variationIds, (ids) =>
    db
      .selectFrom('variations')
      .innerJoin('products', 'products.id', 'variations.product_id')
      .leftJoin('categories', 'categories.id', 'products.category_id')
      .select(['variations.id', 'categories.tax_rate'])
      .where('variations.id', 'in', ids),
  )
  return new Map(rows.map((row) => [row.id, row.tax_rate ?? invoice_tax]))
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
    await saveRows(tx, 'categories', [{ ...input, id }])
    return { id }
  },
})
