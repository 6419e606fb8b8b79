import { prepared } from '../engine/prepared'
import type { Db } from '../tables'
import { type AuthorityStore, REPLICATED_TABLES } from './authority'

const NOTE_CHANGE = `
  create or replace function note_change() returns trigger language plpgsql as $$ begin
    insert into row_changes
    select tg_table_name, case when tg_op = 'DELETE' then old.id else new.id end, version, (tg_op = 'DELETE')::int
    from station
    on conflict (table_name, row_id) do update set version = excluded.version, deleted = excluded.deleted
    where (row_changes.version, row_changes.deleted) <> (excluded.version, excluded.deleted);
    return null;
  end $$`

/** Makes a shop's schema keep `row_changes`. To be run after each migration; running it again changes nothing. */
export function captureStatements(): string[] {
  const triggers = REPLICATED_TABLES.map(
    (table) => `create or replace trigger note_change after insert or update or delete on ${table}
      for each row execute function note_change()`,
  )
  return [NOTE_CHANGE, ...triggers]
}

const nextVersion = prepared((db) =>
  db
    .updateTable('station')
    .set((row) => ({ version: row('version', '+', 1) }))
    .returning('version'),
)

export interface PostgresStoreOptions {
  /** The last step of each write, inside its transaction: the place for NOTIFY. */
  beforeCommit?(tx: Db, version: number): Promise<void>
  now?(): number
}

/**
 * A shop in PostgreSQL. `db` has the shop's schema as its search path and reads `bigint` as a number. Updating the
 * shop's row locks it until the commit, so versions become visible in their order, which a sequence's would not.
 */
export function postgresStore(
  db: Db,
  { beforeCommit, now = Date.now }: PostgresStoreOptions = {},
): AuthorityStore {
  return {
    now,
    write: (work) =>
      db.transaction().execute(async (tx) => {
        const station = await nextVersion(tx).executeTakeFirst()
        const result = await work(tx)
        await beforeCommit?.(tx, station?.version ?? 0)
        return result
      }),
    read: (work) =>
      db.transaction().setIsolationLevel('repeatable read').setAccessMode('read only').execute(work),
  }
}
