import type { Shop } from '@core/shop/tables'
import type { DuckDBConnection } from '@duckdb/node-api'
import { chunks, unique } from '@shared/collections'
import { bookmarkOf, leadsTo, type Bookmark as ShopBookmark } from '../../db/bookmark'
import type { Sqlite } from '../../db/sqlite'
import type { LongWork } from '../../host/entries'
import type { FactFile, Facts } from './fact-file'
import { markCustomers } from './marks'
import { SCHEMA_VERSION } from './schema'
import { changedDocuments, changedVariations, countSourcesAfter, readSources, sourceIdsAfter } from './source'
import { addFacts, ordersCounting, ordersReweighed, removeFacts, writtenOrders } from './write'

const ORDERS_PER_STEP = 5000
/** Sorts after every id. */
const END = 'z'

interface Work extends Pick<LongWork, 'progress' | 'signal'> {
  /** In a transaction, so that all of the work sees the shop at one moment. */
  sqlite: Sqlite
  shop: Shop
}

/** It is saved with the facts that it describes. */
interface Bookmark extends ShopBookmark {
  /** The first build goes by id, and carries on from here if it was stopped. */
  built_through: string
}

function bookmarkOfShop({ sqlite, shop }: Work): ShopBookmark {
  return bookmarkOf(sqlite, shop, [SCHEMA_VERSION, shop.country_code[0]])
}

async function readBookmark(duck: DuckDBConnection): Promise<Bookmark | undefined> {
  const [row] = (await duck.runAndReadAll('select json from bookmark')).getRows()
  return row && JSON.parse(String(row[0]))
}

async function commit(duck: DuckDBConnection, bookmark: Bookmark, write: () => Promise<void>): Promise<void> {
  await duck.run('begin')
  await write()
  await duck.run('delete from bookmark')
  await duck.run('insert into bookmark values ($1)', [JSON.stringify(bookmark)])
  await duck.run('commit')
}

async function replaceFacts(facts: Facts, ids: string[], { sqlite, shop }: Work): Promise<void> {
  const before = await writtenOrders(facts.duck, ids)
  if (before.ids.length > 0) await removeFacts(facts.duck, before.ids)
  await addFacts(facts, readSources(sqlite, ids), shop, before.serials)
  const after = await writtenOrders(facts.duck, ids)
  await markCustomers(facts.duck, unique([...before.customers, ...after.customers]))
}

/** Each step replaces its orders' facts, so doing it again after a stop is harmless. */
async function applyChanges(facts: Facts, saved: Bookmark, work: Work): Promise<void> {
  const documents = changedDocuments(work.sqlite, saved.version)
  const variations = changedVariations(work.sqlite, saved.version)
  if (documents.length + variations.length === 0) return
  const affected = unique([
    ...documents,
    ...(await ordersCounting(facts.duck, documents)),
    ...(await ordersReweighed(facts, variations)),
  ])
  const ids = affected.filter((id) => id <= saved.built_through)
  const steps = chunks(ids, ORDERS_PER_STEP)
  const caughtUp = { ...saved, ...bookmarkOfShop(work) }
  if (steps.length === 0) await commit(facts.duck, caughtUp, async () => {})
  for (const [index, step] of steps.entries()) {
    work.signal.throwIfAborted()
    await commit(facts.duck, index === steps.length - 1 ? caughtUp : saved, () =>
      replaceFacts(facts, step, work),
    )
    if (steps.length > 1) work.progress({ step: 'reports.preparing', done: index + 1, total: steps.length })
  }
}

async function build(facts: Facts, start: string, work: Work): Promise<void> {
  const total = countSourcesAfter(work.sqlite, start)
  let done = 0
  let built_through = start
  while (built_through !== END) {
    work.signal.throwIfAborted()
    work.progress({ step: 'reports.preparing', done, total })
    const ids = sourceIdsAfter(work.sqlite, built_through, ORDERS_PER_STEP)
    built_through = ids[ORDERS_PER_STEP - 1] ?? END
    await commit(facts.duck, { ...bookmarkOfShop(work), built_through }, async () => {
      await addFacts(facts, readSources(work.sqlite, ids), work.shop)
      if (built_through === END) await markCustomers(facts.duck, 'all')
    })
    done += ids.length
  }
  await facts.duck.run('checkpoint')
  work.progress({ step: 'reports.preparing', done, total })
}

/** Makes the facts equal to the shop as `sqlite` sees it. */
export async function catchUp(file: FactFile, work: Work): Promise<void> {
  const saved = await readBookmark((await file.open()).duck)
  if (!saved || !leadsTo(saved, bookmarkOfShop(work), work.sqlite)) {
    file.discard()
    return build(await file.open(), '', work)
  }
  await applyChanges(await file.open(), saved, work)
  if (saved.built_through !== END) await build(await file.open(), saved.built_through, work)
}
