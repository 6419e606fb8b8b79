import { setImmediate as nextTurn } from 'node:timers/promises'
import Database from 'better-sqlite3'
import type { Sqlite } from './sqlite'

/** `pages` walks every page and counts each index against its table; `rows` also matches each row with its index entries. */
export type Depth = 'pages' | 'rows'

interface Tree {
  name: string
  owner: string
  /** Its rows are in its leaves alone. Any other tree has entries in its inner pages too. */
  has_rowid: number
  is_partial: number
}

interface Walk {
  pages: number
  broken: number
  leaf_cells: number
  cells: number
}

/** SQLite leaves the page at this offset unused, for its locks. */
const LOCK_OFFSET = 2 ** 30

const TREES = `
  select name, tbl_name as owner,
    type = 'table' and not (select wr from pragma_table_list(tbl_name) where schema = 'main') as has_rowid,
    coalesce((select partial from pragma_index_list(tbl_name) listed where listed.name = tree.name), 0) as is_partial
  from sqlite_schema tree where rootpage > 0
  union all select 'sqlite_schema', 'sqlite_schema', 1, 0`

const WALK = `
  select count(*) as pages, total(pagetype = 'corrupted') as broken,
    total(iif(pagetype = 'leaf', ncell, 0)) as leaf_cells, total(ncell) as cells
  from dbstat where name = ?`

export function readPragma(sqlite: Sqlite, name: string): number {
  return sqlite.pragma(name, { simple: true }) as number
}

export function sizeOf(sqlite: Sqlite): number {
  return readPragma(sqlite, 'page_count') * readPragma(sqlite, 'page_size')
}

export function isDamage(error: unknown): boolean {
  return error instanceof Database.SqliteError && /^SQLITE_(CORRUPT|NOTADB)/.test(error.code)
}

const SEARCH_INDEXES = `
  select name from sqlite_schema where type = 'table' and sql like 'create virtual table % using fts5%'`

/**
 * What SQLite's own check finds, up to `limit` things. A connection remembers each search index's layout from its last
 * search, and the check trusts that memory: after another connection's write, it would call a sound index damaged.
 * Reading from the index first, in the caller's transaction, renews it.
 */
export function integrityFindings(sqlite: Sqlite, limit: number): string[] {
  const firstColumn = (statement: string): string[] => sqlite.prepare<[], string>(statement).pluck().all()
  for (const name of firstColumn(SEARCH_INDEXES)) firstColumn(`select rowid from "${name}" limit 1`)
  return firstColumn(`pragma integrity_check(${limit})`).filter((line) => line !== 'ok')
}

/** Yields how many pages it has walked, and returns the first thing that is wrong. */
function* walkPages(sqlite: Sqlite): Generator<number, string | undefined> {
  const trees = sqlite.prepare<[], Tree>(TREES).all()
  const walk = sqlite.prepare<[string], Walk>(WALK)
  const entries = new Map<string, number>()
  let walked = 0
  for (const { name, has_rowid } of trees) {
    const found = walk.get(name)
    if (!found || found.broken > 0) return name
    entries.set(name, has_rowid ? found.leaf_cells : found.cells)
    walked += found.pages
    yield walked
  }
  const uneven = trees.find(
    ({ name, owner, is_partial }) => !is_partial && entries.get(name) !== entries.get(owner),
  )
  if (uneven) return uneven.name
  const unused = readPragma(sqlite, 'freelist_count') + Number(sizeOf(sqlite) > LOCK_OFFSET)
  return walked + unused === readPragma(sqlite, 'page_count') ? undefined : 'page_count'
}

function* examine(sqlite: Sqlite, depth: Depth): Generator<number, string | undefined> {
  try {
    const finding = yield* walkPages(sqlite)
    if (finding || depth === 'pages') return finding
    return integrityFindings(sqlite, 1).length === 0 ? undefined : 'integrity_check'
  } catch (error) {
    if (isDamage(error)) return 'malformed'
    throw error
  }
}

/** The name of the first table, index or test in which a file is damaged. The caller keeps the file from changing. */
export function findDamage(sqlite: Sqlite, depth: Depth): string | undefined {
  const steps = examine(sqlite, depth)
  for (;;) {
    const step = steps.next()
    if (step.done) return step.value
  }
}

/** The same, pausing after each table. `onStep` may throw to stop it. */
export async function findDamageInSteps(
  sqlite: Sqlite,
  depth: Depth,
  onStep: (share: number) => void,
): Promise<string | undefined> {
  const steps = examine(sqlite, depth)
  for (;;) {
    const step = steps.next()
    if (step.done) return step.value
    await nextTurn()
    onStep(step.value / readPragma(sqlite, 'page_count'))
  }
}
