import type { Actor, Needs } from '@shared/permissions'
import type { Translator } from '@shared/translator'
import type { QueryContext } from '../../engine/entries'
import type { Db, TableName } from '../../tables'
import type { FieldName, FieldType } from '../fields'
import type { Cells, Change } from '../tables'

export interface ToldField {
  label: string
  before: string
  after: string
}

/** One reader's view of the shop, for a topic that has to look things up. */
export interface LogReader {
  db: Db
  context: QueryContext
  translator: Translator
  row(table: TableName, id: string): Promise<Cells | undefined>
  value(type: FieldType, value: unknown): Promise<string>
  once<Result>(key: string, read: () => Promise<Result>): Promise<Result>
}

/** How the log tells of one table's rows. Only the columns named here are kept, so a secret never enters it. */
export interface Topic {
  table: TableName
  /** What a reader needs in order to see its rows. */
  needs?: Needs
  /** Beside `needs`. It also decides for the parts of a record. */
  isVisible?(row: Cells, actor: Actor): boolean
  /** The same, where the shop's own rules decide. Administrators are not asked about. */
  isSeen?(change: Change, reader: LogReader): Promise<boolean>
  /** The columns that name a row. */
  title: readonly FieldName[]
  /** The column that holds the record of which its rows are parts, and that record's table. */
  owner?: readonly [column: string, table: TableName]
  fields: readonly FieldName[]
  /** Where a column here is not what its name means elsewhere. */
  types?: Partial<Record<FieldName, FieldType>>
  /** Further columns that `restate` or a type reads. */
  context?: readonly string[]
  /** Those of `context` that are kept even when they did not change. */
  always?: readonly string[]
  /** What `context` says, for a table whose fields are the shop's own. */
  tellMore?(change: Change, reader: LogReader): Promise<ToldField[]>
  /** Leaves out rows that would only repeat what others say. */
  isTold?(row: Cells): boolean
  /** For a table whose columns are not what a person thinks of as changed. */
  restate?(change: Change): Pick<Change, 'before' | 'after'>
}
