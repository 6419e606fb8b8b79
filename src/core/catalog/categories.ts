import { type Category, CategoryTree } from '@shared/catalog/categories'
import { sortedByName } from '@shared/collections'
import { fieldRefusal } from '@shared/failure'
import { Can } from '@shared/permissions'
import { codeKey } from '@shared/text'
import { z } from 'zod'
import { requirePermission } from '../engine/admit'
import { command, query } from '../engine/entries'
import { Id, Name, NoInput, TaxRate } from '../engine/fields'
import { prepared } from '../engine/prepared'
import { forKeys, saveRows } from '../engine/rows'
import { readSettings } from '../shop/settings'
import type { Db } from '../tables'
import { refuseUnknown } from './product-checks'
import type { NamedVariation } from './store'

const categoryRows = prepared((db) => db.selectFrom('categories').selectAll())

export async function readCategories(db: Db): Promise<CategoryTree> {
  return new CategoryTree(await categoryRows(db).execute())
}

/** Each variation's tax rate: its category's, else that of the nearest one above with a rate, else the shop's. */
export async function taxRatesOf(
  db: Db,
  variations: ReadonlyMap<string, Pick<NamedVariation, 'category_id'>>,
): Promise<Map<string, number>> {
  const { invoice_tax } = await readSettings(db)
  const categories = await readCategories(db)
  return new Map(
    [...variations].map(([id, { category_id }]) => [id, categories.taxRate(category_id) ?? invoice_tax]),
  )
}

export const listCategories = query({
  name: 'catalog.listCategories',
  needs: 'staff',
  reads: ['categories'],
  input: NoInput,
  run: async (db) => sortedByName(await db.selectFrom('categories').selectAll().orderBy('id').execute()),
})

const MAX_DEPTH = 6

function refuseMisplaced(tree: CategoryTree, { id, name, parent_id }: Category): void {
  const above = tree.lineage(parent_id)
  if (parent_id && tree.get(parent_id)?.is_removed !== 0) throw fieldRefusal('parent_id', 'errors.invalid')
  if (above.some((category) => category.id === id))
    throw fieldRefusal('parent_id', 'catalogue.errors.insideItself')
  const levelsBelow = tree.below(id).map((child) => tree.lineage(child.id).length - tree.lineage(id).length)
  if (above.length + 1 + Math.max(0, ...levelsBelow) > MAX_DEPTH) {
    throw fieldRefusal('parent_id', 'catalogue.errors.tooDeep', { limit: MAX_DEPTH })
  }
  // A sheet's cell parts the levels by it.
  if (name.includes('>') && name !== tree.get(id)?.name)
    throw fieldRefusal('name', 'catalogue.errors.categoryName')
  const siblings = tree.below(parent_id).filter((other) => other.parent_id === parent_id && !other.is_removed)
  if (siblings.some((other) => other.id !== id && codeKey(other.name) === codeKey(name))) {
    throw fieldRefusal('name', 'errors.nameInUse')
  }
}

export const saveCategory = command({
  name: 'catalog.saveCategory',
  kind: 'online',
  needs: [Can.ManageProducts, Can.UpdateProducts],
  input: z.strictObject({
    id: Id.optional(),
    name: Name,
    tax_rate: TaxRate.nullable().default(null),
    /** Left out, it stays where it is. */
    parent_id: Id.nullish(),
  }),
  async run(tx, input, { actor, newId }) {
    await refuseUnknown(tx, 'categories', 'id', [input.id])
    const tree = await readCategories(tx)
    const id = input.id ?? newId()
    const before = tree.get(id)
    const { name, tax_rate, parent_id = before?.parent_id ?? null } = input
    const category = { id, name, tax_rate, parent_id, is_removed: 0 }
    refuseMisplaced(tree, category)
    const movesToOtherRate = before && (tax_rate ?? tree.taxRate(parent_id)) !== tree.taxRate(id)
    if (tax_rate !== (before?.tax_rate ?? null) || movesToOtherRate)
      requirePermission(actor, Can.ManageSettings)
    await saveRows(tx, 'categories', [category])
    return { id }
  },
})

/** With everything below it. Their products keep them and their tax rates, and show them as deleted. */
export const removeCategory = command({
  name: 'catalog.removeCategory',
  kind: 'online',
  needs: [Can.ManageProducts, Can.UpdateProducts],
  input: z.strictObject({ id: Id }),
  async run(tx, { id }) {
    await refuseUnknown(tx, 'categories', 'id', [id])
    const below = (await readCategories(tx)).below(id).map((category) => category.id)
    await forKeys([id, ...below], (ids) =>
      tx.updateTable('categories').set({ is_removed: 1 }).where('id', 'in', ids),
    )
    return { id }
  },
})
