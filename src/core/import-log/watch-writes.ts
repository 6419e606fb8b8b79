import { byId, present, unique } from '@shared/collections'
import {
  ColumnNode,
  type CompiledQuery,
  type DeleteQueryNode,
  type InsertQueryNode,
  type OperationNode,
  PrimitiveValueListNode,
  ReferenceNode,
  TableNode,
  type UpdateQueryNode,
  ValueNode,
  ValuesNode,
} from 'kysely'
import { asSent, intercept, rowsHit } from '../engine/intercept'
import { type Db, TABLE_CLASSES, type TableName } from '../tables'
import {
  insertedIds,
  type Journal,
  MEMORY_COLUMN,
  markOfRow,
  packIds,
  type Row,
  rowsById,
  type Seal,
  type Write,
  writtenIds,
} from './journal'
import { BALANCES, isLedger } from './ledgers'

/** Rows that change only together with their order, whose seal stands for them. There are very many. */
const PARTS: readonly TableName[] = ['order_items', 'order_status_history', 'line_costs']

/** The start of a statement of `insertRows` or `saveRows`. */
const PLAIN_INSERT = /^insert into "(\w+)" \(([^)]+)\)/
const WRITTEN_TABLE = /^\s*(?:insert into|update|delete from)\s+"?(\w+)/i

function isJournalled(table: string | undefined): table is TableName {
  const kind = TABLE_CLASSES[table as TableName]
  // A warehouse that an import reopened stays open, as others may have used it since. What rules did stays in their log.
  const isLeftAlone =
    table === 'warehouses' || table === 'automation_runs' || BALANCES.includes(table as TableName)
  return (kind === 'shared' || kind === 'confidential') && !isLeftAlone
}

function nameOf(node: OperationNode | undefined): string {
  if (node && TableNode.is(node)) return node.table.identifier.name
  if (node && ReferenceNode.is(node)) return nameOf(node.column)
  if (node && ColumnNode.is(node)) return node.column.name
  throw new Error('An import must name the table and columns that it writes plainly')
}

function idsOf({ columns = [], values }: InsertQueryNode): string[] {
  const place = columns.map(nameOf).indexOf('id')
  if (!values || !ValuesNode.is(values)) throw new Error('An import must insert plain values')
  return values.values.map((row) => {
    if (PrimitiveValueListNode.is(row)) return String(row.values[place])
    const cell = present(row.values[place])
    if (!ValueNode.is(cell)) throw new Error('An import must insert plain ids')
    return String(cell.value)
  })
}

function withColumns(row: Row, columns: readonly string[]): Row {
  return { ...Object.fromEntries(columns.map((column) => [column, row[column]])), id: row.id }
}

/**
 * Stands between a handler and its transaction, and notes what each statement is about to overwrite. Unlike a
 * trigger it works on both databases, and costs other commands nothing.
 */
export class WriteWatcher {
  /** The transaction, for the handler to use. */
  readonly db: Db
  private readonly writes: (Write & { ids?: string[] })[] = []

  constructor(private readonly tx: Db) {
    this.db = intercept(tx, (query) => this.note(query))
  }

  /** To be asked once the handler and its reactions have run. */
  async journal(): Promise<Journal> {
    const writes = this.withoutMereMemories(
      this.writes.map(({ ids, ...write }) => (ids ? { ...write, inserted: packIds(ids) } : write)),
    )
    const seals: Seal[] = []
    for (const table of unique(writes.map((write) => write.table))) {
      if (isLedger(table) || PARTS.includes(table)) continue
      const ids = writtenIds(writes, table)
      const rows = await rowsById(this.tx, table, ids)
      const columns = Object.keys(rows[0] ?? {}).filter((column) => column !== MEMORY_COLUMN)
      const stored = byId(rows)
      seals.push({ table, columns, marks: ids.map((id) => markOfRow(stored.get(id), columns)) })
    }
    return { writes, seals }
  }

  /** A document of which only the memory changed is not the import's, and must not stand in the way of its undo. */
  private withoutMereMemories(writes: Write[]): Write[] {
    const isMemory = (row: Row): boolean => MEMORY_COLUMN in row && Object.keys(row).length === 2
    const changed = new Set([
      ...writes.flatMap(({ updated = [] }) => updated.filter((row) => !isMemory(row)).map(({ id }) => id)),
      ...insertedIds(writes, 'orders'),
    ])
    return writes.filter(({ updated }) => !updated?.every((row) => isMemory(row) && !changed.has(row.id)))
  }

  private async note(compiled: CompiledQuery): Promise<void> {
    const { query } = compiled
    if (query.kind === 'SelectQueryNode') return
    if (query.kind === 'RawNode') return this.noteRaw(compiled)
    if (query.kind === 'UpdateQueryNode') return this.noteUpdate(query, compiled)
    if (query.kind === 'DeleteQueryNode') return this.noteDelete(query, compiled)
    if (query.kind !== 'InsertQueryNode') throw new Error(`An import cannot journal a ${query.kind}`)
    const table = nameOf(query.into)
    if (!isJournalled(table)) return
    const ids = asSent(this.tx, idsOf(query), compiled).map(String)
    await this.noteInsert(table, ids, query.onConflict !== undefined)
  }

  private async noteRaw({ sql, parameters }: CompiledQuery): Promise<void> {
    const [, table, listed] = PLAIN_INSERT.exec(sql) ?? []
    if (!listed) {
      if (isJournalled(WRITTEN_TABLE.exec(sql)?.[1]))
        throw new Error('An import cannot journal hand-written SQL')
      return
    }
    if (!isJournalled(table)) return
    const columns = listed.split(', ')
    const ids: string[] = []
    for (let at = columns.indexOf('"id"'); at < parameters.length; at += columns.length)
      ids.push(String(parameters[at]))
    await this.noteInsert(table, ids, sql.includes(' on conflict '))
  }

  private async noteInsert(table: TableName, ids: string[], mayReplace: boolean): Promise<void> {
    const updated = mayReplace ? await rowsById(this.tx, table, ids) : []
    if (updated.length > 0) this.writes.push({ table, updated })
    const replaced = byId(updated)
    const fresh = ids.filter((id) => !replaced.has(id))
    const last = this.writes.at(-1)
    if (last?.table === table && last.ids) last.ids.push(...fresh)
    else if (fresh.length > 0) this.writes.push({ table, ids: fresh })
  }

  private async noteUpdate(query: UpdateQueryNode, compiled: CompiledQuery): Promise<void> {
    const table = nameOf(query.table)
    if (!isJournalled(table)) return
    const columns = (query.updates ?? []).map(({ column }) => nameOf(column))
    const rows = await rowsHit<Row>(this.tx, table, query, compiled)
    if (rows.length > 0) this.writes.push({ table, updated: rows.map((row) => withColumns(row, columns)) })
  }

  private async noteDelete(query: DeleteQueryNode, compiled: CompiledQuery): Promise<void> {
    const table = nameOf(query.from.froms[0])
    if (!isJournalled(table)) return
    const deleted = await rowsHit<Row>(this.tx, table, query, compiled)
    if (deleted.length > 0) this.writes.push({ table, deleted })
  }
}
