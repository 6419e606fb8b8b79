import type { Actor, Needs } from '@shared/permissions'
import type { TableName } from '../../tables'
import type { FieldName, FieldType } from '../fields'
import type { Cells, Change } from '../tables'

/** How the log tells of one table's rows. Only the columns named here are kept, so a secret never enters it. */
export interface Topic {
  table: TableName
  /** What a reader needs in order to see its rows. */
  needs?: Needs
  /** Beside `needs`. It also decides for the parts of a record. */
  isVisible?(row: Cells, actor: Actor): boolean
  /** The columns that name a row. */
  title: readonly FieldName[]
  /** The column that holds the record of which its rows are parts, and that record's table. */
  owner?: readonly [column: string, table: TableName]
  fields: readonly FieldName[]
  /** Where a column here is not what its name means elsewhere. */
  types?: Partial<Record<FieldName, FieldType>>
  /** Further columns that `restate` or a type reads. */
  context?: readonly string[]
  /** Leaves out rows that would only repeat what others say. */
  isTold?(row: Cells): boolean
  /** For a table whose columns are not what a person thinks of as changed. */
  restate?(change: Change): Pick<Change, 'before' | 'after'>
}
