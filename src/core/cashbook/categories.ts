import { DIRECTIONS, PLACES, STANDARD_CATEGORIES, SYSTEM_CATEGORIES } from '@shared/cashbook'
import { byId, sortedByName } from '@shared/collections'
import { fieldRefusal } from '@shared/failure'
import { LOCALES } from '@shared/locales'
import { Can } from '@shared/permissions'
import { codeKey } from '@shared/text'
import { z } from 'zod'
import { command, query } from '../engine/entries'
import { Code, NoInput, text } from '../engine/fields'
import { saveRows } from '../engine/rows'
import { closedThrough } from '../money/period'
import type { Shop } from '../shop/tables'
import type { Db } from '../tables'
import type { Category } from './tables'

export interface CategoryView extends Omit<Category, 'is_removed'> {
  is_removed: boolean
  /** The program gives it, and nobody chooses or changes it. */
  is_system: boolean
}

/** The standard categories as the shop has changed them, then its own, removed ones too. */
export async function readCategories(db: Db, shop: Shop): Promise<CategoryView[]> {
  const names: Record<string, string> = LOCALES[shop.language].cashbook.categories
  const stored = sortedByName(await db.selectFrom('money_categories').selectAll().orderBy('id').execute())
  const standard = Object.entries(STANDARD_CATEGORIES).map(
    ([id, terms]): Category => ({ id, name: '', ...terms, is_removed: 0 }),
  )
  const system = SYSTEM_CATEGORIES.map(
    (id): Category => ({ id, name: '', direction: 'both', place: 'none', is_removed: 0 }),
  )
  return [...byId([...standard, ...stored, ...system]).values()].map((category) => ({
    ...category,
    name: category.name || (names[category.id] ?? ''),
    is_removed: category.is_removed === 1,
    is_system: system.includes(category),
  }))
}

/** A category that staff may choose for money going this way. */
export async function requireCategory(
  db: Db,
  shop: Shop,
  id: string,
  direction: 'in' | 'out',
): Promise<void> {
  const category = (await readCategories(db, shop)).find((one) => one.id === id)
  const isOffered = category && !category.is_removed && !category.is_system
  if (!isOffered || ![direction, 'both'].includes(category.direction)) {
    throw fieldRefusal('category_id', 'cashbook.errors.noCategory')
  }
}

const list = query({
  name: 'cashbook.categories',
  needs: 'staff',
  reads: ['money_categories'],
  input: NoInput,
  run: (db, _input, { shop }) => readCategories(db, shop),
})

const save = command({
  name: 'cashbook.saveCategory',
  kind: 'online',
  needs: Can.ManageCashFlow,
  input: z.strictObject({
    id: Code.optional(),
    name: text(100).min(1),
    direction: z.enum(DIRECTIONS),
    place: z.enum(PLACES),
    is_removed: z.boolean().default(false),
  }),
  async run(tx, form, { shop, newId }) {
    const categories = await readCategories(tx, shop)
    const before = categories.find((category) => category.id === form.id)
    if (form.id && (!before || before.is_system)) throw fieldRefusal('id', 'cashbook.errors.noCategory')
    if (categories.some((other) => other !== before && codeKey(other.name) === codeKey(form.name))) {
      throw fieldRefusal('name', 'cashbook.errors.nameTaken')
    }
    const id = before?.id ?? newId()
    if (before && before.place !== form.place && (await isInClosedBooks(tx, id))) {
      throw fieldRefusal('place', 'cashbook.errors.placeClosed')
    }
    await saveRows(tx, 'money_categories', [{ ...form, id, is_removed: Number(form.is_removed) }])
    return { id }
  },
})

/** Moving such a category would change a closed period's profit. */
async function isInClosedBooks(db: Db, id: string): Promise<boolean> {
  const closed = (await closedThrough(db)) ?? ''
  const used = db
    .selectFrom('money_days')
    .select('id')
    .where('topic', '=', id)
    .where('business_date', '<=', closed)
    .unionAll(
      db
        .selectFrom('manual_debts')
        .select('id')
        .where('category_id', '=', id)
        .where('business_date', '<=', closed),
    )
  return (await used.limit(1).executeTakeFirst()) !== undefined
}

export const categoryEntries = [list, save]
