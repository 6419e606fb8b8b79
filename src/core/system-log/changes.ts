import { unique } from '@shared/collections'
import { naturalId } from '../engine/ids'
import { FIELDS, type FieldName, type FieldType, isFieldName } from './fields'
import type { Cells, Change } from './tables'
import type { Topic } from './topics/topic'

/** An import makes thousands of rows at once. Beyond this many of a table, the log keeps only that a record was made. */
const NEW_ROWS_IN_FULL = 50
const EMPTY_VALUES = new Set<unknown>([undefined, null, '', 0, '[]', '{}'])

/** A row that a command wrote, as it was before and after. */
export interface Touched {
  id: string
  before?: Cells
  after?: Cells
}

export function typeOf(topic: Topic | undefined, field: FieldName): FieldType {
  return topic?.types?.[field] ?? FIELDS[field]
}

const knownColumns = new Map<Topic, string[]>()

export function columnsOf(topic: Topic): string[] {
  const { owner, title, fields, context = [] } = topic
  const columns =
    knownColumns.get(topic) ?? unique(['id', owner?.[0] ?? 'id', ...title, ...fields, ...context])
  knownColumns.set(topic, columns)
  return columns
}

function pick(topic: Topic, row: Cells, columns: readonly string[]): Cells {
  const cells: Cells = {}
  for (const column of columns) {
    const value = row[column]
    const isOpaque =
      isFieldName(column) && topic.fields.includes(column) && typeOf(topic, column) === 'opaque'
    cells[column] = isOpaque && value ? naturalId(String(value)).slice(0, 8) : value
  }
  return cells
}

/** A new or deleted row, without its empty columns. A status of 0 is no empty one. */
function whole(topic: Topic, row: Cells): Cells {
  const isTold = (column: string): boolean =>
    column !== 'id' && (!EMPTY_VALUES.has(row[column]) || (row[column] === 0 && /status|type/.test(column)))
  return pick(topic, row, columnsOf(topic).filter(isTold))
}

function difference(topic: Topic, before: Cells, after: Cells): Partial<Change> | undefined {
  const told = [...topic.fields, ...(topic.context ?? [])]
  const changed = told.filter((column) => before[column] !== after[column])
  if (changed.length === 0) return undefined
  const naming = [
    ...topic.title,
    ...(topic.always ?? []),
    ...topic.fields.filter((field) => field.endsWith('warehouse_id')),
  ]
  return {
    same: pick(topic, after, naming),
    before: pick(topic, before, changed),
    after: pick(topic, after, changed),
  }
}

export function changesOf(topic: Topic, rows: readonly Touched[]): Change[] {
  const changes: Change[] = []
  let made = 0
  for (const { id, before, after } of rows) {
    const row = after ?? before
    if (!row || topic.isTold?.(row) === false) continue
    const named = { table: topic.table, id, of: topic.owner && String(row[topic.owner[0]]) }
    if (before && after) {
      const changed = difference(topic, before, after)
      if (changed) changes.push({ ...named, ...changed })
    } else if (before) changes.push({ ...named, before: whole(topic, row) })
    else if (++made <= NEW_ROWS_IN_FULL) changes.push({ ...named, after: whole(topic, row) })
    else if (!topic.owner) changes.push({ ...named, after: pick(topic, row, topic.title) })
  }
  return changes
}
