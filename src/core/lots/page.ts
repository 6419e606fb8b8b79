import { byId, present } from '@shared/collections'
import { addDays, businessDate, type Day } from '@shared/dates'
import { Can } from '@shared/permissions'
import { fromMilli } from '@shared/quantity'
import { searchWords } from '@shared/search'
import { type RawBuilder, sql } from 'kysely'
import { z } from 'zod'
import { searchVariations } from '../catalog/search'
import { variationIdsForCode } from '../catalog/store'
import { type VariationView, viewVariations } from '../catalog/views'
import { query } from '../engine/entries'
import { Id, page, text } from '../engine/fields'
import type { Db } from '../tables'
import type { Lot } from './tables'

const TABS = ['held', 'expiring', 'expired', 'empty'] as const
export type LotTab = (typeof TABS)[number]

export type LotRow = Pick<Lot, 'id' | 'code' | 'expires_on'> & { variation: VariationView; quantity: number }

function tabTests(today: Day, withinDays: number): Record<LotTab, RawBuilder<boolean>> {
  return {
    held: sql`held > 0`,
    expiring: sql`held > 0 and expires_on between ${today} and ${addDays(today, withinDays)}`,
    expired: sql`held > 0 and expires_on < ${today}`,
    empty: sql`held = 0`,
  }
}

/** By a part of the lot's code, or by its product's name or code. */
async function matching(db: Db, search: string): Promise<RawBuilder<boolean>> {
  const words = searchWords(search)
  if (words.length === 0) return sql`true`
  const ids = [
    ...(await variationIdsForCode(db, search)),
    ...(await searchVariations(db, search)).map(({ id }) => id),
  ]
  const inCode = words.map((word) => sql`instr(search_text, ${word}) > 0`)
  return sql`(${sql.join(inCode, sql` and `)} or variation_id in (select value from json_each(${JSON.stringify(ids)})))`
}

/** First to expire first. */
export const lotPage = query({
  name: 'lots.page',
  needs: Can.ManageProducts,
  reads: ['lots', 'lot_levels', 'products', 'variations'],
  input: z.strictObject({
    tab: z.enum(TABS).default('held'),
    search: text(200).default(''),
    warehouse_id: Id.optional(),
    /** How near an expiry is soon. */
    within_days: z.int().min(1).max(3650).default(30),
    ...page,
  }),
  async run(db, { tab, search, warehouse_id, within_days, offset, limit }, { actor, now, shop }) {
    const tests = tabTests(businessDate(now, shop.timezone), within_days)
    const lots = sql`(
      select lots.*, held from lots join (
        select lot_id, sum(on_hand_milli) as held from lot_levels
        ${warehouse_id ? sql`where warehouse_id = ${warehouse_id}` : sql``} group by lot_id
      ) on lot_id = lots.id where ${await matching(db, search)})`
    const tallies = TABS.map((name) => sql`count(*) filter (where ${tests[name]}) as ${sql.ref(name)}`)
    const counted = await sql<Record<LotTab, number>>`select ${sql.join(tallies)} from ${lots}`.execute(db)
    const counts = present(counted.rows[0])
    const order = tab === 'empty' ? sql`inserted_at desc` : sql`expires_on nulls last, inserted_at`
    const { rows } = await sql<Lot & { held: number }>`
      select * from ${lots} where ${tests[tab]} order by ${order}, id limit ${limit} offset ${offset}`.execute(
      db,
    )
    const variationIds = rows.map((lot) => lot.variation_id)
    const variations = byId(await viewVariations(db, variationIds, actor))
    return {
      rows: rows.map(
        ({ id, code, expires_on, variation_id, held }): LotRow => ({
          id,
          code,
          expires_on,
          variation: present(variations.get(variation_id)),
          quantity: fromMilli(held),
        }),
      ),
      total: counts[tab],
      counts,
    }
  },
})
