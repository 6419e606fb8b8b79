import { fullName } from '@shared/catalog/full-name'
import { sortedByName } from '@shared/collections'
import { Can } from '@shared/permissions'
import { MILLI } from '@shared/quantity'
import { searchWords } from '@shared/search'
import { PACKAGE_TABS, type PackageTab } from '@shared/service-packages'
import { fold } from '@shared/text'
import { sql } from 'kysely'
import { z } from 'zod'
import { usesServicePackages } from '../crm/settings'
import { type QueryContext, query } from '../engine/entries'
import { Id, NoInput, page, text } from '../engine/fields'
import { forKeys } from '../engine/rows'
import { searchable } from '../engine/word-search'
import type { Db } from '../tables'
import { readSold, type SoldPackage, type SoldPackages, soldPackages } from './sold'

const READS = [
  'service_packages',
  'service_sessions',
  'orders',
  'order_items',
  'returns',
  'shop',
  'shop_settings',
] as const

export interface Session {
  id: string
  at: number
  served_by_name: string | null
  note: string
  is_undone: boolean
}

export type PackageWithSessions = SoldPackage & { sessions: Session[] }

async function withSessions(
  db: Db,
  chosen: SoldPackages,
  { shop }: QueryContext,
): Promise<PackageWithSessions[]> {
  if (!(await usesServicePackages(db, shop))) return []
  const packages = await readSold(chosen)
  const entries = await forKeys(
    packages.map(({ order_id }) => order_id),
    (ids) =>
      db
        .selectFrom('service_sessions as entry')
        .leftJoin('users', 'users.id', 'entry.served_by')
        .select(['entry.id', 'order_item_id', 'undoes_id', 'at', 'note', 'users.name as served_by_name'])
        .where('order_id', 'in', ids)
        .orderBy('at', 'desc')
        .orderBy('entry.id', 'desc'),
  )
  const undone = new Set(entries.map((entry) => entry.undoes_id))
  return packages.map((sold) => ({
    ...sold,
    sessions: entries.flatMap(({ order_item_id, undoes_id, ...entry }) =>
      order_item_id === sold.id && undoes_id === null ? { ...entry, is_undone: undone.has(entry.id) } : [],
    ),
  }))
}

export const packagesOfOrder = query({
  name: 'servicePackages.ofOrder',
  needs: Can.ManageOrders,
  reads: READS,
  input: z.strictObject({ order_id: Id }),
  run: (db, { order_id }, context) =>
    withSessions(db, soldPackages(db).where('order_id', '=', order_id), context),
})

export const packagesOfCustomer = query({
  name: 'servicePackages.ofCustomer',
  needs: [Can.ViewCustomers, Can.ManageOrders],
  reads: READS,
  input: z.strictObject({ customer_id: Id }),
  run: (db, { customer_id }, context) =>
    withSessions(db, soldPackages(db).where('customer_id', '=', customer_id), context),
})

const IS_OPEN = sql<boolean>`held_milli - used * ${sql.lit(MILLI)} >= ${sql.lit(MILLI)}`

function inTab(packages: SoldPackages, tab: PackageTab): SoldPackages {
  return tab === 'all' ? packages : packages.where(tab === 'open' ? IS_OPEN : sql<boolean>`not (${IS_OPEN})`)
}

async function unsearched(db: Db, { tab, offset, limit }: Window): Promise<Listing> {
  const { all, open } = await soldPackages(db)
    .select(({ fn }) => [
      fn.countAll<number>().as('all'),
      fn.countAll<number>().filterWhere(IS_OPEN).as('open'),
    ])
    .executeTakeFirstOrThrow()
  const rows = await readSold(inTab(soldPackages(db), tab).limit(limit).offset(offset))
  return { rows, counts: { open, finished: all - open, all } }
}

/** Names are folded in TypeScript, and packages are few beside orders, so a search reads them all. */
async function searched(
  db: Db,
  words: readonly string[],
  { tab, offset, limit }: Window,
  context: QueryContext,
): Promise<Listing> {
  const all = (await readSold(soldPackages(db))).filter((sold) => {
    const { order_number, bill_full_name, bill_phone_number, name, variation_name } = sold
    const said = fold(
      searchable(
        [order_number, bill_full_name, bill_phone_number, name, variation_name].join(' | '),
        context,
      ),
    )
    return words.every((word) => said.includes(word))
  })
  const tabs = {
    all,
    open: all.filter((sold) => sold.remaining > 0),
    finished: all.filter((sold) => sold.remaining < 1),
  }
  const counts = { open: tabs.open.length, finished: tabs.finished.length, all: all.length }
  return { rows: tabs[tab].slice(offset, offset + limit), counts }
}

const PageInput = z.strictObject({
  tab: z.enum(PACKAGE_TABS).default('all'),
  search: text(200).default(''),
  ...page,
})
type Window = z.output<typeof PageInput>

interface Listing {
  rows: SoldPackage[]
  counts: Record<PackageTab, number>
}

export const packagesPage = query({
  name: 'servicePackages.page',
  needs: Can.ManageOrders,
  reads: READS,
  input: PageInput,
  async run(db, input, context) {
    const words = searchWords(input.search)
    const listing = words.length > 0 ? await searched(db, words, input, context) : await unsearched(db, input)
    return { ...listing, total: listing.counts[input.tab] }
  },
})

export const definedPackages = query({
  name: 'servicePackages.defined',
  needs: { anyOf: [Can.ManageOrders, Can.ManageProducts] },
  reads: ['service_packages', 'variations', 'products'],
  input: NoInput,
  async run(db) {
    const rows = await db
      .selectFrom('service_packages as package')
      .innerJoin('variations', 'variations.id', 'package.id')
      .innerJoin('products', 'products.id', 'variations.product_id')
      .select([
        'package.id',
        'valid_days',
        'retail_price',
        'variations.name',
        'products.name as product_name',
      ])
      .execute()
    return sortedByName(
      rows.map((row) => ({
        id: row.id,
        name: fullName(row),
        retail_price: row.retail_price,
        valid_days: row.valid_days,
      })),
    )
  },
})
