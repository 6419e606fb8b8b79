import type { Db } from '../tables'
import type { Shop } from './tables'

export async function findShop(db: Db): Promise<Shop | undefined> {
  const row = await db.selectFrom('shop').selectAll().executeTakeFirst()
  return row && { ...row, country_code: row.country_code.split(',') }
}

export async function insertShop(tx: Db, shop: Shop): Promise<void> {
  await tx
    .insertInto('shop')
    .values({ ...shop, country_code: shop.country_code.join(',') })
    .execute()
}
