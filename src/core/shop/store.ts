import { MODULE_IDS } from '@shared/modules'
import { prepared } from '../engine/prepared'
import type { Db } from '../tables'
import type { Shop } from './tables'

const shopRow = prepared((db) => db.selectFrom('shop').selectAll())

export async function findShop(db: Db): Promise<Shop | undefined> {
  const row = await shopRow(db).executeTakeFirst()
  if (!row) return undefined
  const { modules_off, country_code, ...fields } = row
  const off: number[] = JSON.parse(modules_off)
  return {
    ...fields,
    country_code: country_code.split(','),
    active_module: MODULE_IDS.filter((id) => !off.includes(id)),
  }
}

/** A new shop has every module on. */
export async function insertShop(tx: Db, { active_module: _all, ...shop }: Shop): Promise<void> {
  await tx
    .insertInto('shop')
    .values({ ...shop, country_code: shop.country_code.join(','), modules_off: '[]' })
    .execute()
}
