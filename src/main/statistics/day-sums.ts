import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { setImmediate as nextTurn } from 'node:timers/promises'
import type { TableName } from '@core/tables'
import type { Day } from '@shared/dates'
import type { Period } from '../books/context'
import { type Bookmark, bookmarkOf, leadsTo } from '../db/bookmark'
import type { JobContext } from '../host/entries'

/** Raised when what is kept for a day changes its form or its meaning. */
const FORMAT = 2
/** Shorter work shows no progress, and longer work can be cancelled this often. */
const TURN_MS = 200

export type Reading = Pick<JobContext, 'sqlite' | 'shop'>
export type Summing = Pick<
  JobContext,
  'db' | 'sqlite' | 'shop' | 'actor' | 'now' | 'folder' | 'progress' | 'signal'
>

/** A way of adding up one day. Its answers are kept in a file, which needs no backup, and are made as they are asked for. */
export interface DaySums<Sums> {
  name: string
  /** Append-only tables. A new row outdates its own day. */
  ledgers: readonly TableName[]
  /** Tables that the sums also rest on. Deleting one of their rows outdates every day. */
  restsOn?: readonly TableName[]
  /** Its sums are of all that came before, so a change also outdates each later day. */
  isBalance?: true
  /** The days that changes to other tables have outdated since a version. */
  alsoOutdated?(context: Reading, version: number, kept: Readonly<Record<Day, Sums>>): Day[]
  read(context: Reading & Period): Sums
}

interface Kept<Sums> extends Bookmark {
  days: Record<Day, Sums>
}

export function daySumsFolder(folder: string): string {
  return join(folder, 'day-sums')
}

function blank<Sums>({ sqlite, shop }: Reading): Kept<Sums> {
  return { ...bookmarkOf(sqlite, shop, [FORMAT, sqlite.pragma('user_version', { simple: true })]), days: {} }
}

/** Nothing, where the file is missing, damaged, or of another shop or another past. */
function load<Sums>(file: string, current: Kept<Sums>, { sqlite }: Reading): Kept<Sums> | undefined {
  try {
    const kept: Kept<Sums> = JSON.parse(readFileSync(file, 'utf8'))
    return leadsTo(kept, current, sqlite) && kept.days ? kept : undefined
  } catch {
    return undefined
  }
}

function save(file: string, kept: Kept<unknown>): void {
  try {
    mkdirSync(dirname(file), { recursive: true })
    writeFileSync(`${file}.part`, JSON.stringify(kept))
    renameSync(`${file}.part`, file)
  } catch (error) {
    // The figures are right without the file, and only slower next time.
    console.error(error)
  }
}

/** The ids of a table's rows that were written or deleted after `@version`. */
export function changedRows(table: TableName): string {
  return `select row_id from row_changes where table_name = '${table}' and version > @version`
}

function stillValid<Sums>(
  way: DaySums<Sums>,
  { version, days }: Kept<Sums>,
  context: Reading,
): Record<Day, Sums> {
  const values = (statement: string): string[] =>
    context.sqlite.prepare<object, string>(statement).pluck().all({ version })
  const hasDeletions = (table: TableName): boolean =>
    values(`${changedRows(table)} and deleted limit 1`).length > 0
  if ([...way.ledgers, ...(way.restsOn ?? [])].some(hasDeletions)) return {}
  const outdated = new Set([
    ...way.ledgers.flatMap((table) =>
      values(`select distinct business_date from ${table} where id in (${changedRows(table)})`),
    ),
    ...(way.alsoOutdated?.(context, version, days) ?? []),
  ])
  const [earliest] = [...outdated].sort()
  const isValid = (day: Day): boolean => (way.isBalance && earliest ? day < earliest : !outdated.has(day))
  return Object.fromEntries(Object.entries(days).filter(([day]) => isValid(day)))
}

/** Each day with its sums, as the shop is now. Only days that are new or have changed are read from the ledgers. */
export async function sumsOfDays<Sums>(
  way: DaySums<Sums>,
  days: readonly Day[],
  context: Summing,
): Promise<[Day, Sums][]> {
  const file = join(daySumsFolder(context.folder), `${way.name}.json`)
  const current = blank<Sums>(context)
  const kept = load(file, current, context)
  const isCurrent = kept?.version === current.version
  if (kept) current.days = isCurrent ? kept.days : stillValid(way, kept, context)
  const missing = days.filter((day) => !(day in current.days))
  try {
    let turnStart = performance.now()
    for (const [done, day] of missing.entries()) {
      current.days[day] = way.read({ ...context, from: day, to: day })
      if (performance.now() - turnStart < TURN_MS) continue
      context.progress({ step: 'reports.preparing', done, total: missing.length })
      await nextTurn()
      context.signal.throwIfAborted()
      turnStart = performance.now()
    }
  } finally {
    if (!isCurrent || missing.length > 0) save(file, current)
  }
  return days.map((day) => [day, current.days[day] as Sums])
}
