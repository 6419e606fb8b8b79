import { sum } from '@shared/arithmetic'
import { chunks } from '@shared/collections'
import { fromMilli, toMilli } from '@shared/quantity'
import type { Column, Sheet, Value } from '../write/sheet'
import { BATCH_SIZE } from './columns'

export interface RowColumn<Row> extends Column {
  of(row: Row): Value
  /** Gives the column a total, over the rows that it answers true to. */
  counts?(row: Row): boolean
}

function totalOf<Row>(rows: readonly Row[], { type, of, counts }: RowColumn<Row>): Value {
  if (!counts) return null
  const values = rows.filter(counts).map((row) => Number(of(row)))
  return type === 'money' ? sum(values, (value) => value) : fromMilli(sum(values, toMilli))
}

/** A sheet of rows that are already in memory. The first column holds the name of the totals. */
export function summedSheet<Row>(
  rows: readonly Row[],
  totalsName: string,
  offered: readonly (RowColumn<Row> | false | undefined)[],
): Omit<Sheet, 'name'> {
  const columns = offered.flatMap((column) => column || [])
  return {
    columns,
    rowCount: rows.length,
    batches: () =>
      chunks(rows, BATCH_SIZE).map((some) => some.map((row) => columns.map(({ of }) => of(row)))),
    totals: [totalsName, ...columns.slice(1).map((column) => totalOf(rows, column))],
  }
}
