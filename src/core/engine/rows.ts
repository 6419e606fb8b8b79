import { chunks, unique } from '@shared/collections'
import { type Insertable, type Kysely, sql } from 'kysely'
import type { Db, TableName, Tables } from '../tables'

// Fixed sizes keep statements within both databases' limits on parameters, and reusable from the cache.
const ROWS_PER_INSERT = 50
const KEYS_PER_SELECT = 500

export async function insertRows<Table extends TableName>(
  tx: Db,
  table: Table,
  rows: readonly Insertable<Tables[Table]>[],
): Promise<void> {
  for (const part of chunks(rows, ROWS_PER_INSERT)) await tx.insertInto(table).values(part).execute()
}

/** Inserts rows, replacing the fields of those whose id exists. */
export async function saveRows<Table extends TableName>(
  tx: Db,
  table: Table,
  rows: readonly (Insertable<Tables[Table]> & { id: string })[],
): Promise<void> {
  const loose = tx as unknown as Kysely<Record<string, Record<string, unknown>>>
  const columns = Object.keys(rows[0] ?? {}).filter((column) => column !== 'id')
  const replacements = Object.fromEntries(columns.map((column) => [column, sql.ref(`excluded.${column}`)]))
  for (const part of chunks(rows, ROWS_PER_INSERT)) {
    await loose
      .insertInto(table as string)
      .values(part)
      .onConflict((conflict) => conflict.column('id').doUpdateSet(replacements))
      .execute()
  }
}

/** Runs a `where … in` statement for any number of keys, including none. */
export async function forKeys<Key, Row>(
  keys: readonly Key[],
  statement: (someKeys: Key[]) => { execute(): Promise<Row[]> },
): Promise<Row[]> {
  const rows: Row[][] = []
  for (const part of chunks(unique(keys), KEYS_PER_SELECT)) rows.push(await statement(part).execute())
  return rows.flat()
}
