import { refusal } from '@shared/failure'
import { type Kysely, sql } from 'kysely'
import { prepared } from '../engine/prepared'
import { forKeys } from '../engine/rows'
import { type Db, TABLE_CLASSES, type TableName } from '../tables'
import { type AuthorityStore, type EnrolledStation, REPLICATED_TABLES, tablesFor } from './authority'
import { currentWitness, hasPassed } from './history'
import type { Answers, Obstacle, Position, RequestOf, TableRows, Value } from './protocol'
import { findStream } from './streams'

const PAGE_ROWS = 2000
const PAGE_CHARACTERS = 4_000_000

/** How many rows of a page one row counts for, where a row may hold a picture or a part of an import. */
const WEIGHTS: Partial<Record<TableName, number>> = {
  images: 100,
  print_logos: 100,
  waybill_pictures: 100,
  transaction_attachments: 250,
  import_steps: 50,
  command_log: 4,
}

type Row = Record<string, Value> & { id: string }
type AnyDb = Kysely<Record<string, Row>>
type Change = Position & { deleted: number }

function weightOf(table: string): number {
  return WEIGHTS[table as TableName] ?? 1
}

const changesAfter = prepared((db, tables: readonly string[], version: number, id: string, table: string) =>
  db
    .selectFrom('row_changes')
    .selectAll()
    .where('table_name', 'in', tables)
    .where('version', '>=', version)
    .where(sql<boolean>`(version, row_id, table_name) > (${version}, ${id}, ${table})`)
    .orderBy('version')
    .orderBy('row_id')
    .orderBy('table_name')
    .limit(sql.lit(PAGE_ROWS + 1)),
)

const rowsById = new Map(
  REPLICATED_TABLES.map((table) => [
    table,
    prepared((db, ids: readonly string[]) =>
      (db as unknown as AnyDb).selectFrom(table).selectAll().where('id', 'in', ids).$castTo<Row>(),
    ),
  ]),
)

/** Those of the rows that the station may hold. A file belongs to the station of its import. */
async function heldOf(db: Db, station: EnrolledStation, table: TableName, rows: Row[]): Promise<Row[]> {
  if (station.holds_confidential || TABLE_CLASSES[table] === 'shared') return rows
  if (table !== 'import_files') return rows.filter((row) => row.station_id === station.id)
  const imports = await readRows(
    db,
    'import_log',
    rows.map((row) => String(row.import_id)),
  )
  const own = new Set<Value | undefined>(
    (await heldOf(db, station, 'import_log', imports)).map(({ id }) => id),
  )
  return rows.filter((row) => own.has(row.import_id))
}

async function readRows(db: Db, table: TableName, ids: readonly string[]): Promise<Row[]> {
  const statement = rowsById.get(table)
  return statement ? forKeys(ids, (some) => statement(db, some)) : []
}

function toTableRows(table: TableName, rows: readonly Row[], deleted: string[]): TableRows {
  return { table, columns: Object.keys(rows[0] ?? {}), rows: rows.map((row) => Object.values(row)), deleted }
}

function sizeOf(row: Row | undefined): number {
  let size = 0
  for (const value of Object.values(row ?? {})) size += typeof value === 'string' ? value.length : 8
  return size
}

/** As many of the first items as fit, and always one. */
function fitting<Item>(items: readonly Item[], room: number, size: (item: Item) => number): Item[] {
  let used = 0
  const end = items.findIndex((item, index) => {
    used += size(item)
    return index > 0 && used > room
  })
  return end < 0 ? [...items] : items.slice(0, end)
}

