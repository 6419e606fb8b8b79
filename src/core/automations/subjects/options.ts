import type { Option } from '@shared/automations/conditions'
import { sortedByName } from '@shared/collections'
import { readCategories } from '../../catalog/categories'
import type { Db } from '../../tables'
import { named } from './subject'

export async function optionsOf(db: Db, table: 'users' | 'warehouses' | 'brands'): Promise<Option[]> {
  return named(sortedByName(await db.selectFrom(table).select(['id', 'name']).orderBy('id').execute()))
}

export async function levelOptions(db: Db): Promise<Option[]> {
  return named(await db.selectFrom('customer_levels').select(['id', 'name']).orderBy('position').execute())
}

export async function categoryOptions(db: Db): Promise<Option[]> {
  const tree = await readCategories(db)
  return tree.below(null).map(({ id }) => ({ value: id, label: tree.path(id) }))
}
