import type { Shop } from '@core/shop/tables'
import type { DuckDBConnection } from '@duckdb/node-api'
import { chunks, unique } from '@shared/collections'
import type { Sqlite } from '../../db/sqlite'
import type { LongWork } from '../../host/entries'
import type { FactFile } from './fact-file'
import { SCHEMA_VERSION } from './schema'
import { changedDocuments, countOrdersAfter, orderIdsAfter, readSources } from './source'
import { addFacts, ordersCounting, removeFacts } from './write'

const ORDERS_PER_STEP = 5000
/** Sorts after every id. */
const END = 'z'

interface Work extends Pick<LongWork, 'progress' | 'signal'> {
  /** In a transaction, so that all of the work sees the shop at one moment. */
  sqlite: Sqlite
  shop: Shop
}

/** Which shop the facts are of, and how far they have got. It is saved with the facts that it describes. */
interface Bookmark {
  identity: string
  version: number
  /** A shop restored from a backup lacks it, even once its version has climbed back. */
  last_command_id: string | null
  /** The first build goes by id, and carries on from here if it was stopped. */
  built_through: string
}

function bookmarkOfShop({ sqlite, shop }: Work): Omit<Bookmark, 'built_through'> {
  const station = sqlite.prepare('select id, version from station').get() as { id: string; version: number }
  const lastCommand = sqlite.prepare('select id from command_log order by rowid desc limit 1').pluck().get()
  return {
    identity: [SCHEMA_VERSION, shop.id, station.id, shop.timezone].join(' '),
    version: station.version,
    last_command_id: (lastCommand as string | undefined) ?? null,
  }
}

async function readBookmark(duck: DuckDBConnection): Promise<Bookmark | undefined> {
  const [row] = (await duck.runAndReadAll('select json from bookmark')).getRows()
  return row && JSON.parse(String(row[0]))
}

function isOfThisShop(saved: Bookmark, work: Work): boolean {
  const { identity, version } = bookmarkOfShop(work)
  const command = work.sqlite.prepare('select 1 from command_log where id = ?')
  const sharesHistory = saved.last_command_id === null || command.get(saved.last_command_id) !== undefined
  return saved.identity === identity && saved.version <= version && sharesHistory
}

async function commit(duck: DuckDBConnection, bookmark: Bookmark, write: () => Promise<void>): Promise<void> {
  await duck.run('begin')
  await write()
  await duck.run('delete from bookmark')
  await duck.run('insert into bookmark values ($1)', [JSON.stringify(bookmark)])
  await duck.run('commit')
}

/** Each step replaces its orders' facts, so doing it again after a stop is harmless. */
async function applyChanges(duck: DuckDBConnection, saved: Bookmark, work: Work): Promise<void> {
  const documents = changedDocuments(work.sqlite, saved.version)
  if (documents.length === 0) return
  const affected = unique([...documents, ...(await ordersCounting(duck, documents))])
  const ids = affected.filter((id) => id <= saved.built_through)
  const steps = chunks(ids, ORDERS_PER_STEP)
  for (const [index, step] of steps.entries()) {
    work.signal.throwIfAborted()
    const isLast = index === steps.length - 1
    await commit(duck, isLast ? { ...saved, ...bookmarkOfShop(work) } : saved, async () => {
      await removeFacts(duck, step)
      await addFacts(duck, readSources(work.sqlite, step), work.shop.timezone)
    })
    if (steps.length > 1) work.progress({ step: 'reports.preparing', done: index + 1, total: steps.length })
  }
}

async function build(duck: DuckDBConnection, start: string, work: Work): Promise<void> {
  const total = countOrdersAfter(work.sqlite, start)
  let done = 0
  let built_through = start
  while (built_through !== END) {
    work.signal.throwIfAborted()
    work.progress({ step: 'reports.preparing', done, total })
    const ids = orderIdsAfter(work.sqlite, built_through, ORDERS_PER_STEP)
    built_through = ids[ORDERS_PER_STEP - 1] ?? END
    await commit(duck, { ...bookmarkOfShop(work), built_through }, () =>
      addFacts(duck, readSources(work.sqlite, ids), work.shop.timezone),
    )
    done += ids.length
  }
  await duck.run('checkpoint')
  work.progress({ step: 'reports.preparing', done, total })
}

/** Makes the facts equal to the shop as `sqlite` sees it. */
export async function catchUp(facts: FactFile, work: Work): Promise<void> {
  const saved = await readBookmark(await facts.connection())
  if (!saved || !isOfThisShop(saved, work)) {
    facts.discard()
    return build(await facts.connection(), '', work)
  }
  await applyChanges(await facts.connection(), saved, work)
  if (saved.built_through !== END) await build(await facts.connection(), saved.built_through, work)
}