async function readPage(
  db: Db,
  station: EnrolledStation,
  changes: readonly Change[],
): Promise<{ sent: Change[]; tables: TableRows[] }> {
  const wanted = fitting(changes, PAGE_ROWS, (change) => weightOf(change.table_name))
  const found = new Map<string, Map<string, Row>>()
  for (const [table, ofTable] of Map.groupBy(wanted, (change) => change.table_name as TableName)) {
    const ids = ofTable.filter((change) => !change.deleted).map((change) => change.row_id)
    found.set(table, new Map((await readRows(db, table, ids)).map((row) => [row.id, row])))
  }
  const rowOf = (change: Change): Row | undefined => found.get(change.table_name)?.get(change.row_id)
  const sent = fitting(wanted, PAGE_CHARACTERS, (change) => sizeOf(rowOf(change)))
  const tables: TableRows[] = []
  for (const [table, ofTable] of Map.groupBy(sent, (change) => change.table_name as TableName)) {
    const rows = ofTable.flatMap((change) => rowOf(change) ?? [])
    const deleted = ofTable.filter((change) => !rowOf(change)).map((change) => change.row_id)
    tables.push(toTableRows(table, await heldOf(db, station, table, rows), deleted))
  }
  return { sent, tables }
}

/**
 * A page of the rows that changed after the cursor. A row that changes between two pages moves behind them and
 * comes again, so the pages up to the last add up to the last one's snapshot, and no server keeps one open.
 */
export function pull(
  store: AuthorityStore,
  station: EnrolledStation,
  { cursor, stream_id, after }: RequestOf<'pull'>,
): Promise<Answers['pull'] | Obstacle> {
  return store.read(async (db) => {
    if (!(await hasPassed(db, cursor))) return { type: 'rewound' }
    const from = after ?? { version: cursor.version + 1, row_id: '', table_name: '' }
    const changes = await changesAfter(
      db,
      tablesFor(station),
      from.version,
      from.row_id,
      from.table_name,
    ).execute()
    const { sent, tables } = await readPage(db, station, changes)
    const last = sent.at(-1) ?? after
    const witness = await currentWitness(db)
    const stream = await findStream(db, stream_id, station)
    return {
      type: 'pull',
      holds_confidential: station.holds_confidential,
      tables,
      next:
        last && sent.length < changes.length
          ? { version: last.version, row_id: last.row_id, table_name: last.table_name }
          : undefined,
      cursor: { version: Math.max(cursor.version, witness?.version ?? 0, last?.version ?? 0), witness },
      stream: stream ? { sequence: stream.sequence, command_id: stream.command_id } : null,
    }
  })
}

async function idsAfter(db: Db, table: TableName, after: string): Promise<string[]> {
  const rows = await (db as unknown as AnyDb)
    .selectFrom(table)
    .select('id')
    .where('id', '>', after)
    .orderBy('id')
    .limit(PAGE_ROWS + 1)
    .execute()
  return rows.map((row) => row.id)
}

/** For rows that a station must read again although they have not changed. `next` is the last id dealt with. */
export async function fetchRows(
  store: AuthorityStore,
  station: EnrolledStation,
  request: RequestOf<'fetch'>,
): Promise<Answers['fetch']> {
  const table = REPLICATED_TABLES.find((name) => name === request.table)
  if (!table) throw refusal('errors.invalid')
  const answer = { type: 'fetch', holds_confidential: station.holds_confidential } as const
  if (!tablesFor(station).includes(table))
    return { ...answer, found: toTableRows(table, [], request.ids ?? []) }
  return store.read(async (db) => {
    const ids = request.ids ?? (await idsAfter(db, table, request.after ?? ''))
    const wanted = fitting(ids, PAGE_ROWS, () => weightOf(table))
    const rows = await heldOf(db, station, table, await readRows(db, table, wanted))
    const byId = new Map(rows.map((row) => [row.id, row]))
    const sent = fitting(wanted, PAGE_CHARACTERS, (id) => sizeOf(byId.get(id)))
    const found = toTableRows(
      table,
      sent.flatMap((id) => byId.get(id) ?? []),
      request.ids ? sent.filter((id) => !byId.has(id)) : [],
    )
    return { ...answer, found, next: sent.length < ids.length ? sent.at(-1) : undefined }
  })
}
